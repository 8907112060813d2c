// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・法令番号・法令ID */
  laws: string[];
  /** この日より後の改正。既定は今日 */
  at?: string;
  /** この日までの改正 */
  until?: string;
  /** laws と同じ順の、絞り込む条。例: 36条、39条。空は全体 */
  articles?: string[];
  /** 施行令・施行規則も含める */
  orders?: boolean;
  /** 返す改正の数 */
  limit: number;
  /** 読み飛ばす改正の数 */
  offset: number;
  /** rules の続き */
  rules_offset?: number;
};

export type Result = {
  /** The day after which amendments are listed */
  at: string;
  /** The last day listed */
  until: string | null;
  /** Amendments in that span, on all pages */
  total: number;
  /** This page of them */
  amendments: Amendment[];
  /** Whether more follow */
  truncated: boolean;
  /** Transitional and temporary rules that start or end in the span, soonest first. Only with `offset` 0 */
  rules?: RuleChange[];
  /** More than the length of `rules` where a next action continues them */
  rules_total?: number;
  /** Ids of the laws whose text could not be read for such rules */
  rules_unchecked?: string[];
  /** What each of `laws` was taken for. With `articles` or `orders`, and for a command; the list may be cut */
  laws?: CoveredLaw[];
  /** Titles of the laws that were checked and have no amendment and no such rule. Only on the first page; the list may be cut */
  unchanged: string[];
  /** How many such laws there are */
  unchanged_total: number;
  /** The laws that were repealed, or had lapsed, by `at`. They are not in `unchanged`. Only on the first page; the list may be cut */
  repealed?: RepealedLaw[];
  /** Every law that could not be checked */
  failures: LawFailure[];
  /** Whether every history that was read came from e-Gov */
  confirmed: boolean;
  /** When e-Gov last vouched for the oldest of those histories. A later amendment is not listed */
  retrieved_at: string | null;
  /** Says what is cut or unchecked */
  note?: string;
  /** About the laws: repealed, renamed, known only from the store */
  notices?: common_errors.Notice[];
  /** The call that continues */
  next_actions?: common_errors.NextAction[];
};

export type Amendment = {
  /** The day on which it takes effect */
  enforcement_date: string;
  /** The day is not fixed; e-Gov gives the latest that the rule allows, or a placeholder */
  provisional: boolean;
  /** The rule that sets the day */
  date_rule?: string;
  /** `enactment` is a new law's first text */
  kind: "amendment" | "enactment" | "repeal";
  /** The law that changes */
  law_id: string;
  /** Its title on `at` */
  title: string;
  /** The text that results. For a repeal that has no revision, the last text */
  revision_id: string;
  /** Null where a law comes into force in stages, and for a repeal that has no revision */
  amending_law: AmendingLaw | null;
  /** How many revisions of this law take effect on that day, if several */
  same_day?: number;
  /** What it touches, main provision first. Absent for an enactment or repeal, and on an `error` */
  changes?: Touched[];
  /** More than the length of `changes` where that is cut */
  changes_total?: number;
  /** How many of all its changes are of each `ChangeClass` */
  classes?: { [key: string]: number };
  /** Why `changes` is missing, or may hold more than this amendment does */
  caution?: string;
  /** Why `changes` could not be worked out */
  error?: TextFailure;
  /** The `compare_law` call that shows the words */
  call?: common_errors.NextAction;
};

export type AmendingLaw = {
  law_id: string;
  law_num: string | null;
  title: string | null;
};

export type Touched = {
  /** As in `compare_law` */
  change: "added" | "deleted" | "reworded" | "moved" | "moved_reworded";
  /** Its place before this amendment */
  from: string | null;
  /** Its place after it */
  to: string | null;
  /** Its caption */
  caption?: string;
  /** The pairing is a guess */
  uncertain?: boolean;
  /** It is a division's heading, or a 附則 that comes or goes whole */
  part?: "heading" | "suppl";
  /** The number of the amending law in whose 附則 it stands */
  suppl?: string;
  /** Read from the changed words by rule */
  class: ChangeClass;
  /** The words that decide the class. Absent where only its number changes */
  evidence?: string;
  /** The `articles` that it bears on */
  watched?: Watched[];
};

export type ChangeClass = "penalty" | "duty" | "figure" | "definition" | "substance" | "knock_on";

export type Watched = {
  law_id: string;
  /** By its number on `at` */
  article: string;
  /** What changes is a rule that overrides the article */
  overrides?: boolean;
};

export type RuleChange = {
  /** Its first day if it starts, and its last day if it ends */
  date: string;
  edge: "starts" | "ends";
  law_id: string;
  title: string;
  /** The first paragraph of its article that has this day */
  place: string;
  caption?: string;
  /** What the day tests: 課税仕入れ, 事業年度の開始 */
  event?: string;
  /** Its rates and amounts. With `followed_by`, those that go */
  figures?: string[];
  /** Its words, cut with … */
  quote: string;
  /** The rule that takes over on the next day, which is not listed apart */
  followed_by?: NextRule;
  /** The `articles` that it bears on */
  watched?: Watched[];
  /** Reads it */
  call: common_errors.NextAction;
};

export type NextRule = {
  place: string;
  /** The rates and amounts that come */
  figures: string[];
  /** Its last day */
  until?: string;
};

export type CoveredLaw = {
  /** The position in `laws` that brought it in */
  index: number;
  law_id: string;
  title: string;
  /** `override` holds a rule that overrides one of `articles`, and only that rule is watched */
  role: "named" | "order" | "override";
  /** The articles found: over MCP, the first 100 */
  articles?: string[];
  /** What could not be read or found. The law is then not narrowed */
  unread_articles?: string[];
};

export type RepealedLaw = {
  law_id: string;
  title: string;
  /** Absent where e-Gov does not give it */
  date?: string;
};

export type TextFailure = {
  /** From the error catalogue */
  code: string;
  /** What happened */
  error?: string;
};

export type LawFailure = {
  /** From the error catalogue */
  code: string;
  /** What happened */
  error?: string;
  /** Its position in `laws`, from 0 */
  index: number;
  /** The name as given. Left out, with `error`, once failures would crowd the reply */
  law?: string;
};

export const errors = {
  untilTooEarly: (p: { until: string | number; at: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `until（${p.until}）が at（${p.at}）より前です`,
    hint: `過去の改正を調べるには at も指定してください`,
    retryable: false,
  }),
  articlesUneven: (p: { articles: string | number; laws: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `articles（${p.articles} 件）と laws（${p.laws} 件）の数が違います`,
    hint: `法令ごとに一つの文字列にまとめ、絞り込まない法令は空文字列にしてください`,
    retryable: false,
  }),
};

export const messages = {
  cutShort: (p: { total: string | number; first: string | number; last: string | number }): string => `全 ${p.total} 件のうち ${p.first} 件目から ${p.last} 件目までです。続きがあります。`,
  rulesCut: (p: { total: string | number; last: string | number }): string => `経過措置・時限措置は全 ${p.total} 件のうち ${p.last} 件目までです。`,
  moreRules: (): string => `続きの経過措置・時限措置です`,
  readRule: (): string => `この規定を読めます`,
  rulesUnchecked: (p: { count: string | number }): string => `${p.count} 件の法令は、経過措置・時限措置の期限を確認できませんでした。`,
  notNarrowed: (p: { count: string | number }): string => `${p.count} 件の法令は、指定の条を特定できないため全体を対象にしました。`,
  passedOver: (p: { count: string | number }): string => `指定の条に関わらない改正 ${p.count} 件は除きました。新設の条は、指定の条の特則でなければ含みません。`,
  ownRulesOnly: (): string => `他の法令にある特則は、ストアが無いため主なものしか追えません。`,
  wordsChanged: (p: { before: string | number; after: string | number }): string => `「${p.before}」→「${p.after}」`,
  wordsAdded: (p: { after: string | number }): string => `「${p.after}」を追加`,
  wordsRemoved: (p: { before: string | number }): string => `「${p.before}」を削除`,
  pictureChanged: (): string => `図・様式のファイルが変わります（内容は未確認）`,
  mayComeSooner: (p: { count: string | number; until: string | number; titles: string | number }): string => `施行日が未定の改正が ${p.count} 件の法令にあります。暫定の日付が ${p.until} より後のため一覧にありませんが、それまでに施行されることもあります（期間の終わりを指定しなければ一覧に出ます）: ${p.titles}`,
  continues: (): string => `続きの改正です`,
  notYetListed: (p: { done: string | number; count: string | number }): string => `${p.done} 件の法令を調べたところで時間切れになり、${p.count} 件が未確認です。改正は全法令を調べ終えてから日付順に返します。`,
  pendingNotChecked: (): string => `未施行の改正（e-Gov から取得できませんでした）、`,
  someFailed: (p: { count: string | number }): string => `${p.count} 件の法令は確認できませんでした。改正が無いという意味ではありません。`,
  someRepealed: (p: { count: string | number }): string => `${p.count} 件の法令はすでに廃止されています。後継の法令は調べていません。`,
  noticesCut: (p: { count: string | number }): string => `注意が他に ${p.count} 件あります。法令を分けて呼ぶと読めます。`,
  seeWords: (): string => `変わる語句を確認できます`,
  outOfStep: (): string => `e-Gov の未施行の版に他の改正の反映漏れがあり、この改正によらない差を含むことがあります。`,
  orderUnknown: (): string => `同じ日の改正の前後はストアでは分からないため、その日の改正を合わせて読んでください。`,
  noEarlierText: (): string => `この改正より前の版が無いため、変わる条は確認できません。`,
  pendingReworded: (p: { place: string | number; date: string | number; provisional: string | number }): string => `${p.place}は ${p.date} に改正されます${p.provisional}。`,
  pendingMoved: (p: { place: string | number; date: string | number; now: string | number; provisional: string | number }): string => `${p.place}は ${p.date} に${p.now}になります${p.provisional}。`,
  pendingMovedReworded: (p: { place: string | number; date: string | number; now: string | number; provisional: string | number }): string => `${p.place}は ${p.date} に改正され、${p.now}になります${p.provisional}。`,
  pendingDeleted: (p: { place: string | number; date: string | number; provisional: string | number }): string => `${p.place}は ${p.date} に削除されます${p.provisional}。`,
  pendingMany: (p: { count: string | number; date: string | number }): string => `この範囲では他に ${p.count} か所が ${p.date} 以降に変わります。`,
  seeAll: (): string => `この法令の施行予定の改正を一覧できます`,
  originalSupplArticle: (p: { article: string | number }): string => `附則第${p.article}条`,
  dateProvisional: (): string => `（施行日は暫定）`,
};
