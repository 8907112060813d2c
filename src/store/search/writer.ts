import { pairsOf } from '../../law/search/pairs.ts';
import type { DerivedIndex, DerivedWriter } from '../derived.ts';
import type { Statements } from '../file.ts';
import { COMMON_SCHEMA, CommonWords } from './common.ts';
import { type PreparedUnit, prepareUnits } from './prepare.ts';
import { TokenWriter } from './tokens.ts';

// Segments are merged once, at the end of an import: merging along the way would write the index several times.
const settings = (table: string, hashBytes: number): string =>
  `INSERT INTO ${table} (${table}, rank) VALUES ('hashsize', ${hashBytes}), ('automerge', 0), ('crisismerge', 500)`;

// A text is indexed once however many revisions hold it, and `search_units` says which do. A text that no revision
// holds any longer stays in the index, where nothing leads to it: it is usually back with the next revision.
const SCHEMA = `
  CREATE VIRTUAL TABLE search_text USING fts5 (tokens, content = '', columnsize = 0, tokenize = ascii);
  CREATE VIRTUAL TABLE search_fields USING fts5 (tokens, content = '', columnsize = 0, tokenize = ascii, detail = none);
  CREATE TABLE search_digests (digest BLOB PRIMARY KEY, text INTEGER) WITHOUT ROWID;
  CREATE TABLE search_terms (term TEXT, text INTEGER, PRIMARY KEY (term, text)) WITHOUT ROWID;
  CREATE TABLE search_units (revision INTEGER PRIMARY KEY, units BLOB);
  CREATE TABLE search_count (texts INTEGER);
  INSERT INTO search_count VALUES (0);
  ${COMMON_SCHEMA};
  ${settings('search_text', 16 << 20)};
  ${settings('search_fields', 8 << 20)};`;

const MAX_NAME_CHARS = 12;
const MERGE_STEP_PAGES = 1000;

/** FTS5 starts a new segment at every commit, savepoint and multi-row write, so an import keeps those few. */
export const searchIndex: DerivedIndex<PreparedUnit[]> = {
  name: 'search',
  schema: SCHEMA,
  prepare: ({ statute, passages }) => prepareUnits(statute, passages),
  writer,
};

function writer(sql: Statements): DerivedWriter<PreparedUnit[]> {
  const find = sql<number>('SELECT text FROM search_digests WHERE digest = unhex(?)').pluck();
  const addDigest = sql('INSERT OR IGNORE INTO search_digests VALUES (unhex(?), ?)');
  let texts = sql<number>('SELECT texts FROM search_count').pluck().get() ?? 0;
  const tokens = new TokenWriter();
  const common = new CommonWords();
  // Neighbouring units share their headings, whose pairs are worked out once.
  let last = { headings: '', pairs: [] as string[] };

  /** The id of the unit's text, which is indexed if it is new. */
  function indexText(unit: PreparedUnit): number {
    if (addDigest.run(unit.digest, texts + 1).changes === 0) return find.get(unit.digest) ?? 0;
    texts++;
    sql('INSERT INTO search_text (rowid, tokens) VALUES (?, ?)').run(texts, tokens.text(unit.text).take());
    common.see(texts, unit.text);
    if (unit.headings !== last.headings) last = { headings: unit.headings, pairs: pairsOf(`${unit.headings}\n`) };
    if (unit.main)
      sql('INSERT INTO search_fields (rowid, tokens) VALUES (?, ?)').run(texts, fieldTokens(tokens, unit, last.pairs));
    for (const term of unit.terms) sql('INSERT OR IGNORE INTO search_terms VALUES (?, ?)').run(term, texts);
    return texts;
  }

  return {
    write({ key }, units) {
      const ints = units.flatMap((unit) => [unit.text ? indexText(unit) : 0, unit.number, unit.traits]);
      sql('INSERT OR REPLACE INTO search_units VALUES (?, ?)').run(key, Buffer.from(Int32Array.from(ints).buffer));
    },
    remove: ({ key }) => void sql('DELETE FROM search_units WHERE revision = ?').run(key),
    finish() {
      sql('UPDATE search_count SET texts = ?').run(texts);
      for (const table of ['search_text', 'search_fields']) mergeSegments(sql, table);
      common.write(sql, texts);
    },
  };
}

/**
 * A query seeks each of its pairs in each segment, so every level that has four is merged. In steps, each of which
 * frees pages for the next: one long merge would leave a third of the file empty.
 */
function mergeSegments(sql: Statements, table: string): void {
  const changes = (): number => sql<number>('SELECT total_changes()').pluck().get() ?? 0;
  let before: number;
  do {
    before = changes();
    sql(`INSERT INTO ${table} (${table}, rank) VALUES ('merge', ${MERGE_STEP_PAGES})`).run();
  } while (changes() - before > 1);
}

function fieldTokens(
  tokens: TokenWriter,
  { text, caption, headings }: PreparedUnit,
  headingPairs: string[],
): Uint8Array {
  const names = [caption, headings.slice(headings.lastIndexOf('\n') + 1)];
  return tokens
    .repeats(text)
    .field('caption', pairsOf(`${caption}\n`))
    .field('heading', headingPairs)
    .field(
      'name',
      names.filter((name) => name && name.length <= MAX_NAME_CHARS),
    )
    .take();
}
