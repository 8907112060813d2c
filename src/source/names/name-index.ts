// The one index by which a law's name is found in running text.
import { lazy } from '../../cache.ts';
import { knownNames } from '../../citations/known-names.ts';
import type { KnownNames } from '../../citations/types.ts';
import { titleNames } from '../../law/titles.ts';
import type { Store } from '../../store/store.ts';
import type { LawSource } from '../law-source.ts';
import { allEntries, isPlainWord, namesOf } from './dictionary.ts';

/** Each view holds the one before it. */
export interface LawNameIndex {
  /** As statutes cite: the titles of the stored laws, former ones included. */
  titles: KnownNames;
  /** As people write: also short names, with 施行令 or 施行規則 after them. */
  names: KnownNames;
  /** Also short names that are ordinary words (会社), which mean a law only before an article number. */
  beforeNumber: KnownNames;
}

export const knownLawNames = (lawSource: LawSource): LawNameIndex =>
  lawSource.store()?.derived(buildIndex) ?? dictionaryNames();

/** Without the stored titles, which take longest to index. */
export const dictionaryNames = lazy(() => buildIndex(undefined));

function buildIndex(store: Store | undefined): LawNameIndex {
  const laws = [...(store?.laws().values() ?? [])];
  const titles = laws.flatMap((law) => [law, ...law.otherTitles]).flatMap(({ title }) => titleNames(title));
  const short = [...allEntries().flatMap(namesOf), ...laws.flatMap(({ abbrevs }) => abbrevs)].flatMap((name) =>
    /法律?$/.test(name) ? [name, `${name}施行令`, `${name}施行規則`] : [name],
  );
  const stored = knownNames(titles);
  const names = knownNames(
    short.filter((name) => !isPlainWord(name)),
    stored,
  );
  return { titles: stored, names, beforeNumber: knownNames(short.filter(isPlainWord), names) };
}
