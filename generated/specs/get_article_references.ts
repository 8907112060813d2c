// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 条。57の2、附則第5条、別表第一 */
  article: string | number;
  /** 項 */
  paragraph?: number;
  /** 附則の番号 */
  suppl_index?: number;
  /** 委任だけを返す */
  delegations_only?: boolean;
  /** 続きの位置（next_offset） */
  offset: number;
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** The law and the place that were read */
  meta: ReferencesMeta;
  /** In text order */
  references: Reference[];
  /** Citations in the place; a range counts once. 0 with `delegations_only` */
  total: number;
  /** Present when the list is cut */
  next_offset?: number;
  /** One for each wording, on the first page only */
  delegations: DelegationEntry[];
  /** How far the answer can be trusted */
  coverage: ReferenceCoverage;
  /** About the revision that was read */
  notices?: common_errors.Notice[];
  /** Calls that read what was found */
  next_actions: common_errors.NextAction[];
};

export type ReferencesMeta = {
  /** e-Gov's id for the law */
  law_id: string;
  /** Its title in the revision read */
  title: string;
  /** Its law number */
  law_num: string;
  /** When e-Gov last vouched for this text, in ISO 8601 UTC */
  retrieved_at: string;
  /** The law's public page */
  url: string;
  /** The `at` that was passed */
  at: string | null;
  /** The revision read; null only from a tool that read none */
  revision_id: string | null;
  /** The day on which that revision took effect */
  enforcement_date: string | null;
  /** Where the text came from */
  source: "egov" | "store";
  /** Whether e-Gov said, within the last hour, that this is the revision for that day. e-Gov itself can lag behind the official gazette */
  confirmed: boolean;
  /** As `get_law` takes it */
  article: string;
  /** Null for the whole article */
  paragraph: number | null;
  /** The 附則 that was read */
  suppl_index?: number;
};

export type Reference = {
  /** Of another law, of this one, written with 前, 次 or 同, or of a 附則 */
  kind: "external" | "internal" | "relative" | "suppl";
  /** The words as written */
  raw: string;
  /** The law's title, or its name in the text if it was not found */
  law_name?: string;
  /** Its number */
  law_num?: string;
  /** Its id */
  law_id?: string;
  /** 30の3 */
  article?: string;
  paragraph?: number;
  item?: string;
  /** The `raw` from which a lone 項 or 号 took its article */
  article_from?: string;
  /** Whether an external citation's law was found by name. False for `relative` and `suppl`, which name none */
  resolved?: boolean;
  /** Where in the article it stands: `第2項第1号` */
  in?: string;
  /** `found`: the target exists. `deleted`: it reads 削除 */
  status: "found" | "deleted" | "not_checked" | "unresolved";
  /** Why it is `not_checked` or `unresolved` */
  reason?: ReferenceReason;
  /** Absent when unresolved */
  target?: CitedTarget;
  /** It stands in （…を除く。） */
  excluded?: boolean;
  /** It stands in the quoted words of a 読み替え */
  quoted?: "replaced" | "replacement";
  /** It is the far end of the range before it, which holds the `target` */
  ends_range?: boolean;
};

export type ReferenceReason = "no_antecedent" | "unknown_law" | "ambiguous_law" | "no_such_provision" | "not_printed" | "quoted" | "amendment" | "not_a_statute" | "law_not_found" | "lookup_failed" | "not_stored" | "limit" | "ambiguous_place" | "former_text" | "amending_law";

export type CitedPlace = {
  /** 第2編第3章 */
  division?: string;
  /** 別表第一 */
  appendix?: string;
  /** For a division of this law, its first article */
  article?: string;
  paragraph?: number;
  item?: string;
  /** イ（１） */
  subitem?: string;
};

export type CitedSpan = {
  /** 第2編第3章 */
  division?: string;
  /** 別表第一 */
  appendix?: string;
  /** For a division of this law, its first article */
  article?: string;
  paragraph?: number;
  item?: string;
  /** イ（１） */
  subitem?: string;
  /** Words that narrow it further: ただし書, 前段, 各号, a row of a table */
  part?: string;
  /** The last place of a range */
  through?: CitedPlace;
};

export type CitedTarget = {
  /** 第2編第3章 */
  division?: string;
  /** 別表第一 */
  appendix?: string;
  /** For a division of this law, its first article */
  article?: string;
  paragraph?: number;
  item?: string;
  /** イ（１） */
  subitem?: string;
  /** Words that narrow it further: ただし書, 前段, 各号, a row of a table */
  part?: string;
  /** The last place of a range */
  through?: CitedPlace;
  /** Absent for the law being read */
  law_id?: string;
  /** Likewise */
  title?: string;
  /** For a law that was not looked up or found */
  law_num?: string;
  /** The text before or after an amendment (旧法, 新法). Its numbers are those of that day */
  version?: "old" | "new";
  /** In a 附則 */
  suppl?: boolean;
  /** Which one */
  suppl_index?: number;
  /** The cited article's caption */
  caption?: string;
  /** Places taken out of it */
  except?: CitedSpan[];
};

export type DelegationEntry = {
  kind: "delegation";
  /** The wording: `財務省令で定める` */
  raw: string;
  /** How often it occurs */
  count: number;
  /** The kind of instrument */
  target: DelegationTarget;
  /** Null when no one order is certain */
  target_law: DelegatedLaw | null;
  /** Each paragraph or item in which it occurs */
  places: DelegationPlace[];
  /** Present when `places` is cut */
  note?: string;
};

export type DelegationTarget = "enforcement_order" | "enforcement_rule" | "commission_rule" | "local_bylaw";

export type DelegatedLaw = {
  /** The same as `target` */
  relation: DelegationTarget;
  law_id: string;
  title: string;
  /** Its public page */
  url: string;
  /** It is the law being read */
  self?: boolean;
};

export type DelegationPlace = {
  /** 第2項第1号 */
  in: string;
  /** Up to five, the likeliest first. Empty when none was found, which does not show that there is none */
  implemented_by: Implementer[];
  /** How many others there are */
  more?: number;
};

export type Implementer = {
  law_id: string;
  title: string;
  suppl_index?: number;
  /** Absent in an order that has only paragraphs */
  article?: string;
  /** The first that repeats the delegation's words, or else that cites the delegating provision */
  paragraph?: number;
  caption?: string;
  /** `wording`: it repeats the delegation's words (法第五条の政令で定める…), and comes first. `citation`: it only cites the provision, and may be about something else. `caption`: it does not cite the provision by its present number, and its caption or words are what is delegated. `catch_all`: the delegation is of 必要な事項 or of what another paragraph speaks of, and it is about a provision that this rounds off. `enacting_statement`: a whole order says that it is made under the provision, or is made under the Act for this very matter */
  basis: "wording" | "citation" | "caption" | "catch_all" | "enacting_statement";
  /** The words from that citation on */
  quote: string;
  /** Where the wording occurs more than once in the place: the occurrence that this answers, with the words beside it */
  for?: string;
};

export type ReferenceCoverage = {
  /** The text is read by rules */
  method: "regex";
  /** What that can miss */
  note: string;
  /** The lookups that failed or were not made */
  incomplete?: string[];
};

export const messages = {
  coverage: (): string => `条文の文言を規則で読んだ結果で、網羅は保証しません。引用先は status と target を見てください（resolved は法令名で法令を特定したかだけを示します）。決められない引用は推測せず、reason を付けています。implemented_by は委任を受けるとみられる下位法令の条で、basis が wording 以外のものは委任と別の事項の定めかもしれず、空でも定めがないとは限りません`,
  lookupFailed: (p: { name: string | number; code: string | number }): string => `${p.name}を確認できませんでした（${p.code}）。その引用は not_checked です`,
  limitReached: (p: { lookups: number; downloads: number }): string => `e-Gov への照会は 1 回につき法令名 ${p.lookups} 件、本文 ${p.downloads} 件までです。残りは not_checked です。paragraph で絞るか、manage_store でストアを作ってください`,
  ordersUnread: (): string => `下位法令の一部を調べられなかったため、委任先に漏れがあるかもしれません`,
  placesCut: (p: { count: number }): string => `ほかの ${p.count} か所は省きました。paragraph で絞ってください`,
  readOn: (p: { count: number }): string => `残り ${p.count} 件の引用を取得する`,
  readInternal: (): string => `この法令の引用先を読む`,
  readExternal: (): string => `他の法令の引用先を読む`,
  seeContents: (): string => `引用された法令の目次を見る`,
  readImplementation: (): string => `委任を受けた規定を読む`,
  searchOrder: (p: { title: string | number; place: string | number }): string => `${p.title}で${p.place}を引く条を探す（ストアが必要。なければ get_toc で目次から探す）`,
};
