import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { connect, type Database, inspect, type Statements, statementsOf } from '../file.ts';
import { APPLICATION_ID, FORMAT_VERSION, SCHEMA } from '../schema.ts';
import { syncStateOf } from '../store.ts';
import type { SyncState } from '../types.ts';
import { WriteRefused } from './errors.ts';
import { DERIVED_INDEXES } from './indexes.ts';
import { RevisionRows } from './revision-rows.ts';

export interface Transaction {
  sql: Statements;
  revisions: RevisionRows;
  setSyncState(state: Partial<SyncState>): void;
}

/**
 * Runs `work` as the store's only writer, creating the store if need be. Readers see all of its changes or none,
 * whenever the process stops.
 */
export async function writeStore<T>(path: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const problem = inspect(path);
  if (problem && problem !== 'missing' && problem !== 'empty') throw new WriteRefused(problem);
  mkdirSync(dirname(path), { recursive: true });
  const db = connect(path, { timeout: 2000 });
  try {
    begin(db);
    const sql = statementsOf(db);
    const revisions = new RevisionRows(db, sql);
    const setSyncState = (state: Partial<SyncState>): void => {
      sql("INSERT OR REPLACE INTO meta VALUES ('sync', ?)").run(JSON.stringify({ ...syncStateOf(sql), ...state }));
    };
    const result = await work({ sql, revisions, setSyncState });
    revisions.finish();
    db.exec('COMMIT');
    settle(db);
    return result;
  } catch (error) {
    const code = String((error as { code?: string }).code);
    if (code.startsWith('SQLITE_BUSY')) throw new WriteRefused('busy');
    throw /^SQLITE_(?:FULL|IOERR|READONLY|CANTOPEN)/.test(code) ? new WriteRefused('disk', code) : error;
  } finally {
    db.close();
  }
}

const isFilled = (db: Database): boolean => db.prepare('SELECT 1 FROM revisions').get() !== undefined;

/** The first import runs under a rollback journal, which writes new pages once; later ones under WAL, beside readers. */
function begin(db: Database): void {
  db.pragma('page_size = 16384');
  db.pragma('cache_size = -32000');
  // Committed apart, so that the header says whose file this is before any long work.
  db.transaction(() => {
    const version = Number(db.pragma('user_version', { simple: true }));
    if (version > FORMAT_VERSION) throw new WriteRefused('newer');
    if (version > 0) return;
    db.exec([SCHEMA, ...DERIVED_INDEXES.map(({ schema }) => schema)].join(';\n'));
    db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}`);
  }).immediate();
  if (isFilled(db)) db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.exec('BEGIN IMMEDIATE');
}

function settle(db: Database): void {
  try {
    if (isFilled(db)) db.pragma('journal_mode = WAL');
    db.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // The work is committed. A reader in the way, or a full disk, only leaves this to the next writer.
  }
}
