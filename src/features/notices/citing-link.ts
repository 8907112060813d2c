import type { Unit } from '../../law/statute.ts';

export type { Citing } from '../../source/links.ts';

/** A unit, or one paragraph or item of it. */
export interface CitedPlace {
  unit: Unit;
  paragraph?: number | undefined;
  item?: string | undefined;
}
