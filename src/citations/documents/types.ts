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
  /** An amending law, whose 附則 is printed with the laws that it amends. `name` has its year, if one is written. */
  isAmending?: boolean;
}

/**
 * - `own`: the document's own article
 * - `no_law`: its law is left to the reader
 * - `other_text`: a circular, treaty, by-law, contract or the like
 * - `other_version`: 旧法, 改正前の…, or an amending law
 */
export type Unchecked = 'own' | 'no_law' | 'other_text' | 'case_law' | 'other_version';

/**
 * Why a citation that fails is not held against the document.
 * - `own`: its law is taken from the words before it, but the document has an article of this number too
 * - `inferred`: its law is taken from an earlier line
 */
export type Excuse = 'own' | 'inferred';

/** What a reference to the document's own article gets wrong. */
export interface OwnFault {
  kind: 'article' | 'paragraph' | 'caption' | 'topic' | 'next';
  /** The word by which the sentence names the article. */
  topic?: string;
  /** The article that has the caption given. */
  bearer?: string | undefined;
  isSure?: boolean;
}

/** The rest of a citation's sentence, as far as the citations on either side. */
export interface Around {
  before: string;
  after: string;
}

export interface LawMentioned {
  start: number;
  end: number;
  law: NamedLaw;
}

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
  excuse?: Excuse | undefined;
  /** It is one of a list or range, so the words around it may be about another. */
  isListed?: boolean;
  /** Where the range that it ends begins. */
  rangeFrom?: Address | undefined;
  around?: Around;
  /** Citations of one paragraph have the same. */
  passage?: number;
  ownFault?: OwnFault;
}
