import type { DivisionTag } from '../../law/statute.ts';

export type Level = DivisionTag | 'appendix' | 'article' | 'paragraph' | 'item' | 'subitem';

/** A deeper level has a higher rank. */
export const RANK: Readonly<Record<Level, number>> = {
  Part: 0,
  Chapter: 1,
  Section: 2,
  Subsection: 3,
  Division: 4,
  appendix: 5,
  article: 5,
  paragraph: 6,
  item: 7,
  subitem: 8,
};

export const isDivisionLevel = (level: Level): level is DivisionTag => RANK[level] < RANK.article;

/** One level of an address as written: 第三十条の二, 前二項, 同号, イ, 別表第一. */
export interface Step {
  readonly level: Level;
  /** A `Num`, or the printed name of a sub-item or appendix. Empty for a relative step. */
  readonly num: string;
  readonly relative: 'previous' | 'next' | 'same' | 'this' | undefined;
  /** 2 for 前二項, Infinity for 前各号, otherwise 1. */
  readonly count: number;
}

/** The words that name a law. */
export interface LawMention {
  /** Unless `known`, its start is a guess: the run of kanji, or a clause that ends in に関する法律 or the like. */
  name: string;
  /** Where the name ends in the text. */
  end: number;
  known: boolean;
  /** The law number beside it, as `lawNumberKey` spells it. */
  num: string | undefined;
}

/** A pair of （） or 「」. One that never closes ends with the text. */
export interface Enclosure {
  kind: 'bracket' | 'quote';
  /** The offsets of the two marks. */
  start: number;
  end: number;
  outer: Enclosure | undefined;
  /** The phrase that a bracket directly follows; for a quote, the phrase before the latest 中. */
  host: Phrase | undefined;
  /** The outermost quote that closed last before it. */
  before: Enclosure | undefined;
}

/** The levels of one address, as the grammar reads them. */
export interface WrittenAddress {
  steps: Step[];
  /** ただし書, 前段, 各号, or a place in a table that is no address, as written. */
  part: string | undefined;
  /** It ends inside a table, whose 項 and 号 are rows. */
  inTable: boolean;
  end: number;
}

/** A law's name, an address, or both. Each end of a range and each member of a list is a phrase. */
export interface Phrase extends WrittenAddress {
  start: number;
  /** Past the brackets and the まで that follow it. */
  after: number;
  law: LawMention | undefined;
  suppl: boolean;
  /** It numbers a form, a row or a resolution: 様式第一号, 表第五条の項. */
  numbersOther: boolean;
  /** The phrase before it in a list or range. */
  previous: Phrase | undefined;
  next: Phrase | undefined;
  /** It ends the range that `previous` opens. */
  endsRange: boolean;
  /** The innermost enclosure around it, and the outermost quote. */
  within: Enclosure | undefined;
  quote: Enclosure | undefined;
}
