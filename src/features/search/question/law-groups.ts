// An Act and the orders made under it form a group: they share a vocabulary, and a question is about them together.
import { memoize } from '../../../cache.ts';
import { splitOrderName } from '../../../law/order-names.ts';
import type { SearchSnapshot, SnapshotLaw } from '../snapshot.ts';

/** A group is numbered by the index of the law at its head. */
export interface LawGroups {
  byLaw: Int32Array;
  /** By group: the rows of its main provisions that are in force. */
  sizes: Int32Array;
  totalSize: number;
}

/** Ends the climb where enacting statements name each other. */
const MAX_DEPTH = 3;

export const lawGroups = memoize(({ laws, byId }: SearchSnapshot): LawGroups => {
  const byTitle = new Map<string, SnapshotLaw>();
  for (const law of byId.values()) if (law.isHigher) byTitle.set(law.title, law);

  function headLaw(law: SnapshotLaw, depth = 0): SnapshotLaw {
    const base = law.type === 'Act' ? undefined : splitOrderName(law.title)?.base;
    const parent = (base && byTitle.get(base)) || byId.get(law.revision.parentId ?? '');
    return parent && depth < MAX_DEPTH ? headLaw(parent, depth + 1) : law;
  }

  const byLaw = new Int32Array(laws.length);
  const sizes = new Int32Array(laws.length);
  let totalSize = 0;
  for (const law of laws) {
    const inForce = byId.get(law.id) ?? law;
    const group = headLaw(inForce).index;
    byLaw[law.index] = group;
    if (inForce !== law) continue;
    sizes[group] = (sizes[group] ?? 0) + law.mainRows;
    totalSize += law.mainRows;
  }
  return { byLaw, sizes, totalSize };
});
