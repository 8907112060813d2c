// Words that people use and statutes do not, with what the statutes say instead: data/words.
import { lazy } from '../../cache.ts';
import { readEditorialData, wordsIn } from '../../editorial-data.ts';
import { foldText } from '../../law/fold.ts';
import type { LawSource } from '../../source/law-source.ts';

export interface EverydayWord {
  /** Every term that the word leads to, as written. */
  terms: string[];
  /** Those that mean the same, and so may stand in for it. */
  synonyms: string[];
}

const table = lazy(() => {
  const words = new Map<string, EverydayWord>();
  for (const row of readEditorialData('words', ['words', 'terms'])) {
    const terms = wordsIn(row.terms);
    for (const word of wordsIn(foldText(row.words))) {
      const known = words.get(word) ?? { terms: [], synonyms: [] };
      for (const term of terms) if (!known.terms.includes(term)) known.terms.push(term);
      if (row.file === 'synonyms') known.synonyms.push(...terms);
      words.set(word, known);
    }
  }
  return words;
});

/** By folded word. Empty with the editorial data off. */
export const everydayWords = ({ config }: LawSource): ReadonlyMap<string, EverydayWord> =>
  config.editorial ? table() : new Map();
