// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';

export type OtherRule = {
  /** One line: the rule, and whom it covers */
  label: string;
  /** With the next three, the arguments of the `get_law` call that reads it */
  law_id: string;
  /** Its 附則 */
  suppl_index?: number;
  /** In place of `suppl_index`, when the rule's text was not read */
  suppl?: string;
  /** Its article */
  article?: string;
  /** Its paragraph */
  paragraph?: number;
  /** As in a notice */
  basis?: "editorial";
};

export type NoticeCoverage = {
  /** Where overriding provisions were looked for */
  checked: string;
  /** Where they were not, so that silence is no guarantee */
  not_checked: string;
  /** Up to 15 rules that are not in `notices`, in the same order of rank */
  others?: OtherRule[];
  /** The rules that are not in `notices`, those in `others` among them */
  more: number;
  /** The call that lists them; present when `others` does not hold them all */
  call?: common_errors.NextAction;
};

export const messages = {
  override: (p: { source: string | number; target: string | number }): string => `${p.source}が${p.target}の例外・特則を定めています`,
  reread: (p: { source: string | number; target: string | number }): string => `${p.source}が${p.target}を読み替え、又はその適用の特例を定めています`,
  qualifies: (p: { source: string | number; target: string | number }): string => `${p.source}が${p.target}の適用に関わる定めを置いています`,
  relief: (p: { source: string | number; target: string | number }): string => `${p.source}が、${p.target}の委任を受けて、その及ぶ範囲（対象又は除外）を定めています`,
  editorial: (p: { target: string | number; source: string | number; effect: string | number }): string => `${p.target}には${p.source}の特則があります。${p.effect}`,
  unverified: (): string => `（その条文は読んでおらず、未確認です）`,
  maybeExtended: (p: { until: string | number }): string => `（編集データでは ${p.until} までの措置です。延長されたか終了したかは、条文で確かめてください）`,
  ended: (): string => `（期間は終了しています）`,
  ruleChanges: (p: { target: string | number; source: string | number; date: string | number; provisional: string | number; figures: string | number }): string => `${p.target}の特則である${p.source}が ${p.date}${p.provisional} に改正され、「${p.figures}」が加わります`,
  readChanged: (): string => `改正後の全文`,
  about: (p: { subject: string | number }): string => `（${p.subject}）`,
  markEnded: (): string => `［期間終了］`,
  markCutover: (): string => `［施行時の経過措置。条番号は当時のもの］`,
  markEnactment: (p: { year: string | number }): string => `［${p.year}年の制定時の経過措置。条番号は当時のもの］`,
  markSpecial: (): string => `［特別法の、見出しが同じ条］`,
  markUnverified: (): string => `［未確認］`,
  transitional: (p: { source: string | number; target: string | number }): string => `${p.source}に${p.target}の経過措置があります`,
  among: (p: { place: string | number }): string => `${p.place}を含む規定`,
  amendingSuppl: (p: { amendLawNum: string | number }): string => `${p.amendLawNum}の附則`,
  ownSuppl: (): string => `附則`,
  readIt: (): string => `全文`,
  listAll: (): string => `この条を引用する規定の一覧`,
  checkedLaw: (): string => `この法令の附則と本則`,
  checkedStore: (): string => `、ストアにその時点の版がある他の法令`,
  otherLaws: (): string => `施行令などの他の法令（ストアが必要）、`,
  lawsNotStored: (): string => `ストアに無い法令、`,
  namedNotStored: (p: { titles: string | number }): string => `ストアに無い法令（${p.titles}）、`,
  sinceNotChecked: (): string => `この時点から今日までの改正、`,
  neverChecked: (): string => `条を挙げない特則の一部、通達・判例`,
};
