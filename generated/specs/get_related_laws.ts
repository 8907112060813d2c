// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';
import type * as law_names from './law_names.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 時点。既定は今日 */
  at?: string;
  /** 続きは next_offset */
  offset: number;
};

export type Result = {
  /** The law that was asked about */
  law: StartingLaw;
  /** Parents, then 施行令 and 施行規則, then the rest with those in force first; as many as fit the reply */
  related: RelatedLaw[];
  /** All related laws */
  total: number;
  /** The `offset` of the next page; null on the last */
  next_offset: number | null;
  /** Titles that the suffix rule makes and that no law has. They are not laws */
  not_found: MissingTitle[];
  /** The rule that always applies; `checked` has the rest */
  method: "law_name_rule";
  /** What was consulted with success */
  checked: FamilyCheck[];
  /** What could not be consulted */
  failures: FailedCheck[];
  /** The limits of the list */
  note: string;
  /** A renaming of the starting law */
  notices: common_errors.Notice[];
  /** One `get_toc` for each of `related`, then the next page if there is one */
  next_actions: common_errors.NextAction[];
  meta: RelatedMeta;
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
};

export type Relation = "parent_act" | "parent_order" | "enforcement_order" | "enforcement_rule" | "enforcement_act" | "subordinate_order";

export type FamilyCheck = "egov_titles" | "egov_keyword" | "own_enacting_statement" | "store_titles" | "store_enacting_statements";

export type StartingLaw = {
  /** Its id */
  law_id: string;
  /** Its title today */
  title: string;
  /** Absent when e-Gov has none */
  law_num?: string;
  /** Today */
  status: law_names.LawStatus;
};

export type RelatedLaw = {
  /** `enforcement_act` is a 施行法; `subordinate_order` any other order or ordinance under the Act */
  relation: Relation;
  /** Its id */
  law_id: string;
  /** Its title today */
  title: string;
  /** Its law number */
  law_num: string;
  /** As e-Gov gives it */
  law_type: string;
  /** Only if the dictionary has one */
  abbr?: string;
  /** Its public page */
  url: string;
  /** Today */
  status: law_names.LawStatus;
  /** What shows the relation */
  basis: ("title" | "enacting_statement")[];
};

export type MissingTitle = {
  /** What it would have been */
  relation: Relation;
  /** The title that was looked for */
  title: string;
};

export type FailedCheck = {
  /** Which */
  check: FamilyCheck;
  /** The error code that it met */
  code: string;
  /** What happened */
  error: string;
  /** Whether it may succeed later */
  retryable: boolean;
};

export type RelatedMeta = {
  /** The time of the reply, in ISO 8601 UTC */
  retrieved_at: string;
  /** The `at` that was passed */
  at: string | null;
};

export const messages = {
  limits: (): string => `題名（法律名＋施行令・施行規則など）と制定文から探しました。制定文は制定時のままで、無い法令もあるため、別の名前の政令・省令が漏れることがあり、網羅は保証しません。告示と通達は含みません。`,
  withoutStore: (): string => `ストアがあれば、すべての政令・省令の制定文を調べられます。`,
  fromStore: (): string => `ストアで調べたため、廃止された法令と同期より後の法令は含まれないことがあります。`,
  missingTitles: (): string => `not_found は規則で組み立てて見つからなかった題名です。法令として引用しないでください。`,
  someFailed: (): string => `failures にある確認ができなかったため、一覧は不完全です。`,
  noRule: (p: { title: string | number }): string => `${p.title}は法律ではなく、題名からも制定文からも根拠となる法律が分からないため、候補はありません。`,
  readParent: (): string => `根拠となる法令の目次を確認できます`,
  readOrder: (): string => `施行令の目次を確認できます`,
  readRule: (): string => `施行規則の目次を確認できます`,
  readOther: (): string => `目次を確認できます`,
  nextPage: (): string => `続きを返します`,
};
