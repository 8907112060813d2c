// What the endpoints share: a request, an answer, and e-Gov's errors.
import { gzipSync } from 'node:zlib';
import { isCalendarDay } from '../../src/law/dates.ts';
import type { Law } from './model.ts';
import { envelope } from './xml.ts';

export interface Query {
  /** Decoded, after the endpoint's name. */
  segments: string[];
  params: Record<string, string | undefined>;
  format: 'json' | 'xml';
  today: string;
  /** As known today, by id. */
  laws: Law[];
  zip: ZipFault;
}

export interface ZipFault {
  /** Revisions whose ids start so are missing from a zip, as some are from e-Gov's. */
  leaveOut?: string[];
  /** The CSV has one more column, in the middle. */
  extraColumn?: boolean;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
  /** `body`, where it may be sent gzipped. */
  gzipped?: () => Buffer;
  /** Sent without Content-Length. */
  chunked?: boolean;
}

const MESSAGES = {
  400001: '法令種別（law_type、law_num_type）が誤っています。',
  400004: '日付（asof等）が誤っています。',
  400021: '要素（elm）に合致する要素が法令本文に存在しません。',
  400039: '法令履歴ID（law_revision_id）が誤っています。',
  400042: 'ファイル種別（file_type）が誤っています。',
  400044: '法令の時点（asof）には2017-04-01以降を指定してください。',
  404001: '取得結果が０件です。',
  404003: '指定のパラメータで取得できる添付ファイルは存在しません。',
  404004: '指定のパラメータで取得できる法令本文ファイルは存在しません。',
  500001: 'サーバ内処理で異常が発生しました。',
  // No code is on record for other bad parameters; this one is made up.
  400000: 'パラメータが誤っています。',
};

export class Refusal extends Error {
  readonly code: keyof typeof MESSAGES;

  constructor(code: keyof typeof MESSAGES) {
    super(MESSAGES[code]);
    this.code = code;
  }

  answer(format: Query['format']): Answer {
    return {
      ...data(format, 'error_info', { code: `${this.code}`, message: this.message }),
      status: Math.floor(this.code / 1000),
    };
  }
}

export function data(format: Query['format'], root: string, value: unknown): Answer {
  const body = Buffer.from(format === 'xml' ? envelope(root, value) : JSON.stringify(value));
  let gzipped: Buffer | undefined;
  return {
    status: 200,
    headers: { 'content-type': `application/${format}` },
    body,
    gzipped: () => (gzipped ??= gzipSync(body)),
  };
}

export const page = (status: number, text: string): Answer => ({
  status,
  headers: { 'content-type': 'text/html; charset=UTF-8' },
  body: Buffer.from(`<!DOCTYPE html>\n<html lang="ja"><body><p>${text}</p></body></html>`),
});

export const file = (name: string, body: Buffer, type = 'application/octet-stream'): Answer => ({
  status: 200,
  headers: { 'content-type': type, 'content-disposition': `attachment; filename="${encodeURIComponent(name)}"` },
  body,
});

export function asofOf({ params: { asof } }: Query): string | undefined {
  if (asof === undefined) return undefined;
  if (!isCalendarDay(asof)) throw new Refusal(400004);
  if (asof < '2017-04-01') throw new Refusal(400044);
  return asof;
}

export function countOf(text: string | undefined, fallback: number): number {
  if (text !== undefined && !/^\d+$/.test(text)) throw new Refusal(400000);
  return Number(text ?? fallback);
}
