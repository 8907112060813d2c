import type { Target } from '../types.ts';

export type Relation =
  'penalty' | 'reread' | 'exception' | 'mutatis_mutandis' | 'implementation' | 'transitional' | 'citation';

/**
 * - `overrides`: the cited provision does not hold as printed, for some people or for some time
 * - `borrows`: its words are changed only where it is applied to something else (準用)
 * - `qualifies`: the sentence limits, deems or exempts, but does not say that it sets the cited provision aside
 * - `special`: no citation: an article of an Act that declares itself special to the cited law
 */
export type Effect = 'overrides' | 'borrows' | 'qualifies' | 'special';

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
  /** The caption that a 附則 prints after its citation of another law, which shows whether the number has moved. For `special`, the citing article's own. */
  caption: string | undefined;
  /** Set when the citation changes how its target applies. */
  override: OverrideEffect | undefined;
}

export interface OverrideEffect {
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
