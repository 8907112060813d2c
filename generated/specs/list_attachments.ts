// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';
import type * as files from './files.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 時点。既定は今日 */
  at?: string;
  /** 見出し（様式第一号、第3条）か様式名の一部で絞る */
  heading?: string;
  /** 飛ばす件数 */
  offset: number;
};

export type Result = {
  /** The revision */
  meta: files.AttachmentMeta;
  /** Files on all pages, after `heading` */
  count: number;
  /** This page */
  attachments: files.Attachment[];
  /** Present when more follow */
  next_offset?: number;
  /** The zip of all; null when the revision has no files */
  zip_url: string | null;
  /** The first appendices that have no figure, as `get_law` takes them */
  text_appendices?: string[];
  /** The title, the counts and what is in doubt */
  note: string;
  /** What puts the revision in doubt */
  notices: common_errors.Notice[];
  /** Absent when the page is empty */
  next_actions?: common_errors.NextAction[];
};

export const messages = {
  total: (p: { title: string | number; count: number; types: string | number }): string => `${p.title}の添付ファイルは ${p.count} 件です（${p.types}）。`,
  typeCount: (p: { type: string | number; count: number }): string => `${p.type} ${p.count} 件`,
  none: (p: { title: string | number }): string => `${p.title}のこの版に添付ファイルはありません。`,
  narrowed: (p: { heading: string | number; count: number }): string => `「${p.heading}」に当たるのは ${p.count} 件です。`,
  notInText: (p: { count: number }): string => `${p.count} 件は本文に掲載箇所がありません。`,
  onePage: (p: { offset: number; count: number }): string => `この応答には、先頭の ${p.offset} 件に続く ${p.count} 件を載せました。`,
  textAppendices: (p: { count: number }): string => `図のない別表など ${p.count} 件は get_law の appendix で読めます。`,
  getFirst: (): string => `ファイルを 1 件取得できます`,
  readOn: (): string => `一覧の続きです`,
};
