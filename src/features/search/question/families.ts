// An Act and the orders made under it are one family: they share a vocabulary, and a question is about them together.
import { firstEnablers } from '../../../store/graph/enablers.ts';
import { IN_SUPPL } from '../../../store/search/traits.ts';
import { perShelf, type Shelf, type ShelvedLaw } from '../shelf.ts';

export const NO_FAMILY = -1;

/** A family is known by the index of the law at its head. */
export interface Families {
  /** By law. */
  ofLaw: Int32Array;
  /** By place; `NO_FAMILY` in a 附則. */
  at: Int32Array;
  /** By family: the units of its main provisions. */
  sizes: Int32Array;
  total: number;
}

const MAX_CHAIN = 3;

export const familiesOf = perShelf(gather);

function gather({ store, laws, byId, traits }: Shelf): Families {
  const enablers = store.derived(firstEnablers);
  const byTitle = new Map(laws.map((law) => [law.revision.title, law]));

  function headOf(law: ShelvedLaw, steps = 0): ShelvedLaw {
    const act = /^(.+)施行(?:令|規則)$/.exec(law.revision.title)?.[1];
    const parent = byTitle.get(act ?? '') ?? byId.get(enablers.get(law.law.id) ?? '');
    return parent && steps < MAX_CHAIN ? headOf(parent, steps + 1) : law;
  }

  const ofLaw = Int32Array.from(laws, (law) => headOf(law).index);
  const at = new Int32Array(traits.length).fill(NO_FAMILY);
  const sizes = new Int32Array(laws.length);
  let total = 0;
  for (const { index, first, end } of laws) {
    const family = ofLaw[index] ?? index;
    for (let place = first; place < end; place++) {
      if ((traits[place] ?? 0) & IN_SUPPL) continue;
      at[place] = family;
      sizes[family] = (sizes[family] ?? 0) + 1;
      total++;
    }
  }
  return { ofLaw, at, sizes, total };
}
