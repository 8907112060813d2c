// What both modes of search take and give.
import type { ShelvedLaw } from './shelf.ts';

export interface Selection {
  /** Confines the search to these laws. Without it, repealed laws are left out. */
  lawIds: ReadonlySet<string> | undefined;
  lawType: string | undefined;
  /** How many of the best hits are wanted. */
  count: number;
}

export interface Ranking {
  total: number;
  best: Hit[];
  /** Folded words to mark in snippets. */
  words: string[];
}

export interface Hit {
  law: ShelvedLaw;
  /** Its index in the statute; undefined when only the law's name matches. */
  unit: number | undefined;
  /** Above zero. */
  points: number;
  signals: string[];
  /** The paragraph to quote, when the caller named one. */
  paragraph?: number | undefined;
}

export function isSelected({ law, repealed }: ShelvedLaw, { lawIds, lawType }: Omit<Selection, 'count'>): boolean {
  return (lawIds ? lawIds.has(law.id) : !repealed) && (!lawType || law.type.split(',').includes(lawType));
}

/** BM25's share for a word that occurs `times` in a text of `length` characters: from 0 towards 1. */
export const density = (times: number, length: number): number => times / (times + 0.48 + length / 460);
