import { knownNames } from '../../citations/known-names.ts';
import type { KnownNames } from '../../citations/types.ts';
import type { LawSource } from '../../source/law-source.ts';
import { allEntries, namesOf } from '../../source/names/dictionary.ts';
import { storedTitles } from '../references/titles.ts';

let dictionary: KnownNames | undefined;

/** The names by which people cite laws: the dictionary's, with their orders, and the store's titles. */
export function citedNames(lawSource: LawSource): KnownNames {
  const withOrders = (name: string): string[] =>
    /法律?$/.test(name) ? [name, `${name}施行令`, `${name}施行規則`] : [name];
  dictionary ??= knownNames(allEntries().flatMap(namesOf).flatMap(withOrders));
  const indexes = [dictionary, storedTitles(lawSource) ?? []].flat();
  return { lengthBefore: (text, end) => Math.max(...indexes.map((index) => index.lengthBefore(text, end))) };
}
