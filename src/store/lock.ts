// One process at a time brings a store up to date. The lock is SQLite's, so the system frees it when its holder dies.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Database, hasDriver, openDatabase, resultCode } from './sqlite.ts';

// Outlasts another process's look at the lock.
const WAIT_MS = 50;

const lockPath = (storePath: string): string => `${storePath}.lock`;

/** Gives the function that frees the lock, or undefined while another holds it. */
export function tryLock(storePath: string): (() => void) | undefined {
  mkdirSync(dirname(storePath), { recursive: true });
  const db = openDatabase(lockPath(storePath));
  const isTaken = succeeds(db, `PRAGMA busy_timeout = ${WAIT_MS}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`);
  return isTaken ? () => db.close() : undefined;
}

export function isLocked(storePath: string): boolean {
  if (!existsSync(lockPath(storePath)) || !hasDriver()) return false;
  const db = openDatabase(lockPath(storePath), { readOnly: true });
  const isFree = succeeds(db, 'PRAGMA busy_timeout = 0; PRAGMA user_version');
  db.close();
  return !isFree;
}

/** False when the file is locked. */
function succeeds(db: Database, sql: string): boolean {
  try {
    db.exec(sql);
    return true;
  } catch (error) {
    db.close();
    if (resultCode(error).startsWith('SQLITE_BUSY')) return false;
    throw error;
  }
}
