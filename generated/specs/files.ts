// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';

export type Location = {
  /** `Article`, an appendix's element such as `AppdxStyle`, `SupplProvision` for the rest of a 附則, or `Law` for anywhere else */
  tag: string;
  /** The appendix's heading, or the article's title and caption */
  title?: string;
  /** What is printed after an appendix's heading */
  related_article?: string;
  /** The form's name, when `related_article` opens with one */
  name?: string;
  /** As e-Gov numbers it: `30_2` */
  article?: string;
  /** In an article or a 附則 */
  paragraph?: number;
  /** In that paragraph */
  item?: string;
  /** The 附則, as `get_law` takes it */
  suppl_index?: number;
  /** The amending law of that 附則 */
  amend_law_num?: string;
};

export type Attachment = {
  /** As the text and e-Gov's list give it */
  src: string;
  /** Its last segment */
  file_name: string;
  /** Its extension, in lower case */
  file_type: string;
  /** By the extension */
  content_type: string;
  /** Pinned to the revision; needs no authentication */
  url: string;
  /** The first place that shows it; null when the text does not */
  location: Location | null;
  /** Up to 10 further places */
  also_at?: Location[];
  /** When e-Gov last changed the file */
  updated?: string;
  /** False when e-Gov's list lacks the file, so that the URL may be dead; otherwise absent */
  listed?: boolean;
};

export type AttachmentMeta = {
  /** e-Gov's id for the law */
  law_id: string;
  /** Its title in the revision read */
  title: string;
  /** Its law number */
  law_num: string;
  /** When e-Gov last vouched for this text, in ISO 8601 UTC */
  retrieved_at: string;
  /** The law's public page */
  url: string;
  /** The `at` that was passed */
  at: string | null;
  /** The revision read; null only from a tool that read none */
  revision_id: string | null;
  /** The day on which that revision took effect */
  enforcement_date: string | null;
  /** Where the text came from */
  source: "egov" | "store";
  /** Whether e-Gov said, within the last hour, that this is the revision for that day. e-Gov itself can lag behind the official gazette */
  confirmed: boolean;
  /** The same as `revision_id` */
  law_revision_id: string;
};

export type SavedFile = {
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
};

export const errors = {
  fileTooLarge: (p: { size: string | number; limit: string | number }): Failure => ({
    code: 'FILE_TOO_LARGE',
    error: `ファイルが ${p.size} 以上あり、上限の ${p.limit} を超えています`,
    hint: `detail.url から直接取得してください`,
    retryable: false,
  }),
  remoteSave: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `ネットワーク越しの呼び出しでは、サーバーにファイルを保存できません`,
    hint: `save を外して呼び、返った url から取得してください`,
    retryable: false,
  }),
  saveFailed: (p: { dir: string | number; cause: string | number }): Failure => ({
    code: 'INTERNAL_ERROR',
    error: `${p.dir} にファイルを保存できませんでした（${p.cause}）`,
    hint: `空き容量と書き込み権限を確かめるか、HOUKI_EGOV_FILES_DIR で別のフォルダーを指定してください。保存先のサブフォルダーにシンボリックリンクは使えません`,
    retryable: false,
  }),
};

export const messages = {
  noLogin: (): string => `url は認証なしで取得できます。`,
  howToSave: (p: { dir: string | number }): string => `save: true を付けると ${p.dir} に保存します。`,
  cannotFetchOffline: (): string => `オフラインモードのため url は確認しておらず、ファイルの取得や保存もできません。`,
  saved: (p: { name: string | number; size: string | number; path: string | number }): string => `${p.name}（${p.size}）を ${p.path} に保存しました。`,
  wrongType: (p: { type: string | number }): string => `中身が ${p.type} の形式ではありません。開く前に確かめてください。`,
  unlisted: (p: { count: number }): string => `${p.count} 件は本文にあるだけで e-Gov の添付一覧になく、取得できないことがあります。`,
  listUnknown: (): string => `e-Gov の添付一覧は確認しておらず、本文中の図だけを見ています。`,
  withoutSaving: (): string => `保存せずに URL を受け取れます`,
  readPdf: (): string => `PDF の文字を読めます（pdf-reader-mcp がある場合）`,
};
