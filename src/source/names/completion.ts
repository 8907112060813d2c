import { nameKey } from '../../law/fold.ts';
import type { LawSource } from '../law-source.ts';
import { localLaws } from './known.ts';
import { keysOf } from './law-ref.ts';

/** The titles of laws that have a name beginning with `typed`, then of those that have one containing it. No request. */
export function completeLawName(lawSource: LawSource, typed: string): string[] {
  const key = nameKey(typed);
  const laws = localLaws(lawSource);
  const titlesWhere = (fits: (name: string) => boolean) =>
    laws
      .filter((law) => fits(law.kana) || keysOf(law).all.some(fits))
      .map(({ title }) => title)
      .sort((a, b) => a.length - b.length);
  return [...new Set([...titlesWhere((name) => name.startsWith(key)), ...titlesWhere((name) => name.includes(key))])];
}
