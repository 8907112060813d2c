import type { Address } from '../law/address/address.ts';
import type { Passage, Position } from '../law/passages.ts';
import type { Unit } from '../law/statute.ts';

/** Reads one statute. Making one costs nothing; what it learns about the law is worked out on demand and kept. */
export interface StatuteReader {
  /** Pass `passages` (from `passagesOf`) when they are at hand. */
  read(unit: Unit, passages?: readonly Passage[]): UnitReferences;
  /** Without the delegations. */
  citations(unit: Unit, passages: readonly Passage[]): Citation[];
}

export interface UnitReferences {
  /** In text order. */
  citations: Citation[];
  delegations: Delegation[];
}

/** Titles of laws, for telling where a name starts in running text. */
export interface KnownNames {
  /** The length of the longest known name that ends just before `end`, or 0. */
  lengthBefore(text: string, end: number): number;
}

/** A stretch of one passage. */
export interface Span extends Position {
  /** Index into the unit's passages. */
  passage: number;
  /** Offsets into that passage's `text`. */
  start: number;
  end: number;
  raw: string;
}

/** One member of a list, or one whole range. */
export interface Citation extends Span {
  /** How it is written: after a law's name, by number alone, or with 前, 次 or 同. */
  form: 'named' | 'numbered' | 'relative';
  /** Exactly one of `target` and `unresolved` is set. A target in the citing law exists; others are unchecked. */
  target: Target | undefined;
  unresolved: UnresolvedReason | undefined;
  /** What the words say, as far as they could be read, when `unresolved` is set. Its law may have no name. */
  sought: Target | undefined;
  /** Index of the citation before it in a list (及び, 又は, 、…). */
  joinedTo: number | undefined;
  /** It stands in brackets that take it out of another citation: （第三項を除く。）. */
  excluded: boolean;
  /** It stands in 「」 or a table cell of a 読み替え: in the words replaced, or in their replacement. */
  quoted: 'replaced' | 'replacement' | undefined;
}

/**
 * - `self`: the citing law
 * - `other`: at least one of `title` and `num` is set; `num` is spelt as `lawNumberKey` spells it
 * - `amending`: the main provision of the law whose 附則 is being read, which consolidated texts do not print
 */
export type LawPointer =
  | { kind: 'self' }
  | { kind: 'other'; title: string | undefined; num: string | undefined }
  | { kind: 'amending'; num: string };

/**
 * What a statute's citation points at. `suppl` is an index in the citing law. In another law it is `ORIGINAL`, whose
 * 附則 the laws that it amended print under its number. A division of the citing law also gets the `article` and
 * `through` of the articles under it.
 */
export interface Target extends Address {
  law: LawPointer;
  /** `old`: the text before an amendment or repeal (旧法), whose numbers may differ now. `new`: as amended (新法). */
  version?: 'old' | 'new' | undefined;
  /** The last place of a range (から…まで, 前二項, 前各号), as a full address. */
  through?: Address | undefined;
  /** Places taken out by （…を除く。）, each whole. */
  except?: Target[] | undefined;
}

/**
 * - `no_antecedent`: 同条, 前項 or the like, with nothing to refer to
 * - `unknown_law`: a name that the text does not define and that cannot be a title
 * - `ambiguous_law`: a bare number that could belong to either of two laws
 * - `no_such_provision`: the law has no such place
 * - `not_printed`: in a 附則 that is printed only in part (抄)
 * - `quoted`: in quoted words whose home cannot be told
 * - `amendment`: in an instruction to amend another law
 * - `not_a_statute`: in a treaty, 条例, 告示, contract or form
 */
export type UnresolvedReason =
  | 'no_antecedent'
  | 'unknown_law'
  | 'ambiguous_law'
  | 'no_such_provision'
  | 'not_printed'
  | 'quoted'
  | 'amendment'
  | 'not_a_statute';

/** 政令で定める, 厚生労働省令で定める, 条例で定める… */
export interface Delegation extends Span {
  instrument: 'cabinet_order' | 'ordinance' | 'rule' | 'bylaw';
  /** As written, one for each issuer of a joint ordinance: 内閣府令, 環境省令. */
  issuers: string[];
}

/** Where a definition holds. */
export interface Scope {
  /** As written: この法律, この章, 以下この条, 以下; empty when the text states none. */
  words: string;
  /** From the definition to the end of its provision (以下), in the whole law, or in `places` only. */
  reach: 'onward' | 'law' | 'places';
  places: Target[];
  /** Taken out of a wider reach: この法律（第五章を除く。）. */
  except?: Target[];
}

/** 「X」とは…をいう, 「X」には…を含む, an item of a list of terms, or （以下「X」という。）. */
export interface Definition extends Position {
  term: string;
  style: 'sentence' | 'inclusion' | 'item' | 'bracket';
  unit: Unit;
  passage: number;
  /** The defining words. */
  text: string;
  scope: Scope;
}
