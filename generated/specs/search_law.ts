// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';
import type * as law_names from './law_names.ts';

export type Args = {
  /** 空白区切りで AND */
  keyword: string;
  /** 種別 */
  law_type?: SearchedType;
  /** 複数の種別 */
  law_types?: SearchedType[];
  /** 件数 */
  limit: number;
  /** 続きは next_offset */
  offset: number;
  /** 時点 */
  at?: string;
};

export type Result = {
  /** What was asked */
  query: TitleQuery;
  /** Laws that match, before `offset` and `limit` */
  total_count: number;
  /** Best first */
  results: LawHit[];
  /** The `offset` of the next page; null on the last */
  next_offset: number | null;
  /** Null when there are results */
  hint: string | null;
  /** Empty unless nothing matches */
  next_actions: common_errors.NextAction[];
  /** When nothing matches, laws whose names look like the keyword; otherwise widely used laws of which it may be a shortened name */
  suggestions?: law_names.LawCandidate[];
  /** Whose list was searched */
  source: "egov" | "store";
  /** When that list came from e-Gov; null for a store filled from undated zips */
  retrieved_at: string | null;
  /** What the store's list lacks */
  note?: string;
  /** That the store is behind, or that time ran out */
  notices?: common_errors.Notice[];
};

export type SearchedType = "Constitution" | "Act" | "CabinetOrder" | "ImperialOrder" | "MinisterialOrdinance" | "Rule";

export type TitleQuery = {
  /** As passed */
  keyword: string;
  /** If passed */
  law_type?: string;
  /** If passed */
  law_types?: string[];
  /** If passed */
  at?: string;
  /** The title that the keyword stands for, if the dictionary knows it */
  resolved?: string;
};

export type LawHit = {
  /** Any tool takes it as `law_name` */
  law_id: string;
  /** Its title today, or on `at` */
  title: string;
  /** Its law number */
  law_num: string;
  /** As e-Gov gives it */
  law_type: string;
  /** Absent when e-Gov has none */
  promulgation_date?: string;
  /** Its public page */
  url: string;
  /** Today */
  status: law_names.LawStatus;
  /** For a repealed law, when e-Gov gives it */
  repeal_date?: string;
  /** Present when its title on `at` is not today's */
  current_title?: string;
};

export const messages = {
  noTitle: (p: { term: string | number }): string => `「${p.term}」を題名に含む法令はありません。探したのは題名だけです。条文の中は search_fulltext で、略称は resolve_abbreviation で調べられます`,
  pastTheEnd: (p: { total: string | number }): string => `該当は ${p.total} 件で、offset がそれを超えています`,
  fromStore: (): string => `e-Gov に確認せず、ストアを探しました。廃止された法令、同期より後の法令、過去の時点の題名は反映されていないことがあります`,
  anyType: (): string => `種別で絞らずに探します`,
  searchText: (): string => `条文の本文から探します`,
  checkName: (): string => `略称かどうかを確かめます`,
};
