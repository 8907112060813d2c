// The ids that FTS5 matches, in ascending order.
import type { Statements } from '../file.ts';
import { type Condition, type Mark, markQuery, textQuery } from './tokens.ts';

// One JSON array crosses into JavaScript several times faster than a row for each id.
// FTS5 ignores a bound that is not an integer, and JavaScript's numbers are bound as reals.
const listing = (table: string): string => `SELECT json_group_array(rowid) FROM ${table}
  WHERE ${table} MATCH CAST(? AS TEXT) AND rowid BETWEEN CAST(? AS INTEGER) AND CAST(? AS INTEGER)`;
const [TEXTS, MARKS] = [listing('search_text'), listing('search_marks')];
const LAST = Number.MAX_SAFE_INTEGER;

export const matchingTexts = (sql: Statements, condition: Condition, from = 0): number[] =>
  JSON.parse(sql<string>(TEXTS).pluck().get(textQuery(condition), from, LAST) ?? '[]');

export const markedTexts = (sql: Statements, mark: Mark, words: readonly string[], from = 0, to = LAST): number[] =>
  JSON.parse(sql<string>(MARKS).pluck().get(markQuery(mark, words), from, to) ?? '[]');
