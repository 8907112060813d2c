// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  usage: (): string => `  houki --history <法令名…>\n      その法令の過去の版をストアに取り込む（オフラインでの点検・比較用）`,
  lawNeeded: (): string => `--history の後に法令名を書いてください`,
  notResolved: (p: { name: string | number; cause: string | number }): string => `[ERROR] ${p.name}: ${p.cause}`,
  done: (p: { title: string | number; fetched: string | number; revisions: string | number; from: string | number }): string => `${p.title}: ${p.fetched} 版を取得しました。ストアには ${p.revisions} 版あり、${p.from} からの履歴がそろっています`,
  incomplete: (p: { title: string | number }): string => `[ERROR] ${p.title}: 履歴をそろえられませんでした`,
  stopped: (p: { cause: string | number }): string => `${p.cause}。取得済みの版は残っていて、もう一度実行すると続きから再開します`,
};
