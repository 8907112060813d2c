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
  /** The call that lists them; present when `more` is not 0 and they concern an article */
  call?: common_errors.NextAction;
};

export const messages = {
  override: (p: { source: string | number; target: string | number }): string => `${p.source}が${p.target}の例外・特則を定めています`,
  reread: (p: { source: string | number; target: string | number }): string => `${p.source}が${p.target}を読み替え、又はその適用の特例を定めています`,
  borrowed: (p: { source: string | number; target: string | number }): string => `${p.source}が${p.target}を読み替えて準用しています（本来の適用は変わりません）`,
  transitional: (p: { source: string | number; target: string | number }): string => `${p.source}に${p.target}の経過措置があります`,
  onMatter: (p: { source: string | number; place: string | number; matter: string | number }): string => `${p.source}は、${p.place}を含む範囲のうち「${p.matter}」に関する規定だけの特則です。${p.place}がこれに当たるかは判定していません`,
  among: (p: { place: string | number }): string => `${p.place}を含む規定`,
  amendingSuppl: (p: { amendLawNum: string | number }): string => `${p.amendLawNum}の附則`,
  ownSuppl: (): string => `附則`,
  readIt: (): string => `全文`,
  listAll: (): string => `この条を引用する規定の一覧`,
  checkedLaw: (): string => `この法令の附則と本則`,
  checkedStore: (): string => `、ストアにその時点の版がある他の法令`,
  otherLaws: (): string => `施行令などの他の法令（ストアが必要）、`,
  lawsNotStored: (): string => `ストアに無い法令、`,
  neverChecked: (): string => `条を挙げない特則、期限切れや古い経過措置、通達・判例`,
};
