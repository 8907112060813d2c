// The rows that hold a revision: its own, its layout, its blocks and those of the derived indexes.
import type { DerivedWriter } from '../derived.ts';
import type { Statements } from '../file.ts';
import { ofLaw } from '../schema.ts';
import { type BlockEntry, blockCheck, writeLayout } from '../text/rows.ts';
import type { StoredRevision } from '../types.ts';
import type { IndexName } from '../versions/index.ts';
import { DERIVED_INDEXES } from './indexes.ts';
import type { Listed } from './listing.ts';
import type { PreparedRevision } from './prepare.ts';

/** For one transaction. */
export class RevisionRows {
  readonly #sql: Statements;
  readonly #derived: Map<IndexName, DerivedWriter<unknown>>;
  readonly #damagedBlocks = new Set<number>();

  constructor(sql: Statements) {
    this.#sql = sql;
    this.#derived = new Map(DERIVED_INDEXES.map((index) => [index.name, index.writer(sql)]));
    this.#dropUnusedBlocks();
  }

  add(row: Listed, text: PreparedRevision, obtainedOn: string, digest: string): void {
    const sql = this.#sql;
    const revision = { ...row, title: text.title || row.title, obtainedOn };
    const { lastInsertRowid } = sql(
      `INSERT INTO revisions VALUES (NULL, :id, :lawId, :title, :kana, :abbrevs, :enforcementDate, :pending, :note,
        :amendLawNum, :amendLawTitle, :amendPromulgated, :obtainedOn, :digest)`,
    ).run({ ...revision, kana: text.kana || row.kana, abbrevs: text.abbrevs, pending: Number(row.pending), digest });
    this.#writeText({ ...revision, key: lastInsertRowid }, text);
  }

  /** Writes a stored revision's outline again, and its rows of the indexes that are being rebuilt. */
  rewrite(revision: StoredRevision, text: PreparedRevision): void {
    const blockKeys = () =>
      this.#sql('SELECT group_concat(value ->> 1) FROM layouts, json_each(blocks) WHERE revision = ?')
        .pluck()
        .get(revision.key);
    const before = blockKeys();
    this.#writeText(revision, text);
    if (blockKeys() !== before) this.#mayHaveUnusedBlocks(revision.lawId);
  }

  #writeText(revision: StoredRevision, text: PreparedRevision): void {
    const sql = this.#sql;
    const blocks = text.blocks.map(({ firstUnit, name, data }): BlockEntry => {
      const key =
        sql<number>('SELECT key FROM blocks WHERE name = ?').pluck().get(name) ??
        sql('INSERT INTO blocks VALUES (NULL, ?, ?)').run(name, data).lastInsertRowid;
      if (this.#damagedBlocks.delete(key)) sql('UPDATE blocks SET data = ? WHERE key = ?').run(data, key);
      return [firstUnit, key, blockCheck(name, revision.key)];
    });
    const { lawNum, articles, provisions } = text;
    writeLayout(sql, { revision: revision.key, lawNum, blocks: JSON.stringify(blocks), articles, provisions });
    for (const [index, prepared] of text.derived) this.#derived.get(index)?.write(revision, prepared);
  }

  /** Takes what the CSV says of a revision whose text is already here. */
  update({ key }: StoredRevision, row: Listed | StoredRevision, obtainedOn: string): void {
    this.#sql(
      `UPDATE revisions SET pending = :pending, note = :note, amend_num = :amendLawNum, amend_title = :amendLawTitle,
        amend_promulgated = :amendPromulgated, obtained = max(obtained, :obtainedOn) WHERE key = :key`,
    ).run({ ...row, pending: Number(row.pending), obtainedOn, key });
  }

  /** The next text that holds one of these blocks writes it again, which mends every revision that shares it. */
  overwrite(blocks: number[]): void {
    for (const key of blocks) this.#damagedBlocks.add(key);
  }

  remove(revision: Pick<StoredRevision, 'key' | 'lawId'>): void {
    for (const writer of this.#derived.values()) writer.remove(revision);
    this.#sql('DELETE FROM revisions WHERE key = ?').run(revision.key);
    this.#sql('DELETE FROM layouts WHERE revision = ?').run(revision.key);
    this.#mayHaveUnusedBlocks(revision.lawId);
  }

  finish(): void {
    for (const writer of this.#derived.values()) writer.finish?.();
  }

  #mayHaveUnusedBlocks(law: string): void {
    this.#sql("INSERT OR IGNORE INTO meta VALUES ('untidy ' || :law, :law)").run({ law });
  }

  /** Those of revisions that an earlier transaction removed: a server may have been reading them at the time. */
  #dropUnusedBlocks(): void {
    const used = `SELECT value ->> 1 FROM revisions JOIN layouts ON revision = revisions.key,
      json_each(iif(json_valid(blocks), blocks, '[]')) WHERE ${ofLaw('revisions.id')}`;
    for (const law of this.#sql("DELETE FROM meta WHERE name LIKE 'untidy %' RETURNING value").pluck().all()) {
      this.#sql(`DELETE FROM blocks WHERE ${ofLaw('name')} AND key NOT IN (${used})`).run({ law });
    }
  }
}
