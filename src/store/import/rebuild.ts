// Brings a store that an earlier release wrote up to date, from its own texts.
import { unlessDamaged } from '../damage.ts';
import type { Statements } from '../file.ts';
import { buildNames, titlesOfLaw } from '../names.ts';
import { readLaws, readRevisions, revisionChecksums, writeLawRow } from '../rows.ts';
import type { Database } from '../sqlite.ts';
import { type BlockRow, readBlock, readCodebook, readLayout } from '../text/rows.ts';
import type { StoredRevision } from '../types.ts';
import { INDEXES, type IndexName } from '../versions/index.ts';
import { WriteRefused } from './errors.ts';
import { DERIVED_INDEXES } from './indexes.ts';
import type { BadLaw, PreparedRevision, StoredText } from './prepare.ts';
import { batchesOf, prepareEach } from './preparers.ts';
import type { RevisionRows } from './revision-rows.ts';

export type Progress = (done: number, total: number) => void;

// About how much XML a stored byte stands for.
const XML_PER_BYTE = 20;

/** Replaces the tables of each index with empty ones of today's schema. The names are filled at once. */
export function resetIndexes(db: Database, sql: Statements, indexes: IndexName[]): void {
  // A virtual table takes its shadow tables with it.
  const owned = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type != 'shadow' AND instr(name, ?) = 1";
  for (const index of indexes) {
    const { prefix } = INDEXES[index];
    for (const table of prefix ? sql<string>(owned).pluck().all(prefix) : []) db.exec(`DROP TABLE "${table}"`);
  }
  for (const { name, schema } of DERIVED_INDEXES) if (indexes.includes(name)) db.exec(schema);
  if (indexes.includes('names')) buildNames(sql, readLaws(sql), 'main');
}

/** Fills `indexes` from every stored revision that can be read. Gives the ids of the laws that have others. */
export async function refillIndexes(
  sql: Statements,
  rows: RevisionRows,
  indexes: IndexName[],
  progress?: Progress,
): Promise<string[]> {
  const codebook = indexes.some((index) => index !== 'names') && readCodebook(sql);
  if (!codebook) return [];
  const damaged = new Set<string>();
  const laws = readLaws(sql, (id) => void damaged.add(id));
  const total = sql<number>('SELECT count(*) FROM revisions').pluck().get() ?? 0;
  const bytes = sql<number>('SELECT total(length(data)) FROM blocks').pluck().get() ?? 0;
  const setup = { titles: laws.flatMap(titlesOfLaw), codebook, indexes };
  let done = 0;
  await prepareEach(laws, setup, bytes * XML_PER_BYTE, async (law, prepare) => {
    const blocks = new Map<number, BlockRow>();
    const revisions = readRevisions(sql, law.id);
    if (!law.checksums) writeLawRow(sql, { ...law, checksums: revisionChecksums(revisions) });
    const texts = revisions.flatMap((revision) => {
      const text = unlessDamaged(() => storedText(sql, revision, blocks));
      return text ? { revision, text } : [];
    });
    if (texts.length < revisions.length) damaged.add(law.id);
    for (const batch of batchesOf(texts, ({ text }) => text.size)) {
      const prepared = await prepare(batch.map(({ text }) => text));
      for (const [at, { revision }] of batch.entries()) {
        const text = prepared[at] as PreparedRevision | BadLaw;
        if (!('cause' in text)) rows.rewrite(revision, text);
        else if (text.isDamaged) damaged.add(law.id);
        else throw new WriteRefused('rebuild', `${revision.id}: ${text.cause}`);
        progress?.(++done, total);
      }
    }
  });
  return [...damaged];
}

/** `shared` holds the blocks that the law's other revisions have read. */
function storedText(sql: Statements, { key, id, title }: StoredRevision, shared: Map<number, BlockRow>): StoredText {
  const layout = readLayout(sql, key);
  const blocks = new Map<number, BlockRow>();
  let size = 0;
  for (const [, blockKey] of JSON.parse(layout.blocks)) {
    const block = shared.get(blockKey) ?? readBlock(sql, blockKey);
    shared.set(blockKey, block);
    blocks.set(blockKey, block);
    size += block.data.length * XML_PER_BYTE;
  }
  return { id, size, title, layout, blocks };
}
