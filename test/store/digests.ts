// What today's code derives from fixed texts: the format 1 stores, which never change.
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { rebuildIndexes } from '../../src/store/import/updates.ts';
import { type Database, openDatabase } from '../../src/store/sqlite.ts';
import { INDEX_NAMES, INDEXES, type IndexName } from '../../src/store/versions/index.ts';
import { sharedPath } from '../shared.ts';
import { inProject } from '../support/project.ts';
import { contentsOf } from './contents.ts';

/** Written by the first release. The laws of `madeUp` are its test fixtures, all made up. */
export const FORMAT_1 = {
  madeUp: inProject('test/store/format-1.db.gz'),
  corpus: sharedPath('corpus/store-format-1.db.gz'),
};

export const unpackStore = (gzip: string, path: string): void => writeFileSync(path, gunzipSync(readFileSync(gzip)));

export const versionFile = (index: IndexName): string => inProject(`src/store/versions/${index}.json`);

export async function digestsAfterRebuild(gzip: string): Promise<Record<IndexName, string>> {
  const dir = mkdtempSync(join(tmpdir(), 'houki-digests-'));
  try {
    const path = join(dir, 'store.db');
    unpackStore(gzip, path);
    await rebuildIndexes(path);
    return indexDigests(path);
  } finally {
    rmSync(dir, { recursive: true });
  }
}

export function indexDigests(path: string): Record<IndexName, string> {
  const db = openDatabase(path, { readOnly: true });
  try {
    const entries = INDEX_NAMES.map((index) => {
      const { prefix } = INDEXES[index];
      const content = prefix ? tablesOf(db, prefix) : outlineOf(db, path);
      return [index, createHash('sha1').update(JSON.stringify(content)).digest('hex').slice(0, 16)];
    });
    return Object.fromEntries(entries);
  } finally {
    db.close();
  }
}

const outlineOf = (db: Database, path: string): unknown => [
  db.prepare('SELECT law_num, articles FROM layouts ORDER BY revision').all(),
  contentsOf(path).flatMap(({ revisions }) => revisions.map(({ text }) => text)),
];

/** An FTS5 table counts by its tokens, since its pages differ between versions of SQLite. */
function tablesOf(db: Database, prefix: string): unknown {
  const list =
    "SELECT name, type FROM pragma_table_list WHERE schema = 'main' AND type != 'shadow' AND instr(name, ?) = 1";
  const tables = db.prepare(`${list} ORDER BY name`).all(prefix) as { name: string; type: string }[];
  if (tables.length === 0) throw new Error(`No table starts with ${prefix}`);
  return tables.map(({ name, type }) => {
    if (type === 'virtual') {
      db.exec(`CREATE VIRTUAL TABLE temp.tokens_${name} USING fts5vocab (main, ${name}, instance)`);
      const tokens = `SELECT hex(term), group_concat(doc || ':' || coalesce(offset, '')) FROM tokens_${name} GROUP BY term`;
      return [name, db.prepare(tokens).raw().all()];
    }
    const rows = db.prepare(`SELECT * FROM ${name}`).all() as object[];
    const plain = (value: unknown) => (value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value);
    return [name, rows.map((row) => Object.entries(row).map(([column, value]) => [column, plain(value)]))];
  });
}
