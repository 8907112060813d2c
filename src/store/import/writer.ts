import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDamage } from '../damage.ts';
import { connect, formatVersion, hasRevisions, inspect, type Statements, statementsOf } from '../file.ts';
import { readSyncState } from '../rows.ts';
import { APPLICATION_ID, FORMAT_VERSION, FROM_FORMAT_1, SCHEMA } from '../schema.ts';
import { writeListing } from '../search/listing.ts';
import { type Database, resultCode } from '../sqlite.ts';
import { readCodebook, writeCodebook } from '../text/rows.ts';
import type { SyncState } from '../types.ts';
import { damageFinder, type LawDamage } from '../verify.ts';
import { INDEX_NAMES, readIndexState, writeVersions } from '../versions/index.ts';
import { WriteRefused } from './errors.ts';
import { type Progress, refillIndexes, resetIndexes } from './rebuild.ts';
import { RevisionRows } from './revision-rows.ts';

export interface Transaction {
  sql: Statements;
  revisions: RevisionRows;
  /** Ids of the laws in which a rebuild had to pass over something. */
  damaged: string[];
  findDamage(lawId: string): LawDamage | undefined;
  setSyncState(state: Partial<SyncState>): void;
}

const LOCK_WAIT_MS = 2000;

/**
 * Runs `work` as the store's only writer, after creating the store or rebuilding its outdated indexes if need be.
 * Readers see all of these changes or none, whenever the process stops.
 */
export async function writeStore<T>(
  path: string,
  work: (transaction: Transaction) => Promise<T>,
  onRebuild?: Progress,
): Promise<T> {
  const problem = inspect(path);
  if (problem && problem !== 'missing' && problem !== 'empty') throw new WriteRefused(problem);
  mkdirSync(dirname(path), { recursive: true });
  let db: Database | undefined;
  try {
    db = connect(path, { timeout: LOCK_WAIT_MS });
    const sql = statementsOf(db);
    begin(db);
    const { revisions, damaged } = await upgrade(db, sql, onRebuild);
    const setSyncState = (state: Partial<SyncState>): void => {
      sql("INSERT OR REPLACE INTO meta VALUES ('sync', ?)").run(JSON.stringify({ ...readSyncState(sql), ...state }));
    };
    const result = await work({ sql, revisions, damaged, findDamage: damageFinder(sql), setSyncState });
    revisions.finish();
    writeListing(sql);
    db.exec('COMMIT');
    checkpoint(db);
    return result;
  } catch (error) {
    throw asRefusal(error);
  } finally {
    db?.close();
  }
}

/** The first import runs under a rollback journal, which writes new pages once; later ones under WAL, beside readers. */
function begin(db: Database): void {
  db.exec('PRAGMA page_size = 16384; PRAGMA cache_size = -32000; BEGIN IMMEDIATE');
  const format = formatVersion(db);
  if (format > FORMAT_VERSION) throw new WriteRefused('newer');
  if (format === 0)
    db.exec(`${SCHEMA}; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}`);
  // Committed apart, so that the header says whose file this is before any long work.
  db.exec('COMMIT');
  if (hasRevisions(db)) db.exec('PRAGMA journal_mode = WAL');
  db.exec('PRAGMA synchronous = FULL; BEGIN IMMEDIATE');
}

/** Decided under the write lock, so a second process finds the work done. */
async function upgrade(
  db: Database,
  sql: Statements,
  progress: Progress | undefined,
): Promise<Pick<Transaction, 'revisions' | 'damaged'>> {
  const { outdated, isNewer } = readIndexState(sql);
  if (isNewer) throw new WriteRefused('newer');
  if (formatVersion(db) === 1) db.exec(FROM_FORMAT_1);
  const codebook = readCodebook(sql);
  if (codebook) writeCodebook(sql, codebook);
  // The other indexes point into the outline.
  const indexes = outdated.includes('outline') ? INDEX_NAMES : outdated;
  resetIndexes(db, sql, indexes);
  writeVersions(sql);
  const revisions = new RevisionRows(sql);
  return { revisions, damaged: await refillIndexes(sql, revisions, indexes, progress) };
}

function checkpoint(db: Database): void {
  try {
    if (hasRevisions(db)) db.exec('PRAGMA journal_mode = WAL');
    db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // The work is committed. A reader in the way, or a full disk, only leaves this to the next writer.
  }
}

export function asRefusal(error: unknown): unknown {
  if (isDamage(error)) return new WriteRefused('unreadable');
  const code = resultCode(error);
  if (code.startsWith('SQLITE_BUSY')) return new WriteRefused('busy');
  return /^(?:SQLITE_(?:FULL|IOERR|READONLY|CANTOPEN)|EACCES|EROFS|ENOSPC)/.test(code)
    ? new WriteRefused('disk', code)
    : error;
}
