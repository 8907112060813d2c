// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  usage: (p: { host: string | number; port: string | number }): string => `  houki --http [--host <アドレス>] [--port <番号>] [--allow-host <ホスト名>]…\n      MCP サーバーを http://${p.host}:${p.port}/mcp で起動する。他の機器に公開するには環境変数 HOUKI_HTTP_TOKEN が要る`,
  tokenNeeded: (p: { host: string | number }): string => `${p.host} で公開するには、環境変数 HOUKI_HTTP_TOKEN にトークンを設定してください`,
  badToken: (p: { length: string | number }): string => `HOUKI_HTTP_TOKEN は、空白を含まない ${p.length} 文字以上の ASCII 文字列にしてください（例: openssl rand -hex 32）`,
  cannotListen: (p: { host: string | number; port: string | number; cause: string | number }): string => `${p.host} のポート ${p.port} で待ち受けられません（${p.cause}）`,
  listening: (p: { url: string | number }): string => `[server] listening on ${p.url}`,
  stopping: (): string => `[server] 処理中の呼び出しを終えてから停止します`,
  foreignHost: (): string => `この Host は許可されていません。サーバーの --allow-host に加えてください`,
  foreignOrigin: (): string => `この Origin は許可されていません`,
  unauthorized: (): string => `Authorization: Bearer <トークン> が必要です`,
  noSuchPath: (p: { path: string | number }): string => `MCP のエンドポイントは ${p.path} です`,
  postOnly: (): string => `POST だけを受け付けます`,
  tooManyUploads: (): string => `大きな要求が同時に届きすぎています。少し待って送り直してください`,
  tooLarge: (p: { bytes: string | number }): string => `要求の本文は ${p.bytes} バイトまでです`,
  notJson: (): string => `要求の本文を JSON として読めません`,
};
