// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';
import type * as files from './files.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** list_attachments の src かファイル名 */
  src?: string;
  /** src の代わりに見出しか様式名 */
  heading?: string;
  /** 時点。既定は今日 */
  at?: string;
  /** ディスクに保存する */
  save: boolean;
  /** 画像を応答に含める */
  image: boolean;
};

export type Result = {
  /** The revision */
  meta: files.AttachmentMeta;
  /** One file, or all */
  kind: "file" | "zip";
  /** As listed; null for the zip */
  src: string | null;
  /** `<revision id>.zip` for the zip */
  file_name: string;
  /** The extension */
  file_type: string;
  /** By the extension */
  content_type: string;
  /** Pinned to the revision */
  url: string;
  /** As in `list_attachments`; null for the zip */
  location: files.Location | null;
  /** Further places */
  also_at?: files.Location[];
  /** When e-Gov last changed the file */
  updated?: string;
  /** False when e-Gov's list lacks the file */
  listed?: boolean;
  /** With `save` */
  saved?: SavedAttachment;
  /** With `image`: whether image content follows the text */
  image_attached?: boolean;
  /** What was done */
  note: string;
  /** What puts the revision in doubt */
  notices: common_errors.Notice[];
  /** Only for a PDF */
  next_actions?: common_errors.NextAction[];
};

export type SavedAttachment = {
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
  /** e-Gov's header */
  response_content_type: string | null;
};

export const errors = {
  noFiles: (p: { title: string | number; revision: string | number; doubt: string | number }): Failure => ({
    code: 'ATTACHMENT_NOT_FOUND',
    error: `${p.title}の版 ${p.revision} に添付ファイルはありません`,
    hint: `別の時点の版は、list_attachments に at を渡して調べられます。${p.doubt}`,
    retryable: false,
  }),
  noSuchFile: (p: { title: string | number; revision: string | number; wanted: string | number; count: number; sources: string | number; doubt: string | number }): Failure => ({
    code: 'ATTACHMENT_NOT_FOUND',
    error: `${p.title}の版 ${p.revision} に「${p.wanted}」の添付ファイルはありません`,
    hint: `添付は ${p.count} 件です: ${p.sources}。${p.doubt}`,
    retryable: false,
  }),
  notServed: (p: { name: string | number }): Failure => ({
    code: 'ATTACHMENT_NOT_FOUND',
    error: `e-Gov に ${p.name} のファイルがありません`,
    hint: `本文に図があっても、ファイルが公開されていないことがあります。ほかの添付は list_attachments で分かります`,
    retryable: false,
  }),
  severalFiles: (p: { wanted: string | number; count: number; sources: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `「${p.wanted}」に当たる添付ファイルが ${p.count} 件あります`,
    hint: `src で一つ選んでください: ${p.sources}`,
    retryable: false,
  }),
  twoSelectors: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `src と heading は同時に指定できません`,
    hint: `どちらか一方にしてください`,
    retryable: false,
  }),
};

export const messages = {
  oneFile: (p: { title: string | number; name: string | number }): string => `${p.title}の添付ファイル ${p.name} です。`,
  wholeZip: (p: { title: string | number; count: number }): string => `${p.title}の添付ファイル ${p.count} 件をまとめた zip です。`,
  blankSelector: (): string => `指定が空だったため、全件を選びました。`,
  imageAttached: (): string => `画像をこの応答に付けました。`,
  notAnImage: (): string => `画像（jpg、png、gif）ではないため、応答には付けていません。`,
  seeList: (): string => `添付ファイルの一覧を確認できます`,
  seeOtherDates: (): string => `ほかの版の施行日を確認できます`,
  thisOne: (p: { src: string | number }): string => `${p.src} を取得します`,
  bySrc: (): string => `src だけで選びます`,
};
