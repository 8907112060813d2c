// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  questionNeeded: (): string => `質問文か、--law 1 つと --article の組を指定してください`,
  title: (): string => `# 関係する条文`,
  candidatesHeading: (): string => `## ほかの候補`,
  leftOutHeading: (): string => `## 省いた規定`,
  bearsOn: (p: { citation: string | number }): string => `${p.citation}に関連`,
  revisionOf: (p: { date: string | number }): string => `${p.date} 施行の版`,
  chosenByData: (): string => `編集データ（モデル作成）で選んだ条文`,
  notHeld: (p: { words: string | number }): string => `※ 収録していない告示・指針などへの委任: ${p.words}`,
  governing: (): string => `根拠の候補`,
  related: (): string => `関連`,
  delegated: (): string => `委任先`,
  table: (): string => `別表`,
  referenced: (): string => `引用先`,
  definition: (): string => `定義`,
  override: (): string => `特例`,
  transitional: (): string => `経過措置`,
  penalty: (): string => `罰則`,
  upcoming: (): string => `未施行`,
  usage: (): string => `  houki ask "<質問>" [--law <法令>]… [--term <語>]… [--at <日付>] [--json]\n  houki ask --law <法令> --article <条>\n      質問に関係する条文を、委任先・特例・罰則とともに引用します。結論は出しません`,
};
