// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';
import type * as notices from './notices.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 条。30、57の2、30条2項1号、715条1項ただし書、前文 */
  article?: string | number;
  /** 項 */
  paragraph?: number;
  /** 号、別表の行。8、8の2。項が複数ある条では paragraph も必要 */
  item?: number | string;
  /** 号の細分。イ、ロ(1)(i) */
  subitem?: string;
  /** 別表・様式の名前。別表第一の二 */
  appendix?: string;
  /** 附則の番号（get_toc の index）。省くと本則 */
  suppl_index?: number;
  /** 附則を改正法の法令番号か「制定時」で指す */
  suppl?: string;
  /** json は e-Gov の構造、toc は目次 */
  format: "markdown" | "json" | "toc";
  /** 括弧書きを注に移し、金額を算用数字にする（加工済み） */
  reading_aid?: boolean;
  /** 現に効く一般的な読み替えを当てはめ（加工済み）、対象や期間の限られた特例を時系列で添える */
  as_applied?: boolean;
  /** 長い本文の続き */
  page?: number;
  /** 続き（next_actions の値） */
  cursor?: string;
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** What was returned; `toc` also when no place was named */
  format: "markdown" | "json" | "toc";
  /** The text or the contents, unless `format` is `json` */
  markdown?: string;
  /** With `json` */
  data?: ProvisionData;
  /** True when `reading_aid` or `as_applied` changed the wording */
  processed?: boolean;
  /** With `as_applied`: the rules that were applied, and those that were not */
  as_applied?: AsApplied;
  /** Where the text came from */
  meta: common_errors.Meta;
  /** The public page of this very revision */
  permalink?: string;
  /** The headings above the article, joined by spaces */
  chapter_path?: string;
  /** For an item or sub-item, the sentences above it, from its paragraph down. One that ends in … is shortened */
  lead_in?: string[];
  /** What overrides the text or puts it in doubt */
  notices: common_errors.Notice[];
  /** What was and was not checked for them. Absent from the contents */
  notice_coverage?: notices.NoticeCoverage;
  /** Present when more follows */
  truncated_by?: "size";
  /** The call that continues, or that reads the rest of a law without articles or of a row's appendix */
  next_actions?: common_errors.NextAction[];
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
};

export type ProvisionData = {
  /** As e-Gov numbers it: `57_2`. Null for what is not an article */
  article_num: string | null;
  /** As passed, or the paragraph that was implied */
  paragraph_num: number | null;
  /** As passed */
  item_num: number | string | null;
  /** Null in the main provision */
  suppl_index: number | null;
  /** The words of a 本文, ただし書, 前段, 後段 or 柱書. `node` is then all that they stand in. One that ends in … is shortened */
  sentence?: string;
  /** On a later page: how many levels of `node`, down through first children, began on an earlier one */
  continued?: number;
  /** e-Gov's subtree, or one page of it. For a table's row, the table with its column heads and that row alone */
  node: Element;
};

export type AsApplied = {
  /** The day for which rules were judged */
  day: string;
  /** Whether the text was altered, and what was not looked at */
  note: string;
  /** The running, general rules that altered the text, in the order applied */
  applied: AppliedRule[];
  /** Rules for a narrower group or another period, by subject. Those that still run or are yet to start come first */
  variants: Variant[];
  /** How many more variants there are, among them those that ended over ten years before */
  more: number;
  /** Lists every overriding rule, when `more` is not 0 */
  call?: common_errors.NextAction;
};

export type Variant = {
  /** Whom or what it is for, in the words of the rule or its caption. Absent when it is for everyone, or cannot be told */
  applies_to?: string;
  /** In order of time */
  rules: AppliedRule[];
  /** Says that nothing follows, when the last rule has a last day */
  afterwards?: string;
};

export type AppliedRule = {
  /** Where the rule stands */
  source: string;
  /** On `day` */
  state: "running" | "upcoming" | "ended" | "unknown";
  /** Its first day, when known */
  from?: string;
  /** Its last day, when known */
  until?: string;
  /** What the dates test, in the rule's words */
  event?: string;
  /** The words that it replaces in this place */
  replaces?: Replacement[];
  /** Its deciding words, when it replaces none here */
  quote?: string;
  /** Why a running, general rule was left out */
  not_applied?: string;
  /** Reads the rule */
  call: common_errors.NextAction;
};

export type Replacement = {
  /** The printed words. A long quotation ends in … */
  from: string;
  /** What they are read as */
  to: string;
};

export type Element = {
  /** An element of e-Gov's law XML */
  tag: string;
  /** Its attributes */
  attr: { [key: string]: string };
  /** In order */
  children: (Element | string)[];
};

export const errors = {
  unreadableArticle: (p: { value: string | number }): Failure => ({
    code: 'INVALID_ARTICLE_NUM',
    error: `条番号として読めません: ${p.value}`,
    hint: `30、30の2、第30条の2、第三十条の二のように書いてください。枝番は「の」でつなぎます`,
    retryable: false,
  }),
  unreadableItem: (p: { value: string | number }): Failure => ({
    code: 'INVALID_ARTICLE_NUM',
    error: `号番号として読めません: ${p.value}`,
    hint: `8、8の2、第8号の2、八の二のように書いてください`,
    retryable: false,
  }),
  unreadableSubitem: (p: { value: string | number }): Failure => ({
    code: 'INVALID_ARTICLE_NUM',
    error: `号の細分として読めません: ${p.value}`,
    hint: `イ、ロ(1)、ロ(1)(i) のように書いてください`,
    retryable: false,
  }),
  unreadableSuppl: (p: { value: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `附則の指定として読めません: ${p.value}`,
    hint: `平成28年法律第15号のような改正法の法令番号か、「制定時」を渡してください`,
    retryable: false,
  }),
  contradiction: (p: { one: string | number; other: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.one} と ${p.other} の指定が両立しません`,
    hint: `どちらかを直すか、外してください`,
    retryable: false,
  }),
  jsonNeedsArticle: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `format が json のときは article が必要です`,
    hint: `目次は format: "toc" か get_toc で取れます`,
    retryable: false,
  }),
  articleNeeded: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `どの条かを article で指定してください`,
    hint: `条をまとめて読むときは get_law_range を使います`,
    retryable: false,
  }),
  paragraphNeeded: (p: { place: string | number; count: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.place}は項が ${p.count} 個あるため、item（号番号）を指定するときは paragraph（項番号）も指定してください`,
    hint: `その号を持つ項があれば next_actions に並べています`,
    retryable: false,
  }),
  paragraphOfPartNeeded: (p: { place: string | number; count: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.place}は項が ${p.count} 個あるため、どの項の文かを paragraph（項番号）で指定してください`,
    hint: `当てはまる項を next_actions に並べています`,
    retryable: false,
  }),
  severalRows: (p: { place: string | number; row: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.place}には${p.row}に当たる行が複数あります`,
    hint: `表や区分ごとに番号が振り直されています。item を省いて全体を読み、確かめてください`,
    retryable: false,
  }),
  itemNeeded: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `subitem を指定するときは item（号番号）も指定してください`,
    hint: `イ・ロ・ハは号の下にあります。号が分からなければ subitem を省いてください`,
    retryable: false,
  }),
  severalSuppl: (p: { suppl: string | number; indexes: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.suppl}の附則が複数あります`,
    hint: `suppl_index で選んでください: ${p.indexes}`,
    retryable: false,
  }),
  severalAppendices: (p: { name: string | number; count: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.name}に当たるものが ${p.count} 件あります`,
    hint: `get_toc の appendices にある appendix の値で選んでください`,
    retryable: false,
  }),
  articleNotFound: (p: { place: string | number; title: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `条文が見つかりません: ${p.place} in ${p.title}`,
    hint: `法令名・条番号を確認してください。format: "toc" で目次を確認できます`,
    retryable: false,
  }),
  articleDeleted: (p: { title: string | number; place: string | number; span: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `${p.title} ${p.place}は削除されています（${p.span}）`,
    hint: `削除される前の条文は、at に当時の日付を渡すと読めます（2017-04-01 以降）`,
    retryable: false,
  }),
  articleOnlyInSuppl: (p: { place: string | number; title: string | number; list: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `条文が見つかりません: ${p.place} in ${p.title}`,
    hint: `本則にはなく、次の附則にあります。suppl_index で指してください: ${p.list}`,
    retryable: false,
  }),
  articleNumberedOn: (p: { place: string | number; title: string | number; list: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `条文が見つかりません: ${p.place} in ${p.title}`,
    hint: `この法令は本則に続けて附則の条に番号を振っており、この条は ${p.list} にあります。suppl_index で指してください`,
    retryable: false,
  }),
  articleInOtherSuppl: (p: { place: string | number; title: string | number; list: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `条文が見つかりません: ${p.place} in ${p.title}`,
    hint: `制定時の附則にはなく、次の改正法の附則にあります（新しい順）。suppl_index で指してください: ${p.list}`,
    retryable: false,
  }),
  noArticlesThere: (p: { place: string | number; title: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `条文が見つかりません: ${p.place} in ${p.title}`,
    hint: `ここは条に分かれておらず、項だけでできています。article を省き、paragraph で指してください`,
    retryable: false,
  }),
  paragraphNotFound: (p: { place: string | number; title: string | number; count: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `項が見つかりません: ${p.place} in ${p.title}`,
    hint: `項番号は 1 始まりで、項は ${p.count} 個です。paragraph を省くと全体を返します`,
    retryable: false,
  }),
  itemNotFound: (p: { place: string | number; title: string | number; count: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `号が見つかりません: ${p.place} in ${p.title}`,
    hint: `ここにある号は ${p.count} 個です。item を省くと項の全体を返します`,
    retryable: false,
  }),
  rowNotFound: (p: { place: string | number; title: string | number; list: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `号が見つかりません: ${p.place} in ${p.title}`,
    hint: `item に渡せる番号: ${p.list}`,
    retryable: false,
  }),
  noNumberedRows: (p: { title: string | number; place: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `${p.title} ${p.place}からは、号の番号で行を選べません`,
    hint: `番号の付いた行を読み取れませんでした。item を省いて全体を読み、確かめてください`,
    retryable: false,
  }),
  noProviso: (p: { title: string | number; place: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `${p.title} ${p.place}にただし書はありません`,
    hint: `「ただし書」を省いて全体を読み、項や号の番号と時点（at）を確認してください`,
    retryable: false,
  }),
  subitemNotFound: (p: { title: string | number; place: string | number; subitem: string | number; list: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `${p.title} ${p.place}に ${p.subitem} はありません`,
    hint: `subitem に渡せる細分: ${p.list}`,
    retryable: false,
  }),
  noSuchSuppl: (p: { title: string | number; suppl: string | number; count: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.title}に${p.suppl}はありません`,
    hint: `附則は ${p.count} 本です（suppl_index は 1〜${p.count}）`,
    retryable: false,
  }),
  noSupplAtAll: (p: { title: string | number; suppl: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.title}に${p.suppl}はありません`,
    hint: `この法令には附則がありません。構成は get_toc で確認できます`,
    retryable: false,
  }),
  noSupplOfLaw: (p: { title: string | number; suppl: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.title}に${p.suppl}の附則はありません`,
    hint: `附則の一覧は get_toc で確認できます`,
    retryable: false,
  }),
  noFrontMatter: (p: { title: string | number; part: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.title}に${p.part}はありません`,
    hint: `get_toc の front_matter で確認できます`,
    retryable: false,
  }),
  appendixNotFound: (p: { title: string | number; name: string | number; list: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.title}に${p.name}はありません`,
    hint: `appendix に渡せる別表・様式: ${p.list}`,
    retryable: false,
  }),
};

export const messages = {
  none: (): string => `なし`,
  seeContents: (): string => `目次を確認して正しい条番号を特定できます`,
  seeSupplList: (): string => `附則の一覧と番号を確認できます`,
  seeAppendixList: (): string => `別表・様式の一覧を確認できます`,
  readAs: (p: { article: string | number }): string => `${p.article} のことであれば、この呼び出しで読めます`,
  readInSuppl: (p: { suppl: string | number }): string => `${p.suppl} の条を読めます`,
  readWholeSuppl: (): string => `この附則の全体を読めます`,
  readParagraphs: (): string => `本則の項をそのまま読めます`,
  paragraphHasItem: (p: { paragraph: string | number; item: string | number }): string => `第${p.paragraph}項に${p.item}があります`,
  readWhole: (p: { place: string | number }): string => `${p.place}の全体を読めます`,
  wholeText: (p: { place: string | number }): string => `**${p.place}の全文**`,
  readRest: (): string => `附則や別表も含めて全体を読めます`,
  nextPage: (): string => `続きを読めます`,
  cut: (p: { count: string | number; page: string | number; next: string | number }): string => `長いため途中までです（${p.count} ページ中 ${p.page} ページ目）。続きは page: ${p.next}`,
  lastPage: (p: { count: string | number; page: string | number }): string => `${p.count} ページ中 ${p.page} ページ目（最後）です`,
  processed: (): string => `【加工済み】長い括弧書きを注に移し、金額と割合を算用数字にしています。引用には原文を使ってください。`,
  altered: (p: { day: string | number }): string => `【加工済み】${p.day} に効力のある一般的な読み替えを当てはめ、替えた字句を【】で示しています。引用には原文を使ってください。`,
  unaltered: (p: { day: string | number }): string => `${p.day} に当てはめた一般的な読み替えはなく、本文は原文のままです。`,
  someLeftOut: (p: { sources: string | number }): string => `効力のある一般的な読み替えのうち、当てはめられなかったものがあります: ${p.sources}。`,
  variantsApart: (): string => `対象や期間が限られる特例と、全員に当てはまると確かめられない特例は、本文に当てはめず別に挙げています。`,
  ownLawOnly: (): string => `他の法令による読み替えは調べていません。`,
  afterwards: (p: { day: string | number }): string => `${p.day} より後について、この特例を続ける規定は見つかりません`,
  notApplied: (): string => `読み替える字句が本文にそのまま見つからないか、どの箇所を指すか定まらないか、他の読み替えと重なるため、当てはめていません`,
  listOverriding: (): string => `この条の特例をすべて一覧できます`,
};
