// The ids that FTS5 matches, in ascending order.

import type { Condition, SearchField } from '../../law/search/text-index.ts';
import type { Statements } from '../file.ts';
import { fieldQuery, textQuery } from './tokens.ts';

// One JSON array crosses into JavaScript several times faster than a row for each id.
// FTS5 ignores a bound that is not an integer, and JavaScript's numbers are bound as reals.
const listing = (table: string): string => `SELECT json_group_array(rowid) FROM ${table}
  WHERE ${table} MATCH CAST(? AS TEXT) AND rowid BETWEEN CAST(? AS INTEGER) AND CAST(? AS INTEGER)`;
const [TEXTS, FIELDS] = [listing('search_text'), listing('search_fields')];
const LAST = Number.MAX_SAFE_INTEGER;

export const matchingTexts = (sql: Statements, condition: Condition, from = 0): number[] =>
  JSON.parse(sql<string>(TEXTS).pluck().get(textQuery(condition), from, LAST) ?? '[]');

export const textsWithField = (
  sql: Statements,
  field: SearchField,
  words: readonly string[],
  from = 0,
  to = LAST,
): number[] => JSON.parse(sql<string>(FIELDS).pluck().get(fieldQuery(field, words), from, to) ?? '[]');
