// An Act and the orders made under it form a group: they share a vocabulary, and a question is about them together.
import { memoize } from '../../../cache.ts';
import { splitOrderName } from '../../../law/order-names.ts';
import { lengthOf } from '../../../law/search/traits.ts';
import type { SearchSnapshot, SnapshotLaw } from '../snapshot.ts';

export const NO_GROUP = -1;

/** A group is numbered by the index of the law at its head. */
export interface LawGroups {
  byLaw: Int32Array;
  /** `NO_GROUP` in a 附則. */
  byRow: Int32Array;
  /** By group: the rows of its main provisions. */
  sizes: Int32Array;
  totalSize: number;
  /** By law: the characters of its 附則. */
  supplChars: Int32Array;
}

/** Ends the climb where enacting statements name each other. */
const MAX_DEPTH = 3;

export const lawGroups = memoize((snapshot: SearchSnapshot): LawGroups => {
  const { corpus, laws, byId, traits } = snapshot;
  const parentIds = corpus.parentLaws();
  const byTitle = new Map(laws.map((law) => [law.title, law]));

  function headLaw(law: SnapshotLaw, depth = 0): SnapshotLaw {
    const parent = byTitle.get(splitOrderName(law.title)?.base ?? '') ?? byId.get(parentIds.get(law.id) ?? '');
    return parent && depth < MAX_DEPTH ? headLaw(parent, depth + 1) : law;
  }

  const byLaw = Int32Array.from(laws, (law) => headLaw(law).index);
  const byRow = new Int32Array(traits.length).fill(NO_GROUP);
  const sizes = new Int32Array(laws.length);
  const supplChars = new Int32Array(laws.length);
  for (const { index, first, end } of laws) {
    const group = byLaw[index] ?? index;
    for (let row = first; row < end; row++) {
      if (snapshot.isInSuppl(row)) {
        supplChars[index] = (supplChars[index] ?? 0) + lengthOf(traits[row] ?? 0);
      } else {
        byRow[row] = group;
        sizes[group] = (sizes[group] ?? 0) + 1;
      }
    }
  }
  return { byLaw, byRow, sizes, totalSize: sizes.reduce((sum, size) => sum + size, 0), supplChars };
});
