// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  usage: (): string => `  houki --sync, --bulk-download-incremental\n      今日までの差分をストアに取り込む`,
  neverSynced: (p: { command: string | number }): string => `このストアには同期の記録がありません。先に ${p.command} を実行してください`,
  gapTooLong: (p: { mark: string | number; gap: string | number; limit: string | number; command: string | number }): string => `最後の同期（${p.mark}）から ${p.gap} 日たち、差分で追いつける ${p.limit} 日を超えています。${p.command} を実行してください`,
  start: (p: { path: string | number }): string => `[sync]\nDB: ${p.path}`,
  again: (): string => `再確認`,
  applied: (p: { counts: string | number; size: string | number; seconds: string | number }): string => `${p.counts}（${p.size} MB、${p.seconds} 秒）`,
  empty: (): string => `差分なし`,
  unpublished: (): string => `差分はまだ公開されていません`,
  undecided: (): string => `[WARN] 差分の有無を確認できません。次の同期でもう一度確かめます`,
  stopped: (p: { day: string | number; cause: string | number; mark: string | number }): string => `${p.day} の差分を取り込めませんでした: ${p.cause}。last_sync_date は ${p.mark} で、もう一度実行すると続きから再開します`,
  summary: (p: { days: string | number; from: string | number; to: string | number; upserted: string | number; seconds: string | number; mark: string | number }): string => `${p.days} 日分（${p.from}〜${p.to}）を同期しました。upsert: ${p.upserted}（${p.seconds} 秒）\nlast_sync_date: ${p.mark}`,
  readOnly: (): string => `ストアが読み取り専用のため、同期できません`,
  interrupted: (): string => `同期が途中で止まりました`,
};
