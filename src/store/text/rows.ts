// The rows that hold texts. Each is checked when read, since SQLite does not notice a changed byte in a value.
import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Statements } from '../file.ts';
import type { Codebook } from './codebook.ts';

export class StoreDamaged extends Error {
  constructor(what: string) {
    super(`checksum mismatch in ${what}`);
  }
}

export interface BlockRow {
  /** Its law's id, then the checksum of its unpacked bytes. */
  name: string;
  data: Uint8Array;
}

export interface Layout {
  lawNum: string;
  /** JSON: for each block, the index of its first unit and its key. */
  blocks: string;
  /** A line for each unit; see `articleLine`. */
  articles: string;
  /** A block of one text, the JSON of `PackedProvision`s. */
  provisions: Uint8Array;
}

/** Format 1 has no such column. */
type Checked<Row> = Row & { checksum?: number };

export const blockChecksum = (bytes: Uint8Array): string => hash('sha1', bytes, 'base64url').slice(0, 16);

export function readBlock(sql: Statements, key: number): BlockRow {
  const row = sql<BlockRow>('SELECT name, data FROM blocks WHERE key = ?').get(key);
  if (!row) throw new Error(`Block ${key} has left the store`);
  return row;
}

const layoutChecksum = ({ lawNum, blocks, articles, provisions }: Layout): number =>
  crc32(provisions, crc32(lawNum + blocks + articles));

export function readLayout(sql: Statements, revision: number): Layout {
  const row = sql<Checked<Layout>>('SELECT *, law_num AS lawNum FROM layouts WHERE revision = ?').get(revision);
  if (!row) throw new Error(`Revision ${revision} has left the store`);
  if (typeof row.checksum === 'number' && row.checksum !== layoutChecksum(row))
    throw new StoreDamaged(`the layout of ${row.lawNum}`);
  return row;
}

export function writeLayout(sql: Statements, revision: number, layout: Layout): void {
  const insert =
    'INSERT OR REPLACE INTO layouts VALUES (:revision, :lawNum, :blocks, :articles, :provisions, :checksum)';
  sql(insert).run({ ...layout, revision, checksum: layoutChecksum(layout) });
}

/** Written by the first import, and never changed. */
export function readCodebook(sql: Statements): Codebook | undefined {
  const row = sql<Checked<{ symbols: string; phrases: Uint8Array }>>('SELECT * FROM codebook').get();
  if (typeof row?.checksum === 'number' && row.checksum !== crc32(row.phrases, crc32(row.symbols)))
    throw new StoreDamaged('the codebook');
  return row && { symbols: JSON.parse(row.symbols), phrases: row.phrases };
}

export function writeCodebook(sql: Statements, { symbols, phrases }: Codebook): void {
  const json = JSON.stringify(symbols);
  sql('INSERT OR REPLACE INTO codebook (rowid, symbols, phrases, checksum) VALUES (1, ?, ?, ?)').run(
    json,
    phrases,
    crc32(phrases, crc32(json)),
  );
}
