// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 条 */
  article: string | number;
  /** 項 */
  paragraph?: number;
  /** 附則の番号 */
  suppl_index?: number;
  /** 種類 */
  relation?: RelationFilter;
  /** 読み替え後の条文も返す */
  as_read?: boolean;
  /** 続き */
  offset?: number;
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** The place that was asked about */
  target: string;
  /** Citing provisions that pass `relation` */
  total: number;
  /** Citing provisions of each relation, whatever the filter */
  counts: { [key: string]: number };
  /** Up to 20, from `offset` */
  provisions: CitingProvision[];
  /** Every law in the store, or only the law and its own orders */
  scope: "store" | "own_orders";
  /** What was searched and what was not */
  note: string;
  /** What puts the cited law's revision in doubt, and that the article's number has changed hands */
  notices: common_errors.Notice[];
  /** Where the cited law's text came from */
  meta: common_errors.Meta;
  /** The call that continues */
  next_actions?: common_errors.NextAction[];
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
};

export type Relation = "penalty" | "reread" | "exception" | "mutatis_mutandis" | "implementation" | "transitional" | "citation";

export type RelationFilter = "penalty" | "reread" | "exception" | "mutatis_mutandis" | "implementation" | "transitional" | "citation" | "overriding";

export type PenaltyRoute = "cites" | "describes" | "through_act" | "through_order" | "corporate";

export type CitingProvision = {
  /** What the provision does to the target */
  relation: Relation;
  /** The citing law */
  law_id: string;
  /** Its title */
  title: string;
  /** The citing place: 第119条第1項第1号, 附則(51) 第15条第1項 */
  place: string;
  /** The citing article's caption */
  caption?: string;
  /** The amending law in whose 附則 it stands. Its article numbers are those of that time */
  amend_law_num?: string;
  /** With `relation: penalty`, how the clause reaches the target */
  route?: PenaltyRoute;
  /** The provisions of the clause's law that stand between the two, in order */
  via?: string[];
  /** A step of the route rests on like wording, not on a citation */
  inferred?: boolean;
  /** With `relation: penalty`, the punishment in the clause's words */
  sentence?: string;
  /** The citation as written: 第三十二条, 前款, 第十条から第十五条まで. Empty for a penalty that cites nothing */
  cites: string;
  /** The citing sentence; … marks a cut */
  words: string;
  /** For an item or a table row, the sentence that introduces it, such as the penalty */
  lead_in?: string;
  /** True for an overriding rule whose own period has ended */
  expired?: boolean;
  /** With `as_read`, for a 読み替え that substitutes words in the target */
  as_read?: AsRead;
  /** The call that reads it */
  call: common_errors.NextAction;
};

export type AsRead = {
  /** Always true: this is not the text as enacted */
  processed: boolean;
  /** Says so, and explains the marks */
  note: string;
  /** The paragraphs that change, each replacement between 【 and 】 */
  text: string;
  /** The substitutions that were made */
  applied: Substitution[];
  /** Those that could not be, each with a `reason` */
  not_applied: Substitution[];
};

export type Substitution = {
  /** The words replaced; … marks a cut */
  from: string;
  /** Null when the clause describes the replacement instead of quoting it */
  to: string | null;
  /** Why it was not made */
  reason?: string;
};

export const errors = {
  pastTheEnd: (p: { offset: string | number; total: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `offset ${p.offset} は件数（${p.total} 件）を超えています`,
    hint: `offset を省くと先頭から返します`,
    retryable: false,
  }),
};

export const messages = {
  searchedStore: (p: { day: string | number }): string => `この法令と、ストアに ${p.day} 時点の版がある法令を調べました。`,
  searchedOwn: (): string => `ストアが無いか索引を作り直し中のため、この法令と下位法令だけを調べました。他の法令からの引用は含みません。`,
  ordersRead: (p: { titles: string | number }): string => `読んだ下位法令: ${p.titles}。`,
  ordersUnread: (p: { titles: string | number }): string => `読めていない下位法令: ${p.titles}。`,
  ordersUnknown: (): string => `下位法令の一覧を取得できなかったため、漏れがありえます。`,
  formerLeftOut: (p: { count: string | number; day: string | number }): string => `この番号が別の規定だった当時の附則の引用 ${p.count} 件は除きました。at に ${p.day} を指定すると当時の引用を調べられます。`,
  leftOut: (): string => `法令全体や旧法の引用は含みません。種類は前後の文言から機械的に判定しています。条番号を引かない罰則は relation=penalty のときだけ探します。`,
  noPenaltyFound: (): string => `罰則を見つけられませんでした。罰則が無いという意味ではありません。別の言い方で行為を定める罰則、他の法令の罰則、許可の取消し・課徴金・公表などがありえます。`,
  penaltiesNotExhaustive: (): string => `ほかの罰則や、許可の取消し・課徴金などもありえます。`,
  isOffence: (): string => `この条自体が罰則です。刑は get_law で読めます。`,
  penaltyInferred: (): string => `推定（inferred）の項目は文言の類似によるものです。条文を読んで確かめてください。`,
  actsUnread: (p: { titles: string | number }): string => `根拠となる法律を読めていません: ${p.titles}。`,
  actsUnknown: (): string => `根拠となる法律を調べられなかったため、その罰則は含みません。`,
  route_cites: (): string => `この規定を名指しする罰則`,
  route_describes: (): string => `行為の内容から推定`,
  route_through_act: (): string => `根拠の法律の義務を通じて`,
  route_through_order: (): string => `命令に違反したときの罰則`,
  route_corporate: (): string => `両罰規定`,
  steps: (p: { places: string | number }): string => `経由: ${p.places}`,
  inferredStep: (): string => `推定`,
  readPenalty: (): string => `罰則を読む`,
  readPenalClauses: (): string => `この法令の罰則を探して読む`,
  andOthers: (p: { titles: string | number; count: number }): string => `${p.titles} ほか ${p.count} 件`,
  nextPage: (p: { count: number }): string => `続きの ${p.count} 件`,
  processed: (): string => `加工済み: 読み替えを機械的に当てはめた条文で、原文ではありません。【】が読み替えた箇所です`,
  processedCut: (): string => `加工済み: 読み替えを機械的に当てはめた条文で、原文ではありません。【】が読み替えた箇所です。長いため一部を省きました。paragraph で絞れます`,
  wordsNotFound: (): string => `この字句が条文にありません。改正で変わったか、別の読み替えの後の字句です`,
  replacementNotQuoted: (): string => `読み替え後の字句が場合によって変わります`,
};
