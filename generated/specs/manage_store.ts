// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as cli_status from './cli_status.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 操作 */
  action: "status" | "build";
};

export type Result = {
  /** `building`: a first download is under way, or waits to be tried again. `syncing`: the store answers meanwhile */
  state: "none" | "building" | "ready" | "syncing" | "unusable";
  /** For the user. With no store it states the download, the disk space and what is free */
  message: string;
  /** While work is under way */
  progress?: StoreProgress;
  /** Why the last download or sync did not finish */
  failure?: cli_status.SyncFailure;
  /** When `build` would download everything */
  size?: StoreSize;
  /** In the store */
  laws?: number;
  /** In Japan */
  last_sync_date?: string;
  next_actions?: common_errors.NextAction[];
};

export type StoreProgress = {
  step: "download" | "import" | "diffs" | "lists" | "rebuild";
  /** Megabytes, revisions, days, laws or revisions, by step */
  done: number;
  /** For a download, an estimate */
  total: number;
};

export type StoreSize = {
  /** An estimate, since e-Gov sends no length */
  download_mb: number;
  /** The estimated size of the store. The download is on disk too until it is imported */
  disk_mb: number;
  /** On the store's disk */
  free_mb: number;
};

export const errors = {
  remote: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `ネットワーク越しの呼び出しでは、ストアを操作できません`,
    hint: `サーバーの管理者が houki --status や houki --bulk-download-everything で行います`,
    retryable: false,
  }),
  noRoom: (p: { free: number; needed: number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `ディスクの空きが足りないため、始めていません（空き ${p.free} MB、必要 約 ${p.needed} MB）`,
    hint: `空きを増やしてから呼び直してください。ストアが無くても条文は読めます`,
    retryable: false,
  }),
  cannotWrite: (p: { cause: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.cause}`,
    hint: `ストアが無くても条文は読めます`,
    retryable: false,
  }),
};

export const messages = {
  none: (): string => `ストアはまだありません。作ると、条ごとの全文検索、他の法令にある特例や引用の確認、e-Gov に接続できないときの閲覧ができます。`,
  size: (p: { download: number; disk: number; free: number }): string => `e-Gov から約 ${p.download} MB をダウンロードし、ディスクを約 ${p.disk} MB 使います（空き ${p.free} MB）。数分から十数分かかります。`,
  tooLittleRoom: (p: { needed: number }): string => `空きが足りません。約 ${p.needed} MB 必要です。`,
  offline: (): string => `オフラインモードのため、作成も更新もできません。`,
  ready: (p: { laws: number; day: string | number }): string => `ストアには ${p.laws} 件の法令があり、${p.day} まで同期しています。`,
  undated: (p: { laws: number }): string => `ストアには ${p.laws} 件の法令がありますが、いつ時点のものかは分かりません。`,
  working: (p: { progress: string | number }): string => `バックグラウンドで作業しています${p.progress}。その間も他のツールは使えます。アプリを終了しても、次の起動時に再開します。`,
  progress: (p: { step: string | number; percent: number }): string => `（${p.step} ${p.percent}%）`,
  download: (): string => `ダウンロード`,
  import: (): string => `取り込み`,
  diffs: (): string => `差分の取り込み`,
  lists: (): string => `e-Gov の一覧との照合`,
  rebuild: (): string => `索引の作り直し`,
  failed: (p: { cause: string | number }): string => `前回は完了しませんでした（${p.cause}）。`,
  willRetry: (): string => `時間をおいて自動でやり直します。`,
  build: (): string => `利用者が了承したら、これで始めます`,
  retry: (): string => `いますぐ同期します`,
  askLater: (): string => `1 分ほど後に進み具合を確かめられます`,
  buildCall: (): string => `manage_store（action: build）`,
  orAtTerminal: (p: { command: string | number }): string => `manage_store（ターミナルでは ${p.command}）`,
  hint: (): string => `ストアを作ると、他の法令も含めて詳しく調べられます`,
  hintWhileBuilding: (): string => `ストアを作成中です。できあがると、他の法令も含めて詳しく調べられます`,
};
