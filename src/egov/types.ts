// e-Gov's replies, under its own field names. An empty value is null or "".
import type { LawNode } from '../law/tree.ts';

export interface LawInfo {
  law_id: string;
  law_type: string;
  law_num: string;
  promulgation_date?: string | null;
}

export interface RevisionInfo {
  law_revision_id: string;
  law_type?: string | null;
  law_title: string;
  law_title_kana?: string | null;
  /** Comma-separated. */
  abbrev?: string | null;
  /** When the data last changed; no legal date. */
  updated?: string | null;
  amendment_promulgate_date?: string | null;
  amendment_enforcement_date?: string | null;
  amendment_enforcement_comment?: string | null;
  amendment_scheduled_enforcement_date?: string | null;
  amendment_law_id?: string | null;
  amendment_law_title?: string | null;
  amendment_law_num?: string | null;
  /** `None` for a law that stands. */
  repeal_status?: string | null;
  repeal_date?: string | null;
  current_revision_status?: string | null;
}

export interface LawRow {
  law_info: LawInfo;
  /** At `asof`. */
  revision_info: RevisionInfo;
  current_revision_info?: RevisionInfo | null;
}

export interface LawsQuery {
  law_title?: string;
  law_title_kana?: string;
  law_id?: string;
  law_num?: string;
  law_type?: string;
  repeal_status?: string;
  asof?: string;
  limit?: number;
  offset?: number;
}

export interface LawsReply {
  total_count: number;
  next_offset?: number | null;
  laws: LawRow[];
}

export interface RevisionsReply {
  law_info: LawInfo;
  revisions: RevisionInfo[];
}

export interface AttachedFile {
  src: string;
  updated?: string | null;
}

export interface LawData {
  law_info: LawInfo;
  revision_info: RevisionInfo;
  attached_files_info: { attached_files?: AttachedFile[] | null } | null;
  law_full_text: LawNode;
}

export interface KeywordQuery {
  keyword: string;
  law_num?: string;
  law_type?: string;
  asof?: string;
  /** In sentences, as is `offset`. */
  limit?: number;
  offset?: number;
  sentences_limit?: number;
  sentence_text_size?: number;
  highlight_tag?: string;
}

export interface KeywordReply {
  total_count: number;
  next_offset?: number | null;
  items: { law_info: LawInfo; revision_info: RevisionInfo; sentences: { position: string; text: string }[] }[];
}
