/** "HOUK". SQLite keeps it and the version in the file's header. */
export const APPLICATION_ID = 0x484f554b;
export const FORMAT_VERSION = 2;

/** What e-Gov gave. Each index has a schema of its own. */
export const SCHEMA = `
  CREATE TABLE meta (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
  CREATE TABLE laws (id TEXT PRIMARY KEY, law TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE revisions (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    law_id TEXT NOT NULL,
    title TEXT NOT NULL,
    kana TEXT NOT NULL,
    abbrevs TEXT NOT NULL,
    enforced TEXT NOT NULL,
    pending INTEGER NOT NULL,
    note TEXT NOT NULL,
    amend_num TEXT NOT NULL,
    amend_title TEXT NOT NULL,
    amend_promulgated TEXT NOT NULL,
    obtained TEXT NOT NULL,
    digest TEXT NOT NULL
  );
  CREATE TABLE layouts (revision INTEGER PRIMARY KEY, law_num TEXT, blocks TEXT, articles TEXT, provisions BLOB,
    checksum INTEGER);
  CREATE TABLE codebook (symbols TEXT NOT NULL, phrases BLOB NOT NULL, checksum INTEGER);
  CREATE TABLE blocks (key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
`;

export const FROM_FORMAT_1 = `
  ALTER TABLE layouts ADD COLUMN checksum INTEGER;
  ALTER TABLE codebook ADD COLUMN checksum INTEGER;
  PRAGMA user_version = 2;
`;

/** A revision's id starts with its law's, and so does a block's name, so one index serves both lookups. */
export const ofLaw = (column: string): string => `${column} > :law AND ${column} < :law || '~'`;
