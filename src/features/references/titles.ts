import { knownNames } from '../../citations/known-names.ts';
import type { KnownNames } from '../../citations/types.ts';
import { titleNames } from '../../law/titles.ts';
import type { LawSource } from '../../source/law-source.ts';
import type { Store } from '../../store/store.ts';

/** The titles of the stored laws, former ones included. */
export const storedTitles = (lawSource: LawSource): KnownNames | undefined => lawSource.store()?.derived(indexTitles);

function indexTitles(store: Store): KnownNames {
  const titles = [...store.laws().values()].flatMap((law) => [law, ...law.otherTitles]);
  return knownNames(titles.flatMap(({ title }) => titleNames(title)));
}
