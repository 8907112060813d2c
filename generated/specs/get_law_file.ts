// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 形式 */
  file_type: "xml" | "json" | "html" | "rtf" | "docx";
  /** 時点。既定は今日 */
  at?: string;
  /** at の代わりに版のID */
  revision_id?: string;
  /** 版を確かめ、改正後も変わらない URL にする */
  pin: boolean;
  /** ディスクに保存する */
  save: boolean;
};

export type Result = {
  /** Names the revision once it is known: with `pin`, `revision_id` or `save` */
  meta: common_errors.Meta;
  /** As passed */
  file_type: string;
  /** Of that type */
  content_type: string;
  /** Needs no authentication */
  url: string;
  /** With `save` */
  saved?: SavedLawFile;
  /** Which revision is meant, and what was done */
  note: string;
  /** What puts the revision in doubt */
  notices: common_errors.Notice[];
  /** Only for xml and json */
  next_actions?: common_errors.NextAction[];
};

export type SavedLawFile = {
  /** Absolute */
  path: string;
  /** Its size */
  bytes: number;
  /** In hexadecimal */
  sha256: string;
  /** The same bytes were already there */
  reused: boolean;
  /** Whether it opens as its type does; absent for types without a signature */
  type_matches?: boolean;
  /** As e-Gov named it */
  file_name: string | null;
  /** When that name is a revision of this law */
  law_revision_id: string | null;
};

export const errors = {
  twoRevisions: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `at と revision_id は同時に指定できません`,
    hint: `どちらか一方にしてください`,
    retryable: false,
  }),
  foreignRevision: (p: { revision: string | number; title: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.revision} は${p.title}の版のIDではありません`,
    hint: `get_law_revisions の law_revision_id を渡してください`,
    retryable: false,
  }),
};

export const messages = {
  latest: (p: { title: string | number; type: string | number }): string => `${p.title}の ${p.type} ファイルで、取得する時点の最新の版です。`,
  asOf: (p: { title: string | number; type: string | number; at: string | number }): string => `${p.title}の ${p.type} ファイルで、${p.at} 以前に施行された最新の版です。`,
  pinned: (p: { title: string | number; revision: string | number; type: string | number }): string => `${p.title}の版 ${p.revision} の ${p.type} ファイルです。`,
  howToPin: (): string => `版は未確認です。pin: true で確かめて URL を固定できます。`,
  noFigures: (): string => `図や様式のファイルは get_attachment で取得します。`,
  readArticles: (): string => `条ごとに読むほうが小さく済みます`,
};
