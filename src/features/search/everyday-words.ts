import { lazy } from '../../cache.ts';
import { readEditorialData } from '../../editorial-data.ts';
import { foldText } from '../../law/fold.ts';

/** Words that people use and statutes do not, folded, each with what the statutes say instead. */
export const everydayWords = lazy(() => {
  const rows = readEditorialData('synonyms', ['word', 'terms']);
  return new Map(rows.map(({ word, terms }) => [foldText(word), terms.split(' ')]));
});
