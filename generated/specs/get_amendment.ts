// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 改正法の番号・題名・「28年改正法」 */
  name: string;
  /** 対象法令 */
  law_name?: string;
  /** 続きの位置 */
  offset: number;
};

export type Result = {
  /** The Act that `name` was taken for */
  act: Act;
  /** Laws found. With `law_name`, 1 */
  total: number;
  /** Up to 10 from `offset`, those in the Act's title first */
  laws: AmendedLaw[];
  /** Titles of the laws on later pages, as many as fit */
  later_laws?: string[];
  /** Which laws were not looked at */
  not_seen: string[];
  /** Every law's list of revisions came from e-Gov */
  confirmed: boolean;
  /** About the laws on this page */
  notices?: common_errors.Notice[];
  /** The next page, or the Act's other laws */
  next_actions?: common_errors.NextAction[];
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
};

export type Act = {
  law_num: string;
  /** Null for an Act known only by its 附則 */
  title: string | null;
  promulgated: string | null;
};

export type AmendedLaw = {
  law_id: string;
  title: string;
  /** The revisions that the Act made, oldest first */
  stages: ActStage[];
  /** With `law_name`: the Act's 施行期日 clause as this law prints it. A part may concern only other laws */
  commencement?: ClauseStage[];
  /** How many parts it has */
  commencement_total?: number;
  /** The rest of the Act's 附則, less reviews and amendments of other laws */
  transitional?: TransitionalRule[];
  /** How many there are, since a long list is cut */
  transitional_total?: number;
  /** Reads that whole 附則 */
  suppl_call?: common_errors.NextAction;
  /** Which stages and rules may be missing, and why */
  not_seen: string[];
  /** Without `law_name`: this law alone, with longer lists */
  call?: common_errors.NextAction;
};

export type ActStage = {
  /** The day on which it takes effect */
  date: string;
  /** The day is still to be fixed: `date` is the latest allowed, or a placeholder */
  provisional: boolean;
  /** How it will be fixed */
  date_rule?: string;
  /** Today */
  in_force: boolean;
  /** It ends the law */
  repeals?: boolean;
  revision_id: string;
  /** Against the revision just before. Absent where that is not at hand, and `caution` says so */
  changes?: ChangedUnit[];
  /** How many there are, since a long list is cut */
  changes_total?: number;
  /** Why `changes` is missing or in doubt */
  caution?: string;
  /** Shows the changed words */
  call?: common_errors.NextAction;
};

export type ChangedUnit = {
  /** As in `compare_law` */
  change: "added" | "deleted" | "reworded" | "moved" | "moved_reworded";
  /** Its old place */
  from: string | null;
  /** Its new place */
  to: string | null;
  caption?: string;
  /** The pairing is a guess */
  uncertain?: boolean;
};

export type ClauseStage = {
  /** Its item in the clause, such as 第7号の2 */
  item?: string;
  /** The first words of what commences. Its numbers are the Act's own articles */
  covers: string;
  /** The day, as the clause words it */
  words: string;
  /** Null where the day is left to an order or another Act, and is not known */
  date: string | null;
  /** The last day that the clause then allows */
  latest?: string;
};

export type TransitionalRule = {
  /** Within the Act's 附則 */
  place: string;
  caption?: string;
  /** Its first words, where it has no caption */
  opening?: string;
  /** Reads it */
  call: common_errors.NextAction;
};

export const errors = {
  noSuchAct: (p: { name: string | number; where: string | number }): Failure => ({
    code: 'LAW_NOT_FOUND',
    error: `改正法が見つかりません: ${p.name}（${p.where}の改正履歴と附則を調べました）`,
    hint: `改正法の法令番号（例: 令和6年法律第42号）と、改正される法令を指定してください。古い改正法は題名では探せません`,
    retryable: false,
  }),
  severalActs: (p: { name: string | number; count: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.name}に当たる改正法が ${p.count} 件あります`,
    hint: `next_actions の候補から法令番号で選んでください（20 件まで）`,
    retryable: false,
  }),
  contradicted: (p: { name: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.name}の題名と法令番号が一致しません`,
    hint: `next_actions の候補から選んでください`,
    retryable: false,
  }),
  lawNeeded: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `ストアがないため、law_name が必要です`,
    hint: `改正される法令を law_name に指定してください。e-Gov は改正法から対象法令を引けません`,
    retryable: false,
  }),
  shortFormAlone: (p: { name: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.name}は、law_name がないと決められません`,
    hint: `改正される法令を law_name に指定するか、name を法令番号にしてください`,
    retryable: false,
  }),
  pastTheEnd: (p: { total: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `offset が範囲を超えています`,
    hint: `対象法令は ${p.total} 件です。offset を省くと先頭から返します`,
    retryable: false,
  }),
};

export const messages = {
  actLabel: (p: { num: string | number; title: string | number }): string => `${p.num}（${p.title}）`,
  promulgatedOn: (p: { date: string | number }): string => `（${p.date} 公布）`,
  supplSize: (p: { count: string | number }): string => `附則 ${p.count} か条`,
  theStore: (): string => `ストアの法令`,
  onlyNamedLaw: (): string => `law_name の法令だけを調べました。この改正法は他の法令も改正していることがあります。`,
  onlyStoredLaws: (): string => `ストアの法令のうち、この改正法による版か附則があるものです。ストアにない法令と、版も附則も残っていない法令は分かりません。政令・省令の改正は別の改正令によります。`,
  beforeHistory: (p: { day: string | number }): string => `e-Gov の版は ${p.day} 以降のため、それより前に施行された段階と、そこで変わった条は分かりません。`,
  pastStages: (): string => `ストアに過去の版がそろっていないため、施行済みの段階が抜けていることがあります。オンラインで law_name を指定するか、ターミナルの houki --history で取り込むと分かります。`,
  noRevision: (): string => `この改正法による版が e-Gov にないため、変わる条は分かりません。`,
  noSuppl: (): string => `この法令には改正法の附則が載っていないため、施行期日の規定と経過措置は分かりません。`,
  extract: (): string => `附則は抄録です。この法令に載っていない施行期日の号と経過措置は分かりません。`,
  supplUnread: (p: { cause: string | number }): string => `附則を読めませんでした: ${p.cause}`,
  unread: (p: { cause: string | number }): string => `読めませんでした: ${p.cause}`,
  mainStage: (): string => `原則（別に定めのない規定）`,
  readRule: (): string => `読む`,
  readSuppl: (): string => `附則の全体を読みます`,
  inDetail: (): string => `この法令について詳しく見ます`,
  otherLaws: (): string => `この改正法の対象法令をすべて見ます`,
  moreLaws: (p: { count: string | number }): string => `残り ${p.count} 法令の続きです`,
  nameTheLaw: (): string => `題名にある法令について調べます`,
  lawCount: (p: { total: string | number }): string => `調べた対象法令 ${p.total} 件`,
  laterHeading: (): string => `続きの法令:`,
  clauseHeading: (): string => `施行期日の規定（他の法令の分を含みます）:`,
  rulesHeading: (): string => `経過措置（改正法の附則）:`,
  atLatest: (p: { date: string | number }): string => `${p.date} まで`,
  dayUnknown: (): string => `日付不明`,
  provisional: (): string => `暫定`,
  inForce: (): string => `施行済み`,
  notYet: (): string => `未施行`,
  repeals: (): string => `廃止`,
  noChange: (): string => `直前の版との違いはありません`,
  more: (p: { count: string | number }): string => `ほか ${p.count} 件`,
};
