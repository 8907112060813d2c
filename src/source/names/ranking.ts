import { nameKey } from '../../law/fold.ts';
import { distinct, keysOf, type ListedLaw, statusOf } from './law-ref.ts';

const STATUS_ORDER = ['in_force', 'not_yet_in_force', 'repealed'];
const TYPE_ORDER = ['Constitution', 'Act', 'CabinetOrder', 'ImperialOrder', 'MinisterialOrdinance', 'Rule'];

/**
 * Each law once: those named exactly by a term, then those in force, those whose title starts with a term or at least
 * contains it, higher kinds, and shorter titles. Earlier terms count for more.
 */
export function ranked(laws: readonly ListedLaw[], terms: readonly string[]): ListedLaw[] {
  const keys = [...new Set(terms.map(nameKey))];
  const scored = distinct(laws).map((law) => ({ law, score: scoreOf(law, keys) }));
  scored.sort((a, b) => firstDifference(a.score, b.score) || (a.law.id < b.law.id ? 1 : -1));
  return scored.map(({ law }) => law);
}

function scoreOf(law: ListedLaw, keys: readonly string[]): number[] {
  const { title: titles, abbrevs } = keysOf(law);
  const firstTerm = (test: (key: string) => boolean) => placeIn(keys.findIndex(test));
  return [
    firstTerm((key) => titles.includes(key)),
    firstTerm((key) => abbrevs.includes(key) || law.kana === key),
    STATUS_ORDER.indexOf(statusOf(law)),
    firstTerm((key) => titles.some((title) => title.startsWith(key)) || law.kana.startsWith(key)),
    firstTerm((key) => titles.some((title) => title.includes(key))),
    placeIn(TYPE_ORDER.findIndex((type) => law.type.startsWith(type))),
    Math.min(...titles.map((title) => title.length)),
  ];
}

const placeIn = (index: number): number => (index < 0 ? Number.MAX_SAFE_INTEGER : index);

function firstDifference(a: readonly number[], b: readonly number[]): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return (a[at] ?? 0) - (b[at] ?? 0);
  return 0;
}
