// The ids that FTS5 matches, in ascending order.
import type { Condition, SearchField } from '../../law/search/text-index.ts';
import type { Steps } from '../../law/steps.ts';
import type { Statements } from '../file.ts';
import { characterQueries, fieldQuery, textQuery } from './tokens.ts';

// One JSON array crosses into JavaScript several times faster than a row for each id.
// FTS5 ignores a bound that is not an integer, and JavaScript's numbers are bound as reals.
const TEXTS = `SELECT json_group_array(rowid) FROM search_text
  WHERE search_text MATCH CAST(? AS TEXT) AND rowid >= CAST(? AS INTEGER)`;
const FIELDS = 'SELECT json_group_array(rowid) FROM search_fields WHERE search_fields MATCH CAST(? AS TEXT)';

/** More terms than this, of common words, could keep one query running for longer than other calls should wait. */
const MAX_TERMS_AT_ONCE = 4;

const textsOf = (sql: Statements, query: Buffer, from = 0): number[] =>
  JSON.parse(sql<string>(TEXTS).pluck().get(query, from) ?? '[]');

export const matchingTexts = (sql: Statements, condition: Condition, from = 0): number[] =>
  textsOf(sql, textQuery(condition), from);

/** `matchingTexts`, as several short queries where one could be long: a query cannot be interrupted. */
export function* matchingInSteps(sql: Statements, condition: Condition): Steps<number[]> {
  const { all, none } = condition;
  const terms = [...all.flat(), ...none];
  if (terms.length <= MAX_TERMS_AT_ONCE && terms.every(({ length }) => length > 1))
    return matchingTexts(sql, condition);

  // By text, how many lists of `all` it has met so far.
  const met = new Uint16Array((sql<number>('SELECT texts FROM search_count').pluck().get() ?? 0) + 1);
  function* advance(anyOf: readonly string[], from: number, to: number): Steps<boolean> {
    let any = false;
    for (const term of anyOf) {
      for (const query of term.length === 1 ? characterQueries(term) : [textQuery({ all: [[term]], none: [] })]) {
        for (const id of textsOf(sql, query)) {
          if (met[id] !== from) continue;
          met[id] = to;
          any = true;
        }
        yield;
      }
    }
    return any;
  }
  // Long terms are the rarer, and may end the search early.
  const lists = all.toSorted((a, b) => (b[0]?.length ?? 0) - (a[0]?.length ?? 0));
  for (const [at, anyOf] of lists.entries()) if (!(yield* advance(anyOf, at, at + 1))) return [];
  yield* advance(none, all.length, 0);
  const ids: number[] = [];
  for (let id = 1; id < met.length; id++) if (met[id] === all.length) ids.push(id);
  return ids;
}

export const textsWithField = (sql: Statements, field: SearchField, words: readonly string[]): number[] =>
  words.length === 0 ? [] : JSON.parse(sql<string>(FIELDS).pluck().get(fieldQuery(field, words)) ?? '[]');
