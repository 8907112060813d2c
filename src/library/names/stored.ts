// The store's list of laws, as `ListedLaw`s.
import { ERAS, startOfDay } from '../../law/dates.ts';
import { revisionOn } from '../../store/history.ts';
import type { Store } from '../../store/store.ts';
import type { NameMatch, StoredLaw } from '../../store/types.ts';
import type { Library } from '../library.ts';
import { distinct, type ListedLaw } from './law-ref.ts';

export function storedLaw(library: Library, id: string): ListedLaw | undefined {
  const store = library.store();
  const law = store?.law(id);
  return store && law && listedOn(store, law, library.today());
}

/** The laws that have this key as a title, an abbreviation or a number. */
export function storedUnder(library: Library, key: string): Record<NameMatch['kind'], ListedLaw[]> {
  const store = library.store();
  const matches = store?.lawsNamed(key).map(({ kind, law }) => ({ kind, law: listedOn(store, law, library.today()) }));
  const ofKind = (kind: NameMatch['kind']) =>
    distinct((matches ?? []).flatMap((match) => (match.kind === kind ? match.law : [])));
  return { title: ofKind('title'), abbrev: ofKind('abbrev'), number: ofKind('number') };
}

/** Every law, or those promulgated by `at` with their titles then. */
export function storedLaws(library: Library, at?: string): readonly ListedLaw[] {
  const store = library.store();
  if (!store) return [];
  const today = library.today();
  const kept = store.derived(newList);
  if (kept.day !== today)
    Object.assign(kept, { day: today, laws: [...store.laws().values()].map((law) => listedOn(store, law, today)) });
  if (!at) return kept.laws;
  return kept.laws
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

const newList = (): { day: string; laws: ListedLaw[] } => ({ day: '', laws: [] });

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
