// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 引用。law_name か law_id が必要 */
  citations: CitationInput[];
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** How many have each status */
  summary: VerdictCounts;
  /** One for each citation, in order */
  results: Verdict[];
  method: "per_citation_lookup";
  /** What is and is not checked. Constant */
  note: string;
  /** Says that the later results were shortened to fit the reply */
  trimmed?: string;
  /** About the laws: renamed, read without e-Gov's word */
  notices?: common_errors.Notice[];
  /** Which texts were read */
  meta: VerdictMeta;
};

export type CitationInput = {
  /** 法令名・略称 */
  law_name?: string;
  /** 法令ID */
  law_id?: string;
  /** 条。例: 30の2 */
  article: string;
  /** 項 */
  paragraph?: number;
  /** 号 */
  item?: string | number;
  /** 附則の番号（get_toc） */
  suppl_index?: number;
  /** 照合する見出し */
  caption?: string;
  /** 照合する引用文 */
  quotation?: string;
  /** そのまま返す目印 */
  label?: string;
};

export type VerdictCounts = {
  total: number;
  found: number;
  not_found: number;
  ambiguous: number;
  /** Only when there is one */
  mismatch?: number;
  /** Whether every citation is `found` */
  all_found: boolean;
};

export type Verdict = {
  /** Its position in `citations`, from 0 */
  index: number;
  /** The citation as given. Absent only where `trimmed` says so */
  input?: Record<string, unknown>;
  /** `mismatch` needs a `caption` or a `quotation` */
  status: "found" | "not_found" | "ambiguous" | "mismatch";
  /** Once the law is settled */
  law?: VerifiedLaw;
  /** How it was settled */
  resolved_by?: "law_id" | "abbreviation" | "exact_title" | "other_title" | "law_number";
  /** Once the article is known to exist */
  article?: VerifiedArticle;
  /** If confirmed */
  paragraph?: number;
  /** If confirmed, as e-Gov numbers it */
  item?: string;
  /** From the error catalogue */
  code?: string;
  /** What the status alone does not tell. `not_checked` says nothing of whether the provision exists */
  problem?: "deleted" | "repealed" | "not_in_force" | "other_law" | "caption" | "quotation" | "not_checked";
  /** Why it is not `found`; for `found`, that it stands in a 附則 */
  reason?: string;
  /** At most 5 laws that may be meant */
  candidates?: VerifiedLaw[];
  /** May hold `add_paragraph`, which is no tool: its example is the citation to send instead */
  next_actions?: common_errors.NextAction[];
};

export type VerifiedLaw = {
  law_id: string;
  title: string;
  law_num: string;
  law_type: string;
  /** The law's public page */
  url: string;
};

export type VerifiedArticle = {
  /** As e-Gov numbers it: `57_2`. Empty for an appendix */
  num: string;
  /** 第57条の2 */
  label: string;
  /** With its brackets */
  caption?: string;
  /** Null in the main provision */
  suppl_index: number | null;
};

export type VerdictMeta = {
  /** When e-Gov last vouched for the oldest of the texts; the time of the call if none was read */
  retrieved_at: string;
  /** The `at` that was passed */
  at: string | null;
  /** The revisions read */
  revision_ids: string[];
  /** Whether e-Gov confirmed each of them */
  confirmed: boolean;
};

export const errors = {
  noCitations: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `citations が空です`,
    hint: `law_name か law_id と、article を持つ引用を 1 件以上渡してください`,
    retryable: false,
  }),
  lawMissing: (p: { positions: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `law_name も law_id も無い引用があります: ${p.positions}`,
    hint: `それぞれの引用に law_name か law_id を入れてください`,
    retryable: false,
  }),
};

export const messages = {
  note: (): string => `確かめるのは条・項・号の実在と、渡された見出し・引用文だけです。条文が主張を裏付けるか、特例や改正予定があるかは判定しません。題名の一部だけの名前は ambiguous とし、候補を 5 件まで返します（code なし）。SOURCE_* は呼び出し全体のエラーになり、判定済みの分は detail.results に入ります。`,
  trimmed: (): string => `応答に収めるため、後ろの結果から項目を省きました。status は全件にあります。詳細は件数を減らして呼び直してください。`,
  nameOrId: (): string => `law_name か law_id が必要です`,
  partlyChecked: (p: { total: string | number; done: string | number }): string => `${p.total} 件のうち ${p.done} 件の判定は detail.results にあります。detail.unchecked の引用は未確認です。`,
  notALawId: (p: { id: string | number }): string => `law_id ${p.id} は法令IDの形ではありません`,
  otherLaw: (p: { id: string | number; title: string | number; name: string | number }): string => `law_id ${p.id} は${p.title}で、law_name の「${p.name}」と同じ法令だと確認できません`,
  unreadable: (p: { field: string | number; value: string | number }): string => `${p.field} の「${p.value}」を番号として読めないか、他の指定と食い違います。確認していません`,
  noPlace: (p: { title: string | number; place: string | number }): string => `${p.title}に${p.place}はありません`,
  lastArticle: (p: { last: string | number }): string => `（本則の最後の条は${p.last}です）`,
  onlyInSuppl: (p: { list: string | number }): string => `。同じ番号の条が附則にあります: ${p.list}`,
  leftOut: (): string => `。ただし e-Gov が省いている規定か、未施行の規定、番号を読み取れない別表の行の可能性があります`,
  paragraphCount: (p: { count: string | number }): string => `（項の数は ${p.count} です）`,
  itemCount: (p: { count: string | number }): string => `（この項の号の数は ${p.count} です）`,
  noSuppl: (p: { title: string | number; count: string | number }): string => `${p.title}にその附則はありません（附則の数は ${p.count} です）`,
  deleted: (p: { title: string | number; place: string | number }): string => `${p.title}の${p.place}は「削除」となっています`,
  whichParagraph: (p: { place: string | number; count: string | number; item: string | number; holders: string | number }): string => `${p.place}には項が ${p.count} あり、${p.item}は${p.holders}にあります。項を指定してください`,
  whichPlace: (p: { place: string | number; list: string | number }): string => `${p.place}に当たるものが複数あります: ${p.list}`,
  notOnePlace: (p: { place: string | number }): string => `${p.place}は、同じ番号が複数あるため 1 か所に決められません`,
  numberedOn: (p: { place: string | number }): string => `本則から続く番号で、制定時の附則にあります（${p.place}）`,
  lastRow: (p: { last: string | number }): string => `（この別表の最後の番号は${p.last}です）`,
  wrongCaption: (p: { place: string | number; actual: string | number; claimed: string | number }): string => `${p.place}の見出しは${p.actual}で、「${p.claimed}」ではありません`,
  noCaption: (p: { place: string | number; claimed: string | number }): string => `${p.place}に見出しは無く、「${p.claimed}」が合っているか確認できません`,
  captionBearer: (p: { place: string | number }): string => `。この見出しは${p.place}のものです`,
  perhapsGloss: (): string => `。言い換えであれば問題ありません`,
  wrongQuotation: (p: { place: string | number; claimed: string | number }): string => `${p.place}に「${p.claimed}」という文言はありません`,
  seeContents: (): string => `目次で条を確かめられます`,
  readPlace: (p: { place: string | number }): string => `${p.place}を読めます`,
  addParagraph: (p: { paragraph: string | number }): string => `第${p.paragraph}項を指定して確かめ直せます`,
  readText: (): string => `条文を読んで確かめられます`,
};
