// The store's list of laws, as `ListedLaw`s.
import { ERAS, startOfDay } from '../../law/dates.ts';
import { revisionOn } from '../../store/history.ts';
import type { Store } from '../../store/store.ts';
import type { NameMatch, StoredLaw } from '../../store/types.ts';
import { Haystack } from '../haystack.ts';
import type { LawSource } from '../law-source.ts';
import { distinct, keysOf, type ListedLaw } from './law-ref.ts';

export function storedLaw(lawSource: LawSource, id: string): ListedLaw | undefined {
  const store = lawSource.store();
  const kept = store?.derived(newHolder).list;
  // The listed object has its keys already.
  if (kept?.day === lawSource.today()) return kept.byId.get(id);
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

export const storedLaws = (lawSource: LawSource): readonly ListedLaw[] => listOf(lawSource)?.laws ?? [];

/** The laws with any of `keys` in a title, an abbreviation, the reading, the number or the id. */
export const storedContaining = (lawSource: LawSource, keys: readonly string[]): ListedLaw[] =>
  listOf(lawSource)?.names.containing(keys) ?? [];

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

interface List {
  day: string;
  laws: ListedLaw[];
  byId: Map<string, ListedLaw>;
  names: Haystack<ListedLaw>;
}

const newHolder = (): { list?: List } => ({});

function listOf(lawSource: LawSource): List | undefined {
  const store = lawSource.store();
  if (!store) return undefined;
  const day = lawSource.today();
  const kept = store.derived(newHolder);
  if (kept.list?.day !== day) {
    const laws = [...store.laws().values()].map((law) => listedOn(store, law, day));
    kept.list = {
      day,
      laws,
      byId: new Map(laws.map((law) => [law.id, law])),
      names: new Haystack(laws, (law) => [...keysOf(law).all, law.kana, law.num, law.id].join(' ')),
    };
  }
  return kept.list;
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
    repeal: (law.repeal?.date ?? '') <= today ? law.repeal : undefined,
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
  const year = (ERAS[Number(id[0]) - 1]?.firstYear ?? 0) + Number(id.slice(1, 3)) - 1;
  return (promulgated ?? String(year)) <= day;
}
