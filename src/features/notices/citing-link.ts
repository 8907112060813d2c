import type { Link } from '../../citations/relations/types.ts';
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';

/** A unit, or one paragraph or item of it. */
export interface CitedPlace {
  unit: Unit;
  paragraph?: number | undefined;
  item?: string | undefined;
}

/** One citation of a place. */
export interface Citing {
  law: { id: string; title: string; num: string };
  /** It stands in the cited law itself. */
  own: boolean;
  link: Link;
  /** Reads the citing unit. */
  open(): { statute: Statute; unit: Unit; passages: readonly Passage[] };
}
