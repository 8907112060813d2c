// The queries on the search index.
import type { TextIndex } from '../../law/search/text-index.ts';
import type { Store } from '../store.ts';
import { textsOfCommon } from './common.ts';
import { matchingInSteps, textsWithField } from './matching.ts';
import { fieldQuery } from './tokens.ts';

const COUNT = 'SELECT count(*) FROM (SELECT 1 FROM search_fields WHERE search_fields MATCH CAST(? AS TEXT) LIMIT ?)';
const DEFINING =
  'SELECT term, json_group_array(text) FROM search_terms WHERE term IN (SELECT value FROM json_each(?)) GROUP BY term';

export const textIndex = ({ sql }: Store): TextIndex => ({
  *matching(condition) {
    const [word = '', another] = condition.all.flat();
    const mayBeCommon = word.length === 2 && !another && condition.none.length === 0;
    return (mayBeCommon && textsOfCommon(sql, word)) || (yield* matchingInSteps(sql, condition));
  },
  withField: (field, words) => textsWithField(sql, field, words),
  countWithField: (field, word, limit) =>
    sql<number>(COUNT)
      .pluck()
      .get(fieldQuery(field, [word]), limit) ?? 0,
  defining(terms) {
    const rows = sql<[string, string]>(DEFINING).raw().all(JSON.stringify(terms));
    return new Map(rows.map(([term, ids]) => [term, JSON.parse(ids)]));
  },
  textCount: () => sql<number>('SELECT texts FROM search_count').pluck().get() ?? 0,
});
