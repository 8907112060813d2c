import { foldWidth } from '../../law/fold.ts';
import type { LawSource } from '../law-source.ts';
import { knownLawNames } from './name-index.ts';

const WORD_BEFORE = /[\p{sc=Han}A-Za-z]/u;
const WORD_AFTER = /[^\P{sc=Han}第上等及又並若附別]/u;
const ARTICLE_NUMBER = /^ ?(?:第|\d+ ?[条の])/;

/** The known names in running text, each once, in order. A name inside a longer word does not count. */
export function namesIn(lawSource: LawSource, typed: string): string[] {
  const text = foldWidth(typed.normalize('NFKC'));
  const { names, beforeNumber } = knownLawNames(lawSource);
  const found: string[] = [];
  // From the end, since the index finds the longest name that ends at a given place.
  for (let end = text.length; end > 0; end--) {
    if (WORD_AFTER.test(text[end] ?? '')) continue;
    const index = ARTICLE_NUMBER.test(text.slice(end, end + 12)) ? beforeNumber : names;
    const start = end - index.lengthBefore(text, end);
    if (start === end || WORD_BEFORE.test(text[start - 1] ?? '')) continue;
    found.push(text.slice(start, end));
    end = start + 1;
  }
  return [...new Set(found.reverse())];
}
