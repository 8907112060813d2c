// The ids that FTS5 matches, in ascending order.
import type { Condition, SearchField } from '../../law/search/text-index.ts';
import type { Statements } from '../file.ts';
import { fieldQuery, textQuery } from './tokens.ts';

// One JSON array crosses into JavaScript several times faster than a row for each id.
// FTS5 ignores a bound that is not an integer, and JavaScript's numbers are bound as reals.
const TEXTS = `SELECT json_group_array(rowid) FROM search_text
  WHERE search_text MATCH CAST(? AS TEXT) AND rowid >= CAST(? AS INTEGER)`;
const FIELDS = 'SELECT json_group_array(rowid) FROM search_fields WHERE search_fields MATCH CAST(? AS TEXT)';

export const matchingTexts = (sql: Statements, condition: Condition, from = 0): number[] =>
  JSON.parse(sql<string>(TEXTS).pluck().get(textQuery(condition), from) ?? '[]');

export const textsWithField = (sql: Statements, field: SearchField, words: readonly string[]): number[] =>
  words.length === 0 ? [] : JSON.parse(sql<string>(FIELDS).pluck().get(fieldQuery(field, words)) ?? '[]');
