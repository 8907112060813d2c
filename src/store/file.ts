import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { APPLICATION_ID, FORMAT_VERSION } from './schema.ts';
import { type Database, openDatabase, type Statement } from './sqlite.ts';

/**
 * - `empty`: ours, but no import has finished
 * - `foreign`: some other program's file
 * - `newer`: written by a later release
 * - `no_driver`: SQLite would not load, which says nothing of the file
 */
export type StoreProblem = 'missing' | 'empty' | 'foreign' | 'newer' | 'unreadable' | 'no_driver';

const HEADER_BYTES = 100;

// Closing a file drops every POSIX lock that the process has on it, SQLite's included, in every thread. So the file
// that was last inspected stays open until another is.
let held: { identity: string; file: number } | undefined;

function heldOpen(path: string): number {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  const identity = `${stats?.dev}/${stats?.ino}`;
  if (held?.identity === identity) return held.file;
  if (held) closeSync(held.file);
  held = undefined;
  held = { identity, file: openSync(path, 'r') };
  return held.file;
}

/** Judges a file by its header alone: merely opening another program's database can change it. */
export function inspect(path: string): StoreProblem | undefined {
  const header = Buffer.alloc(HEADER_BYTES);
  try {
    if (readSync(heldOpen(path), header, 0, HEADER_BYTES, 0) === 0) return 'empty';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'missing' : 'unreadable';
  }
  if (header.toString('latin1', 0, 15) !== 'SQLite format 3' || header.readUInt32BE(68) !== APPLICATION_ID)
    return 'foreign';
  return header.readUInt32BE(60) > FORMAT_VERSION ? 'newer' : undefined;
}

interface ConnectOptions {
  /** How long to wait for a lock, in milliseconds. */
  timeout: number;
  readOnly?: boolean;
  /** Takes no locks and reads no log, so it needs no file beside the store. */
  immutable?: boolean;
}

export function connect(path: string, { timeout, readOnly, immutable }: ConnectOptions): Database {
  const db = openDatabase(immutable ? `${pathToFileURL(path)}?immutable=1` : path, { readOnly });
  db.exec(`PRAGMA busy_timeout = ${timeout}`);
  return db;
}

export const formatVersion = (db: Database): number => Number(db.prepare('PRAGMA user_version').pluck().get());

export const hasRevisions = (db: Database): boolean => db.prepare('SELECT 1 FROM revisions').get() !== undefined;

export type Statements = <Row = unknown>(sql: string) => Statement<Row>;

/** Prepares each statement once, when first run. */
export function statementsOf(db: Database): Statements {
  const prepared = new Map<string, Statement>();
  return <Row>(sql: string) => {
    if (!prepared.has(sql)) prepared.set(sql, db.prepare(sql));
    return prepared.get(sql) as Statement<Row>;
  };
}
