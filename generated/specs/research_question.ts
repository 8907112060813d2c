// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 質問文 */
  question?: string;
  /** 法令名の見当 */
  laws?: string[];
  /** 条文にありそうな語 */
  terms?: string[];
  /** 起点の法令 */
  law_name?: string;
  /** 起点の条 */
  article?: string | number;
  /** 応答の上限 */
  max_bytes: number;
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** Pending changes to the governing articles, amendments to them since a past `at`, laws and rules that could not be read, and doubts about a revision, as in `get_law` */
  notices: common_errors.Notice[];
  /** The provision that governs may well be missing */
  weak?: boolean;
  /** What was searched, and what was not found or not read */
  note: string;
  /** The likeliest to be needed first. No line is quoted twice */
  passages: QuotedPassage[];
  /** Articles that search found and that are not quoted, a line each */
  other_candidates: string[];
  /** Paragraphs of the quoted articles, and provisions that bear on them, that are not quoted, a line each */
  left_out: string[];
  /** How many more there are */
  more_left_out?: number;
  /** Of the first passage's law. `confirmed` is true only if it is for every quoted law */
  meta?: common_errors.Meta;
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
  /** The call that takes up work that the deadline cut off */
  next_actions?: common_errors.NextAction[];
};

export type Role = "governing" | "related" | "delegated" | "table" | "referenced" | "definition" | "override" | "transitional" | "penalty" | "upcoming";

export type QuotedPassage = {
  /** Why it is quoted */
  role: Role;
  /** Ready to paste: 労働基準法第39条第1項・第3項 */
  citation: string;
  /** The day on which the revision that is quoted took effect. `upcoming` text has `from` instead */
  revision_date?: string;
  /** The index in `passages` of the one that led to it */
  bears_on?: number;
  /** For a penalty that does not cite the duty, as in `get_citing_provisions` */
  route?: "describes" | "through_act" | "through_order" | "corporate";
  /** Whom or what a rule covers */
  applies_to?: string;
  /** A rule's first day, or the day on which `upcoming` text takes effect */
  from?: string;
  /** Its last day, inclusive */
  until?: string;
  /** On the day asked */
  state?: "running" | "upcoming" | "ended" | "unknown";
  /** What the dates are tested against */
  event?: string;
  /** Model-written data led to it. The text is the statute's */
  basis?: "editorial";
  /** The caption and the lines, verbatim. … marks a cut, and ［2］ a paragraph number that the law does not print */
  text: string;
  /** Rows of its table are left out, and one of them may be the one that applies */
  partial_table?: boolean;
  /** Words that leave a matter to a 告示, 指針, 基準 or 条例, none of which e-Gov's statute book holds */
  not_held?: string[];
  /** The call that reads it whole */
  call: common_errors.NextAction;
};

export const errors = {
  startNeeded: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `question か、law_name と article の組を指定してください`,
    hint: `例: question に質問文、laws に見当の法令名`,
    retryable: false,
  }),
  lawsNeeded: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `調べる法令を決められません。ストアが無いときは laws の法令の中だけを調べます`,
    hint: `laws に正式な法令名を渡してください（houki ask では --law）。名前は search_law で探せます`,
    retryable: false,
  }),
};

export const messages = {
  quotesOnly: (): string => `機械的に選んだ抜粋で、結論ではありません。ここに無い特例もありえます。通達・判例は未調査です。`,
  weak: (): string => `根拠の条を外しているおそれがあります。laws と terms を条文の言い方にして呼び直してください。`,
  unsure: (): string => `どの条が根拠かは絞れていません。各条が質問に当たるか確かめ、なければ laws と terms を条文の言い方にして呼び直してください。`,
  nothingFound: (): string => `該当する条を見つけられませんでした。規定が無いという意味ではありません。laws と terms を変えて呼び直してください。`,
  searchedOnly: (p: { names: string | number }): string => `ストアが無いため、探したのは次の法令だけです: ${p.names}。`,
  unknownLaws: (p: { names: string | number }): string => `法令を特定できなかった名前: ${p.names}。`,
  unreadLaws: (p: { names: string | number }): string => `読めていない法令: ${p.names}。`,
  unanswered: (p: { names: string | number }): string => `委任先が見つからない箇所があります: ${p.names}。`,
  ordersUnread: (): string => `下位法令の一部は未調査です。`,
  noPenaltyFound: (): string => `罰則は見つかりませんが、無いとは限りません。`,
  notHeld: (): string => `委任先の告示・指針・条例など（not_held）は収録しておらず、別に確認が必要です。`,
  partialTable: (): string => `partial_table の表は一部の行だけです。省いた行が当たることもあるため、call で確かめてください。`,
  editorial: (): string => `一部の条はモデル作成の編集データ（editorial）で選んでいます。`,
  ofLaw: (p: { title: string | number; message: string | number }): string => `${p.title}: ${p.message}`,
  lawNumber: (p: { era: string | number; year: string | number; kind: string | number; number: string | number }): string => `${p.era}${p.year}年${p.kind}第${p.number}号`,
  amendingSuppl: (p: { number: string | number }): string => `附則（${p.number}）`,
  ownSuppl: (): string => `附則`,
  run: (p: { first: string | number; last: string | number }): string => `${p.first}から${p.last}まで`,
  whole: (): string => `全文`,
};
