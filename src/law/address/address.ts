import type { DivisionTag, Unit } from '../statute.ts';

/** Names the 附則 with which a law was enacted, as the `suppl` argument does. */
export const ORIGINAL = '制定時';

/** The levels below an article or appendix. */
export interface InnerLevels {
  /** Absent when a citation leaves it out, as it does for an article of one paragraph. */
  paragraph?: number | undefined;
  /** `Num` form: 8_2. In an appendix, a numbered item or table row. */
  item?: string | undefined;
  /** Titles from the top down: イ, （１）. */
  subitems?: readonly string[] | undefined;
  /** Words for less than a level: 本文, ただし書, 前段, 柱書, 各号, の表. */
  part?: string | undefined;
}

/** A place in a law as an argument, a statute or a document writes it. Empty for the law as a whole. */
export interface Address extends InnerLevels {
  /** Which 附則: its index, `ORIGINAL`, or the number of the amending law. Absent in the main provision. */
  suppl?: number | string | undefined;
  front?: 'preamble' | 'enactment' | undefined;
  /** From the top down. Upper levels may be left out. */
  divisions?: readonly { tag: DivisionTag; num: string }[] | undefined;
  /** A printed name (別表第一の二) or a position (#3). */
  appendix?: string | undefined;
  /** `Num` form: 30_2. */
  article?: string | undefined;
}

/** Where an address leads in one revision, with the numbers and titles that the revision prints. */
export interface Place extends InnerLevels {
  unit: Unit;
}

/** The index of an address's provision, once its 附則 has been looked up; 0 for the main one. */
export const provisionIndex = ({ suppl }: Address): number => (typeof suppl === 'number' ? suppl : 0);

export const FRONT_NAMES = { preamble: '前文', enactment: '制定文' } as const;

export function unitAddress({ kind, provision, num, title }: Unit): Address {
  const suppl = provision || undefined;
  if (kind === 'article') return { suppl, article: num };
  if (kind === 'appendix') return { suppl, appendix: title || '別表' };
  return kind === 'preamble' || kind === 'enactment' ? { front: kind } : { suppl };
}
