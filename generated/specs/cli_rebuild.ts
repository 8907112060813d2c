// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  usage: (): string => `  houki --rebuild-indexes\n      古くなった索引を作り直す（通常は自動で行われる）`,
  start: (p: { indexes: string | number }): string => `ストアの索引（${p.indexes}）を、保存してある本文から作り直します。更新後の初回だけで、ダウンロードはしません`,
  step: (): string => `索引`,
  done: (p: { seconds: string | number }): string => `索引を作り直しました（${p.seconds} 秒）`,
  current: (): string => `索引は最新です`,
  failed: (p: { cause: string | number }): string => `索引を作り直せませんでした: ${p.cause}。本文は読めますが、全文検索と他の法令からの引用の確認はできません`,
  seeCommand: (p: { command: string | number }): string => `${p.command} で原因を確認できます`,
};
