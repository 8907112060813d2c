// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  working: (): string => `確認中`,
  unknownCommand: (p: { argument: string | number }): string => `不明なコマンドです: ${p.argument}`,
  extraArgument: (p: { argument: string | number }): string => `余分な引数があります: ${p.argument}`,
  badOptionValue: (p: { option: string | number }): string => `${p.option} の値が正しくありません`,
  notANumber: (p: { variable: string | number; value: string | number }): string => `${p.variable} は 1 以上の整数で指定してください: ${p.value}`,
  toolNeeded: (): string => `call の後にツールの名前を書いてください`,
  badAssignment: (p: { argument: string | number }): string => `引数は 名前=値 の形で、それぞれ 1 回だけ書いてください: ${p.argument}`,
  argumentNames: (p: { tool: string | number; names: string | number }): string => `${p.tool} の引数: ${p.names}`,
  callUsage: (): string => `  houki call <ツール> 名前=値 … [--json | --markdown]\n      ツールを 1 回呼ぶ。例: houki call get_law law_name=消費税法 article=30`,
  commandHelp: (p: { usage: string | number }): string => `使い方:\n${p.usage}\n\n他のコマンドと環境変数は houki --help にあります。`,
  started: (p: { name: string | number; version: string | number }): string => `[server] ${p.name} v${p.version} started`,
  storeInUse: (p: { path: string | number; origin: string | number }): string => `[server] DB: ${p.path}（${p.origin}）`,
  byDefault: (): string => `既定`,
  defaultUsed: (p: { variable: string | number; value: string | number; fallback: string | number }): string => `[server] ${p.variable} の値 ${p.value} は 1 以上の整数ではないため、既定の ${p.fallback} を使います`,
  fatal: (): string => `[server] fatal error`,
  help: (p: { commands: string | number; attempts: string | number; days: string | number; concurrency: string | number }): string => `houki: e-Gov の法令を読む MCP サーバーとコマンド\n\n使い方:\n  houki\n      MCP サーバーを標準入出力で起動する\n${p.commands}\n  houki --help, -h\n  houki --version, -v\n\n環境変数:\n  HOUKI_EGOV_DB_PATH                 ストアの場所（既定: <cache>/houki-mcp/store.db）\n  XDG_CACHE_HOME                     <cache>（既定: ~/.cache）\n  HOUKI_EGOV_FILES_DIR               ファイルの保存先（既定: <cache>/houki-egov-mcp/files）\n  HOUKI_EGOV_OFFLINE                 1 で e-Gov に一切接続しない\n  HOUKI_EGOV_AUTO_SYNC               0 でサーバーの自動同期を止める\n  HOUKI_EGOV_EDITORIAL               0 で編集データ（モデル作成）を使わない\n  HOUKI_EGOV_BASE_URL                e-Gov のオリジン\n  HOUKI_EGOV_BULK_RETRY              zip 1 つあたりの試行回数（既定: ${p.attempts}）\n  HOUKI_EGOV_INCREMENTAL_LIMIT_DAYS  --sync で追いつける日数（既定: ${p.days}）\n  HOUKI_EGOV_CONCURRENCY             e-Gov への同時要求数（既定: ${p.concurrency}）\n  HTTPS_PROXY, NO_PROXY              プロキシと、それを通さないホスト\n  DEBUG                              1 でスタックトレースを出す\n\n出典：e-Gov法令検索（デジタル庁）。このツールは法的助言をしません。`,
};
