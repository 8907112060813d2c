import type { Address } from '../../law/address/address.ts';

/** A law as a document names it, with nicknames and 同法 already replaced. */
export interface NamedLaw {
  name: string;
  /** For a name whose start is a guess: the words that end with it. */
  leadUp?: string;
  /** The known title that it ends with, if what comes before reads as an adverb: 計算上所得税法. */
  title?: string;
  /** The law number written beside it. */
  num: string | undefined;
  /** If no law has this name, the document is wrong, rather than our reading of where the name begins. */
  isPlainlyStatute: boolean;
}

/**
 * - `no_law`: no law is named, so it is the document's own article or its law is left to the reader
 * - `other_text`: a circular, treaty, by-law, contract or the like
 * - `other_version`: 旧法, 改正前の…, or an amending law
 */
export type Unchecked = 'no_law' | 'other_text' | 'case_law' | 'other_version' | 'division';

/** What the words beside a citation say that it is. */
export interface Claims {
  caption?: string;
  /** The caption may be a remark, so it is wrong only if another article has it. */
  mayBeRemark?: boolean;
  /** The caption may be what practitioners call the article. */
  mayBePopularName?: boolean;
  quotation?: string;
}

export interface DocumentCitation extends Claims {
  /** UTF-16 offsets in the document. */
  start: number;
  end: number;
  law: NamedLaw | Unchecked;
  address: Address;
  /** Its law is taken from the words before it, but the document has an article of this number too. */
  mayBeOwn: boolean;
}
