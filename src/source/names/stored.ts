// The store's list of laws, as `ListedLaw`s.

import { Cache } from '../../cache.ts';
import { startOfDay } from '../../law/dates.ts';
import { yearOfLawId } from '../../law/identifiers.ts';
import { isRepealedOn } from '../../law/repeal.ts';
import { revisionOn } from '../../store/history.ts';
import type { Store } from '../../store/store.ts';
import type { NameMatch, StoredLaw } from '../../store/types.ts';
import type { LawSource } from '../law-source.ts';
import { distinct, keysOf, type ListedLaw } from './law-ref.ts';

export function storedLaw(lawSource: LawSource, id: string): ListedLaw | undefined {
  const store = lawSource.store();
  const law = store?.law(id);
  return store && law && listedOn(store, law, lawSource.today());
}

/** The laws that have this key as a title, an abbreviation or a number. */
export function storedUnder(lawSource: LawSource, key: string): Record<NameMatch['kind'], ListedLaw[]> {
  const store = lawSource.store();
  const matches = store
    ?.lawsNamed(key)
    .map(({ kind, law }) => ({ kind, law: listedOn(store, law, lawSource.today()) }));
  const ofKind = (kind: NameMatch['kind']) =>
    distinct((matches ?? []).flatMap((match) => (match.kind === kind ? match.law : [])));
  return { title: ofKind('title'), abbrev: ofKind('abbrev'), number: ofKind('number') };
}

export const storedLaws = (lawSource: LawSource): ListedLaw[] => searchableLaws(lawSource).map(({ law }) => law);

/** The laws with any of `keys` in a title, an abbreviation, the reading, the number or the id. */
export const storedContaining = (lawSource: LawSource, keys: readonly string[]): ListedLaw[] =>
  searchableLaws(lawSource).flatMap(({ law, text }) => (keys.some((key) => text.includes(key)) ? law : []));

/** Those of some stored laws that were promulgated by `at`, with their titles then. */
export function asOf(store: Store, laws: readonly ListedLaw[], at: string | undefined): readonly ListedLaw[] {
  if (!at) return laws;
  return laws
    .filter((law) => promulgatedBy(law, at))
    .map((law) => {
      const titleThen = titleOn(store, law, at);
      return titleThen === law.title ? law : { ...law, titleThen };
    });
}

/** When the store's list came from e-Gov; null if it was filled from undated zips. */
export function storeRetrievedAt(store: Store): string | null {
  const { lastSyncDate } = store.syncState();
  return lastSyncDate && startOfDay(lastSyncDate).toISOString();
}

interface SearchableLaw {
  law: ListedLaw;
  text: string;
}

const LAW_BYTES = 1000;
const listsByDay = () => new Cache<string, SearchableLaw[]>(({ length }) => length * LAW_BYTES);

function searchableLaws(lawSource: LawSource): SearchableLaw[] {
  const store = lawSource.store();
  if (!store) return [];
  const today = lawSource.today();
  return store.derived(listsByDay).getOrMake(today, () =>
    [...store.laws().values()].map((stored) => {
      const law = listedOn(store, stored, today);
      return { law, text: [...keysOf(law).all, law.kana, law.num, law.id].join(' ') };
    }),
  );
}

/** Titles, repeals and first days in force take effect by the calendar, whenever the store was synced. */
function listedOn(store: Store, law: StoredLaw, today: string): ListedLaw {
  const title = titleOn(store, law, today);
  return {
    ...law,
    title,
    otherTitles:
      title === law.title
        ? law.otherTitles
        : [{ title: law.title }, ...law.otherTitles.filter((other) => other.title !== title)],
    repeal: isRepealedOn(law.repeal, today) ? law.repeal : undefined,
    inForceFrom: (law.inForceFrom ?? '') > today ? law.inForceFrom : undefined,
  };
}

function titleOn(
  store: Store,
  { id, title, otherTitles }: Pick<ListedLaw, 'id' | 'title' | 'otherTitles'>,
  day: string,
): string {
  return otherTitles.length === 0 ? title : (revisionOn(store.revisionsOf(id), day)?.title ?? title);
}

/** Where the day is not recorded, the year of the law number decides. */
function promulgatedBy({ promulgated, id }: ListedLaw, day: string): boolean {
  const year = yearOfLawId(id);
  return (promulgated ?? String(year)) <= day;
}
