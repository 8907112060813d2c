import type { Database } from 'better-sqlite3';
import { wordPairs } from './fold.ts';
import type { PreparedUnit } from './prepare.ts';
import { markTokens, repeatTokens, textTokens } from './tokens.ts';
import { UNIT_WORDS } from './traits.ts';

// A text is indexed once however many revisions hold it, and `search_units` says which do. A text that no revision
// holds any longer stays in the index, where nothing leads to it: it is usually back with the next revision.
export const SCHEMA = `
  CREATE VIRTUAL TABLE search_text USING fts5 (tokens, content = '', columnsize = 0, tokenize = ascii);
  CREATE VIRTUAL TABLE search_marks USING fts5 (tokens, content = '', columnsize = 0, tokenize = ascii, detail = none);
  CREATE TABLE search_digests (digest BLOB PRIMARY KEY, text INTEGER) WITHOUT ROWID;
  CREATE TABLE search_terms (term TEXT, text INTEGER, PRIMARY KEY (term, text)) WITHOUT ROWID;
  CREATE TABLE search_units (revision INTEGER PRIMARY KEY, units BLOB);
  CREATE TABLE search_count (id INTEGER PRIMARY KEY, texts INTEGER);
  INSERT INTO search_count VALUES (1, 0);
  -- Few large segments, left unmerged: merging would write the index twice and leave the file half empty.
  INSERT INTO search_text (search_text, rank) VALUES ('hashsize', 67108864), ('automerge', 16), ('crisismerge', 64);
  INSERT INTO search_marks (search_marks, rank) VALUES ('hashsize', 16777216);`;

export function writeUnits(db: Database, revision: number, units: readonly PreparedUnit[]): void {
  const sql = statementsOf(db);
  let texts = sql.count.get() ?? 0;

  function textId(unit: PreparedUnit): number {
    const known = sql.find.get(unit.digest);
    if (known) return known;
    sql.addDigest.run(unit.digest, ++texts);
    sql.addText.run(texts, textTokens(unit.text));
    if (unit.main) sql.addMarks.run(texts, marksOf(unit));
    for (const term of unit.terms) sql.addTerm.run(term, texts);
    return texts;
  }

  const words = new Int32Array(units.length * UNIT_WORDS);
  units.forEach((unit, index) => {
    words.set([unit.text ? textId(unit) : 0, unit.number, unit.traits], index * UNIT_WORDS);
  });
  sql.addUnits.run(revision, Buffer.from(words.buffer));
  sql.setCount.run(texts);
}

export function removeUnits(db: Database, revision: number): void {
  statementsOf(db).removeUnits.run(revision);
}

const marksOf = ({ text, caption, headings }: PreparedUnit): Buffer =>
  Buffer.concat([
    repeatTokens(text),
    markTokens('caption', wordPairs(caption)),
    markTokens('heading', wordPairs(headings.join(' '))),
    markTokens('name', [caption, ...headings.slice(-1)].filter(isShortName)),
  ]);

const isShortName = (name: string): boolean => name.length > 0 && name.length <= 12;

const prepared = new WeakMap<Database, ReturnType<typeof prepareStatements>>();

function statementsOf(db: Database): ReturnType<typeof prepareStatements> {
  const statements = prepared.get(db) ?? prepareStatements(db);
  prepared.set(db, statements);
  return statements;
}

const prepareStatements = (db: Database) => ({
  count: db.prepare<[], number>('SELECT texts FROM search_count').pluck(),
  setCount: db.prepare('UPDATE search_count SET texts = ? WHERE id = 1'),
  find: db.prepare<[string], number>('SELECT text FROM search_digests WHERE digest = unhex(?)').pluck(),
  addDigest: db.prepare('INSERT OR IGNORE INTO search_digests VALUES (unhex(?), ?)'),
  addText: db.prepare('INSERT INTO search_text (rowid, tokens) VALUES (?, ?)'),
  addMarks: db.prepare('INSERT INTO search_marks (rowid, tokens) VALUES (?, ?)'),
  addTerm: db.prepare('INSERT OR IGNORE INTO search_terms VALUES (?, ?)'),
  addUnits: db.prepare('INSERT OR REPLACE INTO search_units VALUES (?, ?)'),
  removeUnits: db.prepare('DELETE FROM search_units WHERE revision = ?'),
});
