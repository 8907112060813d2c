// The SQLite driver: Node's own where it has FTS5, and otherwise the optional better-sqlite3.
import { createRequire } from 'node:module';

export interface Database {
  readonly open: boolean;
  prepare(sql: string): Statement;
  exec(sql: string): void;
  close(): void;
}

/** Values bind by position, or by name from one object. Blobs come back as `Uint8Array`. */
export interface Statement<Row = unknown> {
  get(...values: unknown[]): Row | undefined;
  all(...values: unknown[]): Row[];
  run(...values: unknown[]): { changes: number; lastInsertRowid: number };
  /** From now on, gives the first column in place of each row. */
  pluck(): this;
  /** From now on, gives rows as arrays. */
  raw(): this;
}

const require = createRequire(import.meta.url);
let driver: Driver | undefined;

type Driver = (location: string, readOnly: boolean) => Database;

/** `location` is a path or a `file:` URI. The driver loads on first use: a server without a store never needs it. */
export function openDatabase(location: string, { readOnly = false } = {}): Database {
  if (!hasDriver()) throw new Error('No SQLite driver loads');
  return (driver as Driver)(location, readOnly);
}

export function hasDriver(): boolean {
  driver ??= builtInDriver() ?? optionalDriver();
  return driver !== undefined;
}

// Node gives SQLite's result codes as numbers, and better-sqlite3 gives their names.
const RESULT_CODES: Record<number, string> = {
  5: 'SQLITE_BUSY',
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  11: 'SQLITE_CORRUPT',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
  26: 'SQLITE_NOTADB',
  776: 'SQLITE_READONLY_ROLLBACK',
};

/** The name of an error's result code, which may have a suffix that says more. */
export function resultCode(error: unknown): string {
  const { code = '', errcode = 0 } = error as { code?: string; errcode?: number };
  return RESULT_CODES[errcode] ?? RESULT_CODES[errcode & 0xff] ?? code;
}

function optionalDriver(): Driver | undefined {
  try {
    // Read once, when the native module loads. Node's driver always takes URIs.
    process.env.SQLITE_USE_URI = '1';
    const Connection: new (location: string, options?: { readonly: boolean }) => Database = require('better-sqlite3');
    // The native module loads with the first connection.
    new Connection(':memory:').close();
    return (location, readonly) => new Connection(location, { readonly });
  } catch {
    return undefined;
  }
}

// The types of Node 20 lack node:sqlite.
interface BuiltInDatabase extends Pick<Database, 'exec' | 'close'> {
  isOpen: boolean;
  prepare(sql: string): BuiltInStatement;
}

interface BuiltInStatement extends Pick<Statement, 'get' | 'all' | 'run'> {
  setReturnArrays(enabled: boolean): void;
  setAllowUnknownNamedParameters(enabled: boolean): void;
}

function builtInDriver(): Driver | undefined {
  const Connection = loadBuiltIn()?.DatabaseSync;
  if (!Connection) return undefined;
  const probe = new Connection(':memory:', {});
  const hasFts5 = probe.prepare("SELECT 1 WHERE sqlite_compileoption_used('ENABLE_FTS5')");
  const isUsable = hasFts5.get() !== undefined && 'setReturnArrays' in hasFts5;
  probe.close();
  if (!isUsable) return undefined;
  return (location, readOnly) => {
    const db = new Connection(location, { readOnly });
    return {
      get open() {
        return db.isOpen;
      },
      prepare: (sql) => adapt(db.prepare(sql)),
      exec: (sql) => db.exec(sql),
      close() {
        if (db.isOpen) db.close();
      },
    };
  };
}

/** Node 22 warns that the module is experimental, which a user can do nothing about. */
function loadBuiltIn(): { DatabaseSync: new (location: string, options: object) => BuiltInDatabase } | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:sqlite') as ReturnType<typeof loadBuiltIn>;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function adapt(statement: BuiltInStatement): Statement {
  statement.setAllowUnknownNamedParameters(true);
  let isPlucked = false;
  const shape = (row: unknown): unknown => (isPlucked ? (row as unknown[] | undefined)?.[0] : row);
  return {
    get: (...values) => shape(statement.get(...values)),
    all: (...values) => statement.all(...values).map(shape),
    run: (...values) => statement.run(...values),
    pluck() {
      this.raw();
      isPlucked = true;
      return this;
    },
    raw() {
      statement.setReturnArrays(true);
      isPlucked = false;
      return this;
    },
  };
}
