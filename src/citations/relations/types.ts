import type { Target } from '../types.ts';

export type Relation =
  'penalty' | 'reread' | 'exception' | 'mutatis_mutandis' | 'implementation' | 'transitional' | 'citation';

/**
 * - `overrides`: the cited provision does not hold as printed, for some people or for some time
 * - `borrows`: its words are changed only where it is applied to something else (準用)
 */
export type Effect = 'overrides' | 'borrows';

/** How long a rule matters. */
export interface Validity {
  /**
   * - `standing`: no end (当分の間)
   * - `period`: it runs for a time that it states
   * - `cutover`: it divides cases into before and after a change, and fades as the older ones die out
   */
  kind: 'standing' | 'period' | 'cutover';
  /** The last day on which it matters, estimated generously unless the rule states it. */
  until: string | undefined;
}

/** A citation as an edge of the graph. */
export interface Link {
  /** Where the citing words stand: indexes of the unit, its provision and the passage, then offsets. */
  unit: number;
  provision: number;
  paragraph: number | undefined;
  passage: number;
  start: number;
  end: number;
  relation: Relation;
  target: Target;
  /** The caption that a 附則 prints after its citation of another law, which shows whether the number has moved. */
  caption: string | undefined;
  /** Set when the citation changes how its target applies. */
  override: OverrideEffect | undefined;
}

export interface OverrideEffect extends Validity {
  effect: Effect;
  /** The amending law in whose 附則 the rule stands. */
  amendLawNum: string | undefined;
}

/** One 「A」とあるのは「B」. */
export interface WordSubstitution {
  places: Target[];
  from: string;
  /** Undefined when the clause describes the replacement instead of quoting it. */
  to: string | undefined;
}
