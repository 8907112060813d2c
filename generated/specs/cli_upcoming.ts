// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  lawsNeeded: (): string => `法令名か、法令の一覧のファイルを指定してください`,
  emptyList: (p: { path: string | number }): string => `${p.path} に法令名がありません`,
  brokenList: (p: { path: string | number; cause: string | number }): string => `${p.path} を一覧として読めません。引用符の対応を確かめてください（${p.cause}）`,
  unreadableFile: (p: { path: string | number; cause: string | number }): string => `${p.path} を読めません（${p.cause}）`,
  fileTooLarge: (p: { path: string | number; bytes: string | number }): string => `${p.path} が上限の ${p.bytes} バイトを超えています`,
  notText: (p: { path: string | number }): string => `${p.path} はテキストではありません。テキストか CSV として保存し直してください`,
  heading: (p: { at: string | number; total: string | number }): string => `${p.at} より後に施行される改正: ${p.total} 件`,
  headingUntil: (p: { at: string | number; until: string | number; total: string | number }): string => `${p.at} より後、${p.until} までに施行される改正: ${p.total} 件`,
  provisional: (): string => `（暫定）`,
  enactment: (): string => `【施行】`,
  repeal: (): string => `【廃止】`,
  amendingLaw: (p: { law: string | number }): string => `改正法: ${p.law}`,
  dateRule: (p: { rule: string | number }): string => `施行日: ${p.rule}`,
  noChanges: (): string => `条文の違いはありません`,
  notCompared: (p: { error: string | number }): string => `変わる条を確認できませんでした: ${p.error}`,
  unchanged: (p: { count: string | number; titles: string | number }): string => `改正予定なし（${p.count} 件）: ${p.titles}`,
  failed: (): string => `確認できなかった法令（改正が無いという意味ではありません）:`,
  usage: (): string => `  houki upcoming <ファイル | 法令…> [--at <日付>] [--until <日付>] [--json]\n      施行予定の改正を近い順に示します。ファイルは法令名の一覧（テキストか CSV）、- は標準入力です`,
};
