import type { Store } from '../store.ts';
import { textsOfCommon } from './common.ts';
import { markedTexts, matchingTexts } from './matching.ts';
import { type Condition, type Mark, markQuery } from './tokens.ts';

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

export const searchReader = (store: Store): SearchReader => store.derived(openReader);

function openReader({ sql }: Store): SearchReader {
  const markCount = sql<number>(
    'SELECT count(*) FROM (SELECT 1 FROM search_marks WHERE search_marks MATCH CAST(? AS TEXT) LIMIT ?)',
  ).pluck();
  const definitions = sql<[string, string]>(
    'SELECT term, json_group_array(text) FROM search_terms WHERE term IN (SELECT value FROM json_each(?)) GROUP BY term',
  ).raw();
  const units = sql<Uint8Array>('SELECT units FROM search_units WHERE revision = ?').pluck();

  return {
    matching(condition) {
      const [word = '', another] = condition.all.flat();
      const mayBeCommon = word.length === 2 && !another && condition.none.length === 0;
      return (mayBeCommon && textsOfCommon(sql, word)) || matchingTexts(sql, condition);
    },
    marked: (mark, words, near) =>
      words.length === 0 || near?.length === 0 ? [] : markedTexts(sql, mark, words, near?.[0], near?.at(-1)),
    countMarked: (mark, word, most) => markCount.get(markQuery(mark, [word]), most) ?? 0,
    defining: (terms) => new Map(definitions.all(JSON.stringify(terms)).map(([term, ids]) => [term, JSON.parse(ids)])),
    textCount: () => sql<number>('SELECT texts FROM search_count').pluck().get() ?? 0,
    unitsOf: (revision) => new Int32Array(new Uint8Array(units.get(revision) ?? []).buffer),
  };
}
