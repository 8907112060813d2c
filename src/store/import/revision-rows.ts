// The rows that hold a revision: its own, its layout, its blocks and those of the derived indexes.
import type { DerivedWriter } from '../derived.ts';
import type { Database, Statements } from '../file.ts';
import { ofLaw } from '../schema.ts';
import type { StoredRevision } from '../types.ts';
import { DERIVED_INDEXES } from './indexes.ts';
import type { Listed } from './listing.ts';
import type { PreparedRevision } from './prepare.ts';

/** For one transaction. */
export class RevisionRows {
  readonly #sql: Statements;
  readonly #derived: DerivedWriter<unknown>[];

  constructor(db: Database, sql: Statements) {
    this.#sql = sql;
    this.#derived = DERIVED_INDEXES.map((index) => index.writer(db));
    this.#dropUnusedBlocks();
  }

  add(row: Listed, text: PreparedRevision, obtainedOn: string, digest: string): void {
    const sql = this.#sql;
    const revision = { ...row, title: text.title || row.title, obtainedOn };
    const { lastInsertRowid } = sql(
      `INSERT INTO revisions VALUES (NULL, :id, :lawId, :title, :kana, :abbrevs, :enforcementDate, :pending, :note,
        :amendLawNum, :amendLawTitle, :amendPromulgated, :obtainedOn, :digest)`,
    ).run({ ...revision, kana: text.kana || row.kana, abbrevs: text.abbrevs, pending: Number(row.pending), digest });
    const key = Number(lastInsertRowid);
    const blocks = text.blocks.map(({ firstUnit, name, data }) => [
      firstUnit,
      sql('SELECT key FROM blocks WHERE name = ?').pluck().get(name) ??
        sql('INSERT INTO blocks VALUES (NULL, ?, ?)').run(name, data).lastInsertRowid,
    ]);
    sql('INSERT INTO layouts VALUES (?, ?, ?, ?, ?)').run(
      key,
      text.lawNum,
      JSON.stringify(blocks),
      text.articles,
      text.provisions,
    );
    for (const [at, writer] of this.#derived.entries()) writer.write({ ...revision, key }, text.derived[at]);
  }

  /** Takes what the CSV says of a revision whose text is already here. */
  update({ key }: StoredRevision, row: Listed | StoredRevision, obtainedOn: string): void {
    this.#sql(
      `UPDATE revisions SET pending = :pending, note = :note, amend_num = :amendLawNum, amend_title = :amendLawTitle,
        amend_promulgated = :amendPromulgated, obtained = max(obtained, :obtainedOn) WHERE key = :key`,
    ).run({ ...row, pending: Number(row.pending), obtainedOn, key });
  }

  remove(revision: StoredRevision): void {
    for (const writer of this.#derived) writer.remove(revision);
    this.#sql('DELETE FROM revisions WHERE key = ?').run(revision.key);
    this.#sql('DELETE FROM layouts WHERE revision = ?').run(revision.key);
    this.#sql("INSERT OR IGNORE INTO meta VALUES ('untidy ' || :law, :law)").run({ law: revision.lawId });
  }

  finish(): void {
    for (const writer of this.#derived) writer.finish?.();
  }

  /** Those of revisions that an earlier transaction removed: a server may have been reading them at the time. */
  #dropUnusedBlocks(): void {
    const used = `SELECT value ->> 1 FROM revisions JOIN layouts ON revision = revisions.key, json_each(blocks) WHERE ${ofLaw('revisions.id')}`;
    for (const law of this.#sql("DELETE FROM meta WHERE name LIKE 'untidy %' RETURNING value").pluck().all()) {
      this.#sql(`DELETE FROM blocks WHERE ${ofLaw('name')} AND key NOT IN (${used})`).run({ law });
    }
  }
}
