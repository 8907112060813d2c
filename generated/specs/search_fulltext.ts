// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 検索語、または質問文 */
  keyword: string;
  /** question は質問文から根拠条文の候補を探す */
  mode: "keyword" | "question";
  /** 法令名の見当（絞り込まない） */
  laws?: string[];
  /** 条文にありそうな語 */
  terms?: string[];
  /** この法令に絞る */
  law_name?: string;
  /** 種別 */
  law_type?: "Constitution" | "Act" | "CabinetOrder" | "ImperialOrder" | "MinisterialOrdinance" | "Rule";
  /** 時点。既定は今日 */
  at?: string;
  /** 件数 */
  limit: number;
  /** 続きは next_offset */
  offset: number;
  /** 不要（常に本文を検索） */
  scan_body: boolean;
};

export type Result = {
  /** Trimmed, and cut at 500 characters */
  keyword: string;
  /** `bulk` is the store */
  source: "bulk" | "api-fallback";
  /** The length of `hits`. This and the next five are present with `bulk` */
  count?: number;
  /** Every hit, on all pages */
  total?: number;
  /** The `offset` of the next page; null on the last */
  next_offset?: number | null;
  /** Best first */
  hits?: SearchHit[];
  /** For a question: true when its provision may well be missing from the first ten hits */
  weak?: boolean;
  /** On the first page: text that is promulgated but not in force on `at` */
  upcoming?: UpcomingHit[];
  /** The day whose text was searched */
  at?: string;
  filters?: SearchFilters;
  /** How old the store is */
  freshness: SearchFreshness;
  /** Present when a term has one or two characters */
  short_tokens?: ShortTokens;
  /** Present when other words were searched too */
  expanded_keywords?: Expansion;
  /** The laws to which the search was confined */
  law_scope?: ScopedLaw[];
  /** What was not searched, or how to read the hits */
  note?: string;
  /** Also `bulk_download_everything`, whose example has the `command` */
  next_actions?: common_errors.NextAction[];
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
  /** With `api-fallback`: the provisions that the keyword is a name of */
  schemes?: SchemeProvision[];
  /** With `api-fallback`: the reply of search_law, or its error */
  fallback?: Record<string, unknown>;
  /** With `api-fallback`: what e-Gov's own search of the text found */
  body_search?: BodySearch;
  /** That the store is behind, or that time ran out */
  notices?: common_errors.Notice[];
};

export type SearchHit = {
  /** A piece of text, or a law whose name matches */
  match_type: "article" | "law_meta";
  law_id: string;
  /** The revision searched */
  law_revision_id: string;
  /** In that revision */
  law_title: string;
  law_num: string;
  law_type: string;
  /** Present, and true, for a repealed law */
  repealed?: boolean;
  /** `30の2`, `本則`, `附則(137) 51の2`, `附則(2)`, `別表(2)`, `前文` or `制定文`; null for `law_meta` */
  article_num: string | null;
  /** The paragraph from which the snippet is taken */
  paragraph?: number;
  /** And its item, or the row of an appendix */
  item?: string;
  /** In the 附則 of an amending law, that law's number */
  amend_law_num?: string;
  /** With its brackets, or an appendix's title */
  caption: string | null;
  /** Headings from 編 down, joined by a space */
  chapter_path: string | null;
  /** Up to 160 characters as printed, matches in `<b>`…`</b>`, cuts shown as ` … `, and `&`, `<` and `>` escaped */
  snippet: string;
  /** Minus the hit's points. For a question they are its estimated chance, in per cent, of being the governing provision */
  rank: number;
  /** From 0 to 1: points / (points + 10) */
  score: number;
  /** The rank, then the signals that counted */
  score_reasons: string[];
  /** A scheme's name led here. That link is model-written, and the words searched need not be in the text */
  basis?: "editorial";
  /** The law's public page */
  url: string;
};

export type UpcomingHit = {
  law_id: string;
  law_title: string;
  /** In the revision to come */
  article_num: string;
  caption: string | null;
  snippet: string;
  /** As in a hit */
  basis?: "editorial";
  /** Of the first stored revision that has this text */
  enforcement_date: string;
  /** Present, and true, when that date may still move */
  provisional?: boolean;
  /** Reads it as of that date */
  call: common_errors.NextAction;
};

export type SchemeProvision = {
  law_title: string;
  /** 第30条第2項 */
  place: string;
  caption: string | null;
  /** As in a hit */
  basis: "editorial";
  /** Reads it */
  call: common_errors.NextAction;
};

export type SearchFilters = {
  /** As passed */
  law_type: string | null;
  /** `requested: null`, `applied: false` and a `note` */
  domain: Record<string, unknown>;
};

export type SearchFreshness = {
  /** These four are null without a sync record */
  last_sync_date: string | null;
  last_full_dl_at: string | null;
  /** Under 7 days, under 30, or more */
  staleness: "fresh" | "stale" | "outdated" | null;
  days_since_sync: number | null;
  /** Null without a store, and over HTTP */
  db_path: string | null;
  /** When `outdated` */
  warning?: string;
};

export type ShortTokens = {
  /** The terms of one or two characters */
  tokens: string[];
  /** Always 1 */
  fts_min_token_length: number;
  /** They were searched like any other */
  body_search: "indexed";
  /** Always false */
  truncated: boolean;
  /** `article` and `law_meta`, among the hits returned */
  hits_by_match_type: { [key: string]: number };
  note: string;
};

export type Expansion = {
  /** What was typed */
  from: string;
  /** What was searched as well; several are joined by ` OR ` */
  to: string;
};

export type ScopedLaw = {
  /** The name as typed */
  token: string;
  law_title: string;
  law_id: string;
};

export type BodySearch = {
  /** Matching sentences, as e-Gov counts them */
  total?: number;
  /** In sentences */
  next_offset?: number | null;
  /** In order of law id, not of relevance */
  laws?: BodyMatch[];
  /** In place of the rest when e-Gov failed */
  error?: Record<string, unknown>;
};

export type BodyMatch = {
  law_id: string;
  law_title: string;
  law_num: string;
  /** Present, and true, for a repealed law */
  repealed?: boolean;
  sentences: BodySentence[];
};

export type BodySentence = {
  /** `mainprovision`, `caption`, `supplprovision` and the like. e-Gov gives no article number */
  position: string;
  /** Marked like a hit's */
  snippet: string;
};

export const errors = {
  onlyExclusions: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `除外する語だけでは検索できません`,
    hint: `探す語を加えてください。- で始まる語そのものを探すときは "-2" のように引用符で囲みます`,
    retryable: false,
  }),
  queryTooLarge: (p: { terms: number; chars: number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `検索語は ${p.terms} 個、合わせて ${p.chars} 文字までです`,
    hint: `語を減らしてください。文章から探すときは mode:"question" を指定します`,
    retryable: false,
  }),
  unreadableSyncDate: (p: { value: string | number; command: string | number }): Failure => ({
    code: 'INTERNAL_ERROR',
    error: `ストアの同期日を読めません: ${p.value}`,
    hint: `${p.command} で取り込み直してください`,
    retryable: false,
  }),
};

export const messages = {
  noDomainFilter: (): string => `分野による絞り込みはしていません`,
  shortTerms: (): string => `短い語も索引で全件を検索しました`,
  candidatesOnly: (): string => `語の重なりと引用関係から選んだ候補です。根拠になるかは get_law で読んで確かめてください。`,
  weak: (): string => `どの候補も確度が低く、根拠の条文が入っていないおそれがあります。見当の法令名を laws、条文にありそうな語を terms に入れて呼び直してください。`,
  weakWithHints: (): string => `どの候補も確度が低く、根拠の条文が入っていないおそれがあります。論点を一つに絞って terms を別の語にするか、get_toc で目次から探してください。通達や告示で決まる事柄は収録していません。`,
  hintsUnused: (): string => `laws と terms は質問文の検索（mode:"question"）でだけ使います。`,
  unknownLaws: (p: { names: string | number }): string => `laws の「${p.names}」は法令名として見つからず、使っていません。`,
  upcomingText: (p: { day: string | number }): string => `公布済みで ${p.day} にはまだ施行されていない条文にも該当があります（upcoming）。`,
  editorial: (): string => `通称と条文の対応（basis: editorial）はモデルが書いたもので、法律家の確認を経ていません。通称の金額や期間は古いことがあるため、条文で確かめてください。`,
  readScheme: (): string => `この通称で呼ばれる条文を読めます`,
  readUpcoming: (): string => `施行後の条文を読めます`,
  notInStore: (p: { title: string | number; day: string | number }): string => `${p.title}の ${p.day} 時点の本文はストアにないため、検索していません。`,
  lawsNotCovered: (p: { count: number; day: string | number }): string => `${p.count} 件の法令は ${p.day} 時点の本文がストアにない（当時は未施行のものを含む）ため、検索していません。`,
  pastText: (p: { day: string | number }): string => `ストアにある改正のうち ${p.day} 以前で最新のものを検索しました。当時の本文かは get_law で確かめてください。`,
  pastTheEnd: (p: { total: number }): string => `該当は ${p.total} 件で、offset はその先を指しています。`,
  readFirst: (): string => `先頭の条文の全文と、附則などによる特例を確認できます`,
  nextPage: (): string => `続きを取得できます`,
  askAsQuestion: (): string => `語が条文と一致しなくても、近い条文を探せます`,
  readContents: (): string => `目次から条を探せます`,
  storeMissing: (p: { path: string | number }): string => `ストア（${p.path}）がまだありません。`,
  storeMissingAtVariable: (p: { path: string | number }): string => `HOUKI_EGOV_DB_PATH が指すストア（${p.path}）がありません。`,
  storeEmpty: (p: { path: string | number }): string => `ストア（${p.path}）への取り込みがまだ終わっていません。`,
  storeForeign: (p: { path: string | number }): string => `ストアの場所（${p.path}）に別のファイルがあります。移すか、HOUKI_EGOV_DB_PATH を変えてください。`,
  storeNewer: (p: { path: string | number }): string => `ストア（${p.path}）は新しい版で作られています。houki-mcp を更新してください。`,
  storeUnreadable: (p: { path: string | number }): string => `ストア（${p.path}）を開けません。パスと権限を確かめてください。`,
  storeNoDriver: (p: { path: string | number }): string => `この Node.js では SQLite を読み込めないため、ストア（${p.path}）を使えません。ストアが壊れているわけではありません。`,
  storeRebuilding: (p: { path: string | number; command: string | number }): string => `ストア（${p.path}）の索引は古く、作り直しが済むまで検索できません。条文は get_law で読めます。進まないときは ${p.command} を実行してください。`,
  onServer: (): string => `サーバー側`,
  searchedTitles: (): string => `代わりに search_law で題名を探しました（fallback）。`,
  searchedText: (): string => `本文は e-Gov の検索によります（body_search。条番号はなく、法令ID順です）。`,
  textNotSearched: (): string => `この検索語では本文を探していません。条が分かっていれば get_law で読めます。`,
  questionNeedsStore: (): string => `質問文からの検索にはストアが要るため、条文は探していません。質問の中の語を keyword にして、mode なしで呼び直してください。`,
  buildStore: (p: { command: string | number }): string => `${p.command} でストアを作ると、条ごとに関連の高い順で検索できます。`,
  download: (): string => `ターミナルから、全法令をダウンロードしてストアを作れます`,
  searchTitles: (): string => `題名で法令を探せます`,
};
