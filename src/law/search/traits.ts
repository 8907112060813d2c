// What ranking knows of a unit without reading it: three 32-bit integers, stored for each revision as one blob.

/** The integers of a unit: the id of its text (0 if it has none), its `numberKey`, and its `Traits` packed. */
export const UNIT_INTS = 3;

export const IN_SUPPL = 1;
/** An article, or the paragraphs of a provision without articles. */
export const IS_RULE = 2;
/** The first unit under its heading, which by custom states the principle. */
export const OPENS_DIVISION = 4;
/** The article in which a law lists its terms. */
export const IS_GLOSSARY = 8;

export interface Traits {
  flags: number;
  /** Word pairs in its caption. */
  captionPairs: number;
  /** Characters of its text. */
  length: number;
}

/** Four bits of flags, six of caption pairs and twenty of length. */
export const packTraits = ({ flags, captionPairs, length }: Traits): number =>
  flags | (Math.min(captionPairs, 0x3f) << 4) | (Math.min(length, 0xfffff) << 10);

export const captionPairsOf = (traits: number): number => (traits >> 4) & 0x3f;

export const lengthOf = (traits: number): number => traits >> 10;

const BRANCH_BITS = 18;

/** An article's `Num` as an integer, 0 for none. It only steers ranking, so two long branch numbers may share a key. */
export function numberKey(num: string): number {
  const base = Number.parseInt(num, 10) || 0;
  let branch = 0;
  for (const char of num.slice(String(base).length + 1)) {
    branch = (branch * 13 + '0123456789_:'.indexOf(char) + 1) % (1 << BRANCH_BITS);
  }
  return (base << BRANCH_BITS) | branch;
}

/** 30 for the key of 30_2. */
export const baseNumberOfKey = (key: number): number => key >> BRANCH_BITS;

export const hasBranch = (key: number): boolean => key % (1 << BRANCH_BITS) !== 0;
