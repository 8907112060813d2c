/** "HOUK". SQLite keeps it and the version in the file's header. */
export const APPLICATION_ID = 0x484f554b;
export const FORMAT_VERSION = 1;

export const SCHEMA = `
  CREATE TABLE meta (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
  CREATE TABLE laws (id TEXT PRIMARY KEY, law TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE names (key TEXT, law_id TEXT, kind TEXT, name TEXT, PRIMARY KEY (key, law_id, kind)) WITHOUT ROWID;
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
  CREATE TABLE layouts (revision INTEGER PRIMARY KEY, law_num TEXT, blocks TEXT, articles TEXT, provisions BLOB);
  CREATE TABLE codebook (symbols TEXT NOT NULL, phrases BLOB NOT NULL);
  CREATE TABLE blocks (key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
`;

/** A revision's id starts with its law's, and so does a block's name, so one index serves both lookups. */
export const ofLaw = (column: string): string => `${column} > :law AND ${column} < :law || '~'`;

export const REVISION_COLUMNS = `key, id, law_id AS lawId, title, enforced AS enforcementDate, pending, note,
  amend_num AS amendLawNum, amend_title AS amendLawTitle, amend_promulgated AS amendPromulgated, obtained AS obtainedOn`;
