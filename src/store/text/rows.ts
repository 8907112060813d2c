// The rows that hold texts. Each is checked when read, since SQLite does not notice a changed byte in a value.
import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { StoreDamaged, unlessDamaged } from '../damage.ts';
import type { Statements } from '../file.ts';
import { type Codebook, decompress } from './codebook.ts';

export interface BlockRow {
  /** Its law's id, then the checksum of its unpacked bytes. */
  name: string;
  data: Uint8Array;
}

/** `check` is a `blockCheck`. Format 1 has none. */
export type BlockEntry = [firstUnit: number, key: number, check?: number];

export interface Layout {
  /** Its revision's key. */
  revision: number;
  lawNum: string;
  /** JSON: a `BlockEntry` for each block. */
  blocks: string;
  /** A line for each unit; see `articleLine`. */
  articles: string;
  /** A block of one text, the JSON of `PackedProvision`s. */
  provisions: Uint8Array;
}

/** Format 1 has no such column. */
type Checked<Row> = Row & { checksum?: number };

export const blockChecksum = (bytes: Uint8Array): string => hash('sha1', bytes, 'base64url').slice(0, 16);

/** Ties a block to the revision that uses it: a changed key would lead to a sound block, or layout, of another text. */
export const blockCheck = (name: string, revision: number): number => crc32(`${revision} ${name}`);

export function readBlock(sql: Statements, key: number): BlockRow {
  const row = sql<BlockRow>('SELECT name, data FROM blocks WHERE key = ?').get(key);
  if (!row) throw new StoreDamaged(`block ${key}`);
  return row;
}

export function unpackBlock({ name, data }: BlockRow, codebook: Codebook): Buffer {
  try {
    const bytes = decompress(data, codebook);
    if (name.endsWith(blockChecksum(bytes))) return bytes;
  } catch {
    // Bytes that do not even inflate are reported like any others.
  }
  throw new StoreDamaged(`block ${name}`);
}

/** A changed byte can also change the type of a value, on which `compute` throws. */
function isSound({ checksum }: Checked<object>, compute: () => number): boolean {
  try {
    return compute() === checksum || typeof checksum !== 'number';
  } catch {
    return false;
  }
}

const layoutChecksum = ({ lawNum, blocks, articles, provisions }: Layout): number =>
  crc32(provisions, crc32(lawNum + blocks + articles));

export function readLayout(sql: Statements, revision: number): Layout {
  const row = sql<Checked<Layout>>('SELECT *, law_num AS lawNum FROM layouts WHERE revision = ?').get(revision);
  if (!row || !isSound(row, () => layoutChecksum(row))) throw new StoreDamaged(`layout ${revision}`);
  return { ...row, revision };
}

export function writeLayout(sql: Statements, layout: Layout): void {
  const insert =
    'INSERT OR REPLACE INTO layouts VALUES (:revision, :lawNum, :blocks, :articles, :provisions, :checksum)';
  sql(insert).run({ ...layout, checksum: layoutChecksum(layout) });
}

// No text can be read without the codebook, and past revisions cannot all be had again.
const CODEBOOK_COPIES = [1, 2];

type CodebookRow = Checked<{ symbols: string; phrases: Uint8Array }>;

const codebookChecksum = ({ symbols, phrases }: CodebookRow): number => crc32(phrases, crc32(symbols));

const codebookCopy = (sql: Statements, copy: number): CodebookRow | undefined =>
  sql<CodebookRow>('SELECT * FROM codebook WHERE rowid = ?').get(copy);

const isSoundCopy = (row: CodebookRow | undefined): row is CodebookRow =>
  row !== undefined && isSound(row, () => codebookChecksum(row));

/** Learnt by the first import, and never changed. */
export function readCodebook(sql: Statements): Codebook | undefined {
  const copies = CODEBOOK_COPIES.map((copy) => unlessDamaged(() => codebookCopy(sql, copy)));
  const row = copies.find(isSoundCopy);
  if (!row && sql('SELECT 1 FROM layouts').get()) throw new StoreDamaged('the codebook');
  return row && { symbols: JSON.parse(row.symbols), phrases: row.phrases };
}

/** Writes the copies that are missing, damaged or without a checksum. */
export function writeCodebook(sql: Statements, codebook: Codebook): void {
  const row = { symbols: JSON.stringify(codebook.symbols), phrases: codebook.phrases };
  const checksum = codebookChecksum(row);
  const insert =
    'INSERT OR REPLACE INTO codebook (rowid, symbols, phrases, checksum) VALUES (:copy, :symbols, :phrases, :checksum)';
  for (const copy of CODEBOOK_COPIES) {
    const old = codebookCopy(sql, copy);
    if (!isSoundCopy(old) || old.checksum !== checksum) sql(insert).run({ ...row, copy, checksum });
  }
}
