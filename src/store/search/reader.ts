import type { Store } from '../store.ts';
import { type Condition, type Mark, markQuery, textQuery } from './tokens.ts';

/** The index speaks of texts, as ids in ascending order. `unitsOf` says where each stands. */
export interface SearchReader {
  matching(condition: Condition): number[];
  /** The main-provision texts that have `mark` on every one of `words`. With `near`, only from its first id to its last. */
  marked(mark: Mark, words: readonly string[], near?: readonly number[]): number[];
  /** Stops counting at `most`. */
  countMarked(mark: Mark, word: string, most: number): number;
  /** For each of `terms` that a main-provision article defines, the texts that do. */
  defining(terms: readonly string[]): Map<string, number[]>;
  /** The highest id. */
  textCount(): number;
  /** `UNIT_WORDS` for each unit of a revision. */
  unitsOf(revision: number): Int32Array;
}

const EVERY_TEXT = [0, Number.MAX_SAFE_INTEGER];

export const searchReader = (store: Store): SearchReader => store.derived(openReader);

function openReader({ db, sql }: Store): SearchReader {
  // One JSON array crosses into JavaScript several times faster than a row for each id.
  const listing = (table: string) =>
    `SELECT json_group_array(rowid) FROM ${table} WHERE ${table} MATCH CAST(? AS TEXT)`;
  const texts = sql<string>(listing('search_text')).pluck();
  // FTS5 ignores a bound that is not an integer, and JavaScript's numbers are bound as reals.
  const marks = sql<string>(
    `${listing('search_marks')} AND rowid BETWEEN CAST(? AS INTEGER) AND CAST(? AS INTEGER)`,
  ).pluck();
  const markCount = sql<number>(
    'SELECT count(*) FROM (SELECT 1 FROM search_marks WHERE search_marks MATCH CAST(? AS TEXT) LIMIT ?)',
  ).pluck();
  const definitions = db
    .prepare<[string], [string, string]>(
      'SELECT term, json_group_array(text) FROM search_terms WHERE term IN (SELECT value FROM json_each(?)) GROUP BY term',
    )
    .raw();
  const units = db.prepare<[number], Buffer>('SELECT units FROM search_units WHERE revision = ?').pluck();

  return {
    matching: (condition) => idsIn(texts.get(textQuery(condition))),
    marked: (mark, words, near = EVERY_TEXT) =>
      words.length > 0 && near.length > 0 ? idsIn(marks.get(markQuery(mark, words), near[0], near.at(-1))) : [],
    countMarked: (mark, word, most) => markCount.get(markQuery(mark, [word]), most) ?? 0,
    defining: (terms) => new Map(definitions.all(JSON.stringify(terms)).map(([term, ids]) => [term, idsIn(ids)])),
    textCount: () => sql<number>('SELECT texts FROM search_count').pluck().get() ?? 0,
    unitsOf: (revision) => new Int32Array(new Uint8Array(units.get(revision) ?? []).buffer),
  };
}

const idsIn = (json = '[]'): number[] => JSON.parse(json);
