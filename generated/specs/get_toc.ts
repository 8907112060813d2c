// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** この下だけ。Part3/Chapter2 */
  path?: string;
  /** 編・章・節を何段まで出すか */
  depth?: number;
  /** 附則は見出しだけ・条まで・なし */
  suppl: "list" | "full" | "none";
  /** 附則に改正法の題名を付ける */
  with_amend_titles: boolean;
  /** 片方にすると 1 ページに多く入る */
  format: "both" | "markdown" | "tree";
  /** 続き */
  page?: number;
  /** 続き（next_actions の値） */
  cursor?: string;
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** Empty with `format: tree` */
  markdown: string;
  /** The main provision. This and the next two are empty with `format: markdown`. A later page repeats the divisions above its first entry */
  toc: TocNode[];
  /** In document order */
  suppl_provisions: SupplEntry[];
  /** 別表, forms and the like */
  appendices: Appendix[];
  /** 制定文 and 前文, where the law has them; `get_law` takes either as `article` */
  front_matter: string[];
  /** The main provision has no articles; `get_law` reads it without one */
  paragraph_only: boolean;
  /** Counts over the whole law */
  suppl: SupplSummary;
  /** Where the text came from */
  meta: common_errors.Meta;
  /** What puts the revision in doubt */
  notices: common_errors.Notice[];
  /** Nodes in `toc`, articles included */
  node_count: number;
  /** Something was left out, for the reason below */
  truncated: boolean;
  /** `size` when another page follows; else `depth` when main-provision nodes were pruned */
  truncated_by: "depth" | "size" | null;
  /** When cut by size: the next page, then an overview */
  next_actions?: common_errors.NextAction[];
};

export type TocNode = {
  /** 編, 章, 節, 款, 目 or 条 */
  tag: "Part" | "Chapter" | "Section" | "Subsection" | "Division" | "Article";
  /** As e-Gov numbers it: `30_2`, `4:5` */
  num: string;
  /** As printed */
  title: string;
  /** Articles only; empty when there is none */
  caption?: string;
  /** A division of the main provision, as `get_law_range` and `path` take it */
  path?: string;
  /** The same for a division inside a 附則 */
  suppl_path?: string;
  /** What `depth` left out below this node */
  pruned?: Pruned;
  children: TocNode[];
};

export type Pruned = {
  /** 第1条〜第169条 */
  articles: string;
  article_count: number;
};

export type SupplEntry = {
  /** Its `suppl_index` */
  index: number;
  /** 附則 */
  label: string;
  /** Absent for the original enactment */
  amend_law_num?: string;
  /** 抄: e-Gov prints only part of it */
  extract: boolean;
  article_count: number;
  /** It has paragraphs and no articles */
  paragraph_only: boolean;
  /** Filled with `suppl: full` */
  children: TocNode[];
  /** With `with_amend_titles`, where e-Gov's history has it */
  amend_law_title?: string;
};

export type Appendix = {
  /** The value for `get_law`: the printed name, or `#3` where that is missing or shared */
  appendix: string;
  /** As printed, with the articles that it relates to */
  title: string;
  /** The 附則 that it belongs to */
  suppl_index?: number;
};

export type SupplSummary = {
  /** `none` also for a subtree */
  mode: "list" | "full" | "none";
  /** 附則 in the law */
  count: number;
  /** Articles in them */
  article_count: number;
  /** Absent when there is no 附則 */
  note?: string;
  /** With `with_amend_titles` */
  amend_law_titles?: AmendLawTitles;
  /** True when `depth` left something out of a 附則 */
  pruned?: boolean;
};

export type AmendLawTitles = {
  /** 附則 that got a title */
  matched: number;
  /** Amending laws that the history lacks */
  unmatched: number;
  /** Length of the history */
  revisions: number;
  source: "law_revisions";
};

export const messages = {
  heading: (p: { title: string | number }): string => `# ${p.title} — 目次`,
  mainHeading: (): string => `## 本則`,
  supplHeading: (p: { count: string | number; articles: string | number }): string => `## 附則（${p.count} 本・条 ${p.articles} 件）`,
  appendixHeading: (): string => `## 別表・様式`,
  articleCount: (p: { count: string | number }): string => `条 ${p.count} 件`,
  paragraphsOnly: (): string => `項のみ`,
  amendedBy: (p: { title: string | number }): string => ` ／ 改正法: ${p.title}`,
  supplListed: (p: { count: string | number; articles: string | number }): string => `附則 ${p.count} 本（条 ${p.articles} 件）は見出しだけです。条まで見るには suppl: "full" を指定します。`,
  supplInFull: (p: { count: string | number; articles: string | number }): string => `附則 ${p.count} 本（条 ${p.articles} 件）を条まで載せています。`,
  supplLeftOut: (p: { count: string | number; articles: string | number }): string => `附則 ${p.count} 本（条 ${p.articles} 件）は省いています。`,
  titlesUnmatched: (p: { count: string | number }): string => `e-Gov の改正履歴は近年の分だけのため、${p.count} 本には改正法の題名を付けられませんでした。`,
  titlesFailed: (p: { cause: string | number }): string => `改正履歴を取得できず、改正法の題名は付けていません（${p.cause}）。`,
  cutByDepth: (p: { depth: string | number }): string => `（${p.depth} 段目より下は省略しています）`,
  cutBySize: (p: { page: string | number }): string => `（長いため途中までです。続きは page: ${p.page}）`,
  nextPage: (): string => `目次の続きを読めます`,
  overview: (): string => `全体の構成だけを見て、path で絞れます`,
};
