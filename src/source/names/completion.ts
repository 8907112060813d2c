import { lazy } from '../../cache.ts';
import { nameKey } from '../../law/fold.ts';
import type { Store } from '../../store/store.ts';
import type { LawSource } from '../law-source.ts';
import { allEntries, namesOf, titleOn } from './dictionary.ts';

/** The titles of laws that have a name beginning with `typed`, then of those that have one containing it. No request. */
export function completeLawName(lawSource: LawSource, typed: string): string[] {
  const key = nameKey(typed);
  const laws = [
    ...dictionaryKeys().map(({ entry, keys }) => ({ title: titleOn(entry, lawSource.today()), keys })),
    ...(lawSource.store()?.derived(storedKeys) ?? []),
  ];
  const titlesWhere = (fits: (name: string) => boolean) =>
    laws
      .filter(({ keys }) => keys.some(fits))
      .map(({ title }) => title)
      .sort((a, b) => a.length - b.length);
  return [...new Set([...titlesWhere((name) => name.startsWith(key)), ...titlesWhere((name) => name.includes(key))])];
}

const dictionaryKeys = lazy(() =>
  allEntries()
    .filter((entry) => entry.id)
    .map((entry) => ({ entry, keys: namesOf(entry).map(nameKey) })),
);

const storedKeys = (store: Store) =>
  [...store.laws().values()].map(({ title, kana, abbrevs }) => ({
    title,
    keys: [title, kana, ...abbrevs].map(nameKey),
  }));
