// Generated from specs/current by "npm run gen". Do not edit.

export type Status = {
  /** Of the command */
  version: string;
  /** Absolute */
  db_path: string;
  /** The variable that chose it */
  db_path_from: string | null;
  /** `empty` until a first import has finished. The last four exit with 1 */
  state: "ready" | "missing" | "empty" | "foreign" | "newer" | "unreadable" | "no_driver";
  /** Size of the file */
  bytes: number;
  laws: number;
  revisions: number;
  /** Articles, appendices and provisions without articles, over all revisions */
  articles: number;
  /** Built by another release, and not in use until rebuilt */
  outdated_indexes: string[];
  /** In Japan. Null after only undated imports */
  last_sync_date: string | null;
  /** ISO 8601 UTC */
  last_full_dl_at: string | null;
  /** Whole days since 00:00 UTC of that date */
  days_since_sync: number | null;
  /** Under 7 days, under 30, or more */
  staleness: "fresh" | "stale" | "outdated" | null;
  /** Whether any process is downloading into the store or syncing it */
  syncing: boolean;
  /** Of the last sync by any process, unless one has finished since */
  sync_failure: SyncFailure | null;
  /** Ids of laws in which damage was found, and not yet mended */
  damaged_laws: string[];
  /** With `--verify` */
  verified?: StoreVerdict;
};

export type SyncFailure = {
  /** ISO 8601 UTC */
  at: string;
  cause: string;
};

export type StoreVerdict = {
  /** The first faults that SQLite finds in its own structure */
  file: string[];
  laws: DamagedLaw[];
};

export type DamagedLaw = {
  id: string;
  /** Empty when its own row is damaged */
  title: string;
  /** Those whose text cannot be read. Empty when the damage is in its list of revisions */
  revisions: string[];
};

export const messages = {
  usage: (): string => `  houki --status [--json] [--verify]\n      ストアの場所・件数・鮮度を表示する。--verify は全体に破損がないかも調べる`,
  chosenByDefault: (): string => `  場所: 既定`,
  chosenBy: (p: { variable: string | number }): string => `  場所: ${p.variable}（MCP クライアントはシェルの環境変数を引き継がないことがあります）`,
  otherDatabase: (p: { name: string | number; bytes: string | number; modified: string | number }): string => `[WARN] 同じフォルダーに別の DB があります: ${p.name}（${p.bytes} バイト、${p.modified}）`,
  notBuilt: (p: { command: string | number }): string => `ストアはまだありません。${p.command} で作れます`,
  foreign: (p: { path: string | number }): string => `${p.path} は houki-mcp のストアではないため、触れていません。HOUKI_EGOV_DB_PATH で別の場所を指定してください`,
  newer: (p: { path: string | number }): string => `${p.path} は新しい版の houki-mcp が作ったものです。houki-mcp を更新してください`,
  unreadable: (p: { path: string | number; command: string | number }): string => `${p.path} を開けません。パスと権限を確認してください。壊れている場合は、削除して ${p.command} で作り直せます`,
  noDriver: (p: { node: string | number }): string => `SQLite を読み込めないため、ストアを使えません。ストアが壊れているわけではありません。Node.js を 22.16 以降か 24 以降に更新するか（拡張機能の場合はアプリを更新）、この Node.js（${p.node}）でインストールスクリプトを許可して better-sqlite3 を入れ直してください`,
  counts: (p: { laws: string | number; revisions: string | number; articles: string | number }): string => `  laws:     ${p.laws} (版: ${p.revisions})\n  articles: ${p.articles}`,
  outdatedIndexes: (p: { indexes: string | number }): string => `  索引: ${p.indexes} は古いため、サーバーの起動時か次のコマンドで作り直します`,
  neverSynced: (p: { everything: string | number }): string => `  sync: 全件のダウンロードはまだです（${p.everything}）`,
  sync: (p: { mark: string | number; full: string | number; days: string | number; staleness: string | number }): string => `  sync:\n    last_sync_date: ${p.mark}\n    last_full_dl_at: ${p.full}\n    days_since_sync: ${p.days}\n    staleness: ${p.staleness}`,
  badSyncDate: (p: { value: string | number }): string => `ストアの last_sync_date を日付として読めません: ${p.value}`,
  syncHint: (p: { sync: string | number }): string => `  最新にするには ${p.sync} を実行してください`,
  outdated: (p: { days: string | number; sync: string | number; limit: string | number; everything: string | number }): string => `最後の同期から ${p.days} 日たっています。${p.sync} で更新してください。${p.limit} 日を超えている場合は ${p.everything} が必要です`,
  syncing: (): string => `  いま同期しています`,
  syncFailed: (p: { at: string | number; cause: string | number }): string => `[WARN] 前回の同期（${p.at}）は失敗しました: ${p.cause}`,
  verifyStep: (): string => `検査`,
  sound: (): string => `  検査: 破損は見つかりませんでした`,
  damagedLaw: (p: { law: string | number; parts: string | number }): string => `[ERROR] 壊れています: ${p.law}（${p.parts}）`,
  lawRecord: (): string => `法令と版の記録`,
  damaged: (p: { count: string | number; command: string | number }): string => `[WARN] ${p.count} 件の法令が壊れています。${p.command} で取り直すか、その法令を含む zip を --import すると直ります`,
  damagedFile: (p: { detail: string | number; command: string | number }): string => `[ERROR] ファイルの構造が壊れています（${p.detail}）。バックアップから戻すか、別の場所へ移して ${p.command} で作り直してください`,
  damageNotice: (p: { count: string | number; laws: string | number }): string => `ストアの ${p.count} 件の法令（${p.laws}）に破損があります。壊れた本文は返しませんが、同期で直るまで、検索と他の法令からの引用の確認に漏れがありえます。`,
  overdue: (p: { count: string | number; command: string | number }): string => `[WARN] 施行日を過ぎても未施行のままの版が ${p.count} 件あります。${p.command} で直ります`,
};
