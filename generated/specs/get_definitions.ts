// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** この条で使われる用語に絞る */
  article?: string | number;
  /** 項 */
  paragraph?: number;
  /** 附則の番号 */
  suppl_index?: number;
  /** 用語（部分一致） */
  term?: string;
  /** 続きの位置（next_offset） */
  offset: number;
  /** 時点。既定は今日 */
  at?: string;
};

export type Result = {
  /** Where the text came from */
  meta: common_errors.Meta;
  /** The place asked about */
  place: string | null;
  /** For a place, narrowest scope first; otherwise in text order. Inherited ones come last */
  definitions: DefinitionEntry[];
  /** Before paging */
  total: number;
  /** Present when the list is cut */
  next_offset?: number;
  /** What was left out or could not be read */
  notes: string[];
  /** About the revision that was read */
  notices?: common_errors.Notice[];
  next_actions: common_errors.NextAction[];
};

export type DefinitionEntry = {
  term: string;
  /** The defining words, with the items under them. … marks a start in mid-sentence */
  text: string;
  /** `text` is cut at 6,000 characters */
  truncated?: boolean;
  /** As written: この法律, この章, 以下この条, 以下; empty when none is stated */
  scope: string;
  /** The whole law, the rest of it, or only the places that `scope` names */
  reach: "law" | "onward" | "places";
  /** The defining law, when it is not the one asked about */
  law_id?: string;
  /** Likewise */
  title?: string;
  suppl_index?: number;
  /** Where it is defined */
  article?: string;
  paragraph?: number;
  item?: string;
  /** From a parent law. `stated`: the order says that it uses the parent's terms */
  inherited?: "stated" | "presumed";
  /** An earlier entry defines the same term for this place, and prevails */
  shadowed?: boolean;
};

export const messages = {
  method: (): string => `定義規定（「…」とは、用語の号、以下「…」という、以下同じ）を規則で読んだ結果です。括弧書きの定義は、用語や本文の始まりがずれることがあります`,
  onlyUsed: (p: { count: number }): string => `ここで使われている用語に絞りました。ほかに ${p.count} 件の定義が及びます（term で引けます）`,
  noSuchTerm: (): string => `この用語の定義は見つかりませんでした。他の法令や解釈で意味が定まっていることもあります`,
  parentsUnknown: (): string => `親の法令を特定できなかったため、そこから引き継ぐ定義は調べきれていません`,
  parentsUnread: (p: { titles: string | number }): string => `次の親の法令の定義は調べていません: ${p.titles}`,
  readOn: (p: { count: number }): string => `残り ${p.count} 件の定義を取得する`,
  searchWholeLaw: (): string => `法令の全体からこの用語の定義を探す`,
  readWhole: (p: { term: string | number }): string => `「${p.term}」の定義の全文を読む`,
};
