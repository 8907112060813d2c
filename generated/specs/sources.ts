// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';

export const errors = {
  noDriver: (): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `オフラインモードですが、この Node.js では SQLite を読み込めないため、ストアを使えません`,
    hint: `ストアが壊れているわけではありません。直し方は manage_store（action: status）か houki --status で分かります`,
    retryable: false,
  }),
  spanNotStored: (p: { title: string | number; day: string | number }): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `オフラインのため、${p.title}が ${p.day} より後に改正されたかを確認できません。ストアの履歴が連続していません`,
    hint: `改正が無いという意味ではありません。HOUKI_EGOV_OFFLINE を外すか、houki --history で過去の版を取得してください`,
    retryable: false,
  }),
  notStored: (p: { law: string | number }): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `オフラインモードですが、ストアに ${p.law} がありません`,
    hint: `法令が無いという意味ではありません。HOUKI_EGOV_OFFLINE を外すと e-Gov から読め、manage_store か houki --bulk-download-everything でストアも作れます。接続できない環境では houki --import で取り込みます`,
    retryable: false,
  }),
  dayNotStored: (p: { day: string | number; title: string | number; earliest: string | number }): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `ストアには ${p.day} 時点の${p.title}がありません。最も古い版は ${p.earliest} 施行です`,
    hint: `その日には未施行だったか、古い版がストアに入っていません。HOUKI_EGOV_OFFLINE を外すと e-Gov に確認でき、houki --history で過去の版も取得できます`,
    retryable: false,
  }),
};

export const messages = {
  credit: (p: { url: string | number }): string => `出典：e-Gov法令検索（デジタル庁）\nURL: ${p.url}`,
  asOf: (p: { at: string | number }): string => `時点: ${p.at}`,
  retrievedAt: (p: { time: string | number }): string => `取得日時: ${p.time}`,
  repealed: (p: { title: string | number; date: string | number }): string => `${p.title}は廃止されたか、効力を失っています（${p.date}）。現行の法令として引用しないでください。`,
  dateUnknown: (): string => `日付は不明`,
  notInForce: (p: { day: string | number; date: string | number }): string => `この版は ${p.day} にはまだ施行されていません（施行日 ${p.date}）。`,
  futureText: (p: { date: string | number }): string => `この版は ${p.date} に施行される予定のものです。それまでに別の改正で変わることがあります。`,
  unconfirmed: (p: { day: string | number }): string => `e-Gov に確認せず、${p.day} 時点の手元のデータで答えています。その後の改正は入っていません。`,
  unconfirmedUndated: (): string => `e-Gov に確認せず、いつ時点か分からない手元のデータで答えています。最新の改正が入っていないことがあります。`,
  storeBehind: (p: { day: string | number }): string => `ストアは ${p.day} 時点のままです。ストアに基づく部分（検索、法令の一覧、他の法令による特例や引用）には、その後の制定・改正・廃止が入っていません。`,
  storeUndated: (): string => `ストアがいつ時点のものか分かりません。ストアに基づく部分には、最近の制定・改正・廃止が入っていないことがあります。`,
  syncFailing: (p: { cause: string | number }): string => `ストアの同期に失敗しています（${p.cause}）。`,
  causeInStatus: (): string => `原因はサーバーの houki --status で分かります`,
  provisionalPassed: (p: { title: string | number; date: string | number }): string => `${p.title}の改正の暫定の施行日 ${p.date} を過ぎていますが、実際に施行されたかは未確認です。`,
  repealComing: (p: { title: string | number; date: string | number }): string => `${p.title}は ${p.date} に廃止される予定です。`,
  historyGap: (p: { date: string | number; day: string | number }): string => `ストアの履歴が連続していないため、${p.date} 施行のこの版から ${p.day} までの間に別の改正があった可能性があります。`,
  provisionalDate: (p: { revision: string | number; date: string | number; note: string | number }): string => `版 ${p.revision} の施行日 ${p.date} は暫定です（${p.note}）。実際の施行日によっては、この時点の条文が異なります。`,
  sameDay: (p: { revisions: string | number; chosen: string | number }): string => `同じ日に施行された版（${p.revisions}）の前後が分からず、内容が異なります。ここでは ${p.chosen} を返しています。`,
  historyIncomplete: (): string => `オフラインのため、ストアにある版だけを並べています。改正履歴の全部ではありません。`,
};
