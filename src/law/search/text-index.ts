// What ranking asks of an index. Each distinct text has an id, and ids always come in ascending order.
import type { Unit } from '../statute.ts';
import type { Steps } from '../steps.ts';

/** Each list of `all` must have a term that occurs, and no term of `none` may. Terms are folded and not empty. */
export interface Condition {
  all: readonly (readonly string[])[];
  none: readonly string[];
}

/** A word pair is listed in each of these fields whose count it reaches, and is then taken to occur `typical` times. */
export const REPEAT_FIELDS = [
  { field: 'twice', from: 2, typical: 2.4 },
  { field: 'often', from: 4, typical: 5.5 },
  { field: 'throughout', from: 10, typical: 18 },
] as const;

/**
 * Only texts of a main provision have fields. `caption` and `heading` hold their pairs of characters, and `name` holds
 * the caption and the nearest heading as wholes.
 */
export type SearchField = 'caption' | 'heading' | 'name' | (typeof REPEAT_FIELDS)[number]['field'];

export interface TextIndex {
  matching(condition: Condition): Steps<number[]>;
  /** The texts whose `field` has every one of `words`. */
  withField(field: SearchField, words: readonly string[]): number[];
  /** Stops counting at `limit`. */
  countWithField(field: SearchField, word: string, limit: number): number;
  /** For each of `terms` that an article of a main provision defines, the texts that do. */
  defining(terms: readonly string[]): Map<string, number[]>;
  /** The highest id. */
  textCount(): number;
}

/** Longer defined terms are phrases that nobody types, and are not indexed. */
export const MAX_TERM_CHARS = 16;

/** An appendix is found by its title too. */
export const searchedCaption = (unit: Unit): string =>
  unit.kind === 'appendix' ? unit.title + unit.caption : unit.caption;
