import { distance } from 'fastest-levenshtein';
import { nameKey } from '../../law/fold.ts';
import type { LawSource } from '../law-source.ts';
import { allEntries, listingOf, namesOf } from './dictionary.ts';
import { localLaws } from './known.ts';
import { distinct, keysOf, type ListedLaw } from './law-ref.ts';

export const MAX_CANDIDATES = 10;
const MAX_TYPOS = 3;
const MAX_OMITTED = 3;

/** Laws of the dictionary and the store whose names look like this one, nearest first. It makes no request. */
export function similarLaws(lawSource: LawSource, name: string): ListedLaw[] {
  const typed = nameKey(name).toLowerCase();
  if (!typed) return [];
  const near: { law: ListedLaw; gap: number }[] = [];
  const hasLetters = typed !== typed.toUpperCase();
  for (const law of localLaws(lawSource)) {
    let gap = Number.POSITIVE_INFINITY;
    for (const key of keysOf(law).all) gap = Math.min(gap, gapBetween(typed, hasLetters ? key.toLowerCase() : key));
    if (gap < Number.POSITIVE_INFINITY) near.push({ law, gap });
  }
  near.sort((a, b) => a.gap - b.gap);
  return distinct([...shortenedFrom(lawSource, name), ...near.map(({ law }) => law)]).slice(0, MAX_CANDIDATES);
}

/**
 * Laws of the dictionary with a name that is this one but for a word in the middle: 育児休業法 for 育児介護休業法.
 * These are the widely used laws, so they are likelier meant than one whose title happens to contain the name.
 */
export function shortenedFrom(lawSource: LawSource, name: string): ListedLaw[] {
  const typed = nameKey(name);
  const isShortened = (whole: string): boolean =>
    whole.length > typed.length &&
    whole.length <= typed.length + MAX_OMITTED &&
    whole.startsWith(typed.slice(0, 2)) &&
    whole.endsWith(typed.slice(-2)) &&
    isSubsequence(typed, whole);
  const entries = typed.length < 4 ? [] : allEntries().filter((entry) => namesOf(entry).some(isShortened));
  return entries.flatMap((entry) => listingOf(entry, lawSource.today()) ?? []);
}

/** Typos count 1 each. A shortened form, such as people coin, comes after any typo, and the less it leaves out the better. */
function gapBetween(typed: string, name: string): number {
  // One wrong character in two leaves nothing to go by.
  const allowed = typed.length < 3 ? 0 : Math.min(MAX_TYPOS, Math.ceil(typed.length / 4));
  const longer = Math.max(typed.length, name.length);
  const edits = Math.abs(typed.length - name.length) <= allowed ? distance(typed, name) : longer;
  // Among equal counts, a name of the same length is the likelier slip.
  if (edits <= allowed && edits * 3 <= longer) return edits + Math.abs(typed.length - name.length) / 10;
  const shortened = name.includes(typed) || (typed.length >= 4 && isSubsequence(typed, name));
  return shortened ? MAX_TYPOS + 1 + name.length - typed.length : Number.POSITIVE_INFINITY;
}

function isSubsequence(part: string, whole: string): boolean {
  let next = 0;
  for (const char of part) {
    next = whole.indexOf(char, next) + 1;
    if (next === 0) return false;
  }
  return true;
}
