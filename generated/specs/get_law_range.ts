// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';
import type * as notices from './notices.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 編 */
  part?: string | number;
  /** 章 */
  chapter?: string | number;
  /** 節 */
  section?: string | number;
  /** 款 */
  subsection?: string | number;
  /** 目 */
  division?: string | number;
  /** get_toc の path */
  path?: string;
  /** 章などの見出しの語 */
  heading?: string;
  /** 附則の番号 */
  suppl_index?: number;
  /** 改正法の法令番号か「制定時」 */
  suppl?: string;
  /** 附則・別表まで全部 */
  whole?: boolean;
  /** 最初の条 */
  from_article?: string | number;
  /** 最後の条 */
  to_article?: string | number;
  /** 続き（next_actions の値） */
  cursor?: string;
  /** 本文の上限 */
  max_chars: number;
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** A `##` section for each article, laid out as in `get_law` */
  markdown: string;
  /** What was asked for and how much of it this is */
  range: Range;
  /** The articles on this page */
  articles: RangeArticle[];
  /** Where the text came from */
  meta: common_errors.Meta;
  /** What overrides these articles or puts them in doubt */
  notices: common_errors.Notice[];
  /** What was and was not checked for them */
  notice_coverage: notices.NoticeCoverage;
  /** When time ran out, the call that continues */
  next_actions?: common_errors.NextAction[];
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
};

export type Range = {
  /** A division of the main provision, however it was chosen */
  path?: string;
  /** A 附則, in place of `path` */
  suppl_index?: number;
  /** Its headings from the top down */
  titles: string[];
  /** `MainProvision` for a bare span, `Law` for `whole` */
  tag: "Part" | "Chapter" | "Section" | "Subsection" | "Division" | "SupplProvision" | "MainProvision" | "Law";
  /** Articles in the range, up to `to_article` */
  article_count: number;
  /** Articles on this page */
  returned_count: number;
  /** Articles before this page */
  skipped_count: number;
  /** More follows */
  truncated: boolean;
  /** Present when it does */
  truncated_by?: "size";
  /** Characters of the sections, without title and footer */
  body_chars: number;
  /** The limit applied */
  max_chars: number;
  /** A label; absent when the page has no article */
  first_article?: string;
  /** Likewise */
  last_article?: string;
  /** Where the next page starts, when that is an article which its number alone names */
  next_from_article?: string;
  /** The above in one line, as the Markdown's footer has it */
  note: string;
  /** The call that continues */
  next_actions?: common_errors.NextAction[];
};

export type RangeArticle = {
  /** 548_4 */
  num: string;
  /** 第548条の4 */
  label: string;
  caption?: string;
};

export const errors = {
  noSelector: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `読む範囲が指定されていません`,
    hint: `part・chapter などの番号、path、heading、suppl_index、suppl、from_article、whole のどれかを渡してください`,
    retryable: false,
  }),
  severalSelectors: (p: { given: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `範囲の指定が複数あります: ${p.given}`,
    hint: `1 つだけにしてください`,
    retryable: false,
  }),
  malformedPath: (p: { path: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `path として読めません: ${p.path}`,
    hint: `Part3/Chapter2 のように、get_toc が返す path を渡してください`,
    retryable: false,
  }),
  unreadableLevel: (p: { counter: string | number; value: string | number; argument: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.counter}の番号として読めません: ${p.value}`,
    hint: `${p.argument} には 3、三、第三${p.counter}、2の2 のように書いてください。見出しの語で探すときは heading を使います`,
    retryable: false,
  }),
  severalRanges: (p: { range: string | number; count: string | number; paths: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.range} に当たる範囲が ${p.count} 件あります`,
    hint: `path で選んでください: ${p.paths}`,
    retryable: false,
  }),
  rangeNotFound: (p: { title: string | number; range: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.title}に ${p.range} に当たる範囲はありません`,
    hint: `get_toc で構成を確認してください`,
    retryable: false,
  }),
  outsideRange: (p: { article: string | number; first: string | number }): Failure => ({
    code: 'ARTICLE_NOT_FOUND',
    error: `${p.article}はこの範囲にありません`,
    hint: `範囲の最初の条は${p.first}です。続きを読むときは前の応答の next_from_article を渡してください`,
    retryable: false,
  }),
};

export const messages = {
  levelNumbers: (): string => `part〜division`,
  noArticle: (): string => `条なし`,
  seePaths: (): string => `編・章・節の path を確認できます`,
  readWhole: (): string => `法令の全体を先頭から読めます`,
  readOn: (): string => `続きを読めます`,
  returned: (p: { total: string | number; count: string | number; span: string | number }): string => `範囲の条 ${p.total} 件のうち ${p.count} 件（${p.span}）。`,
  paragraphsOnly: (): string => `この範囲には条がなく、項のみです。`,
  skipped: (p: { count: string | number }): string => `前の ${p.count} 件は飛ばしています。`,
  size: (p: { used: string | number; limit: string | number }): string => `本文 ${p.used} 文字（上限 ${p.limit} 文字）。`,
  cutAtArticle: (p: { article: string | number }): string => `上限のため途中までです。続きは from_article: "${p.article}"`,
  cutAtCursor: (p: { cursor: string | number }): string => `上限のため途中までです。続きは cursor: "${p.cursor}"`,
};
