import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { APPLICATION_ID, FORMAT_VERSION } from './schema.ts';

export type Database = Sqlite.Database;

/**
 * - `empty`: ours, but no import has finished
 * - `foreign`: some other program's file
 * - `newer`: written by a later release
 */
export type StoreProblem = 'missing' | 'empty' | 'foreign' | 'newer' | 'unreadable';

const HEADER_BYTES = 100;

/** This process's connections, with the file that each is to. */
let connections: { file: string; db: WeakRef<Database> }[] = [];

function fileAt(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}/${ino}`;
}

/** Judges a file by its header alone: merely opening another program's database can change it. */
export function inspect(path: string): StoreProblem | undefined {
  const header = Buffer.alloc(HEADER_BYTES);
  try {
    // Closing a file drops every POSIX lock that the process has on it, SQLite's included.
    const identity = fileAt(path);
    if (connections.some(({ file, db }) => file === identity && db.deref()?.open)) return undefined;
    const file = openSync(path, 'r');
    try {
      if (readSync(file, header) === 0) return 'empty';
    } finally {
      closeSync(file);
    }
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'missing' : 'unreadable';
  }
  if (header.toString('latin1', 0, 15) !== 'SQLite format 3' || header.readUInt32BE(68) !== APPLICATION_ID)
    return 'foreign';
  return header.readUInt32BE(60) > FORMAT_VERSION ? 'newer' : undefined;
}

/** Loads SQLite on first use, since a server without a store never needs it. */
export function connect(path: string, options: Sqlite.Options): Database {
  const Connection: typeof Sqlite = createRequire(import.meta.url)('better-sqlite3');
  const db = new Connection(path, options);
  connections = [...connections.filter((other) => other.db.deref()?.open), { file: fileAt(path), db: new WeakRef(db) }];
  return db;
}

/** Prepares each statement once, when first run. */
export function statementsOf(db: Database): <Row = unknown>(sql: string) => Sqlite.Statement<unknown[], Row> {
  const prepared = new Map<string, Sqlite.Statement>();
  return <Row>(sql: string) => {
    const statement = prepared.get(sql) ?? db.prepare(sql);
    prepared.set(sql, statement);
    return statement as Sqlite.Statement<unknown[], Row>;
  };
}

export type Statements = ReturnType<typeof statementsOf>;
