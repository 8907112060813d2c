import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, data, page, Refusal, type ZipFault } from './http.ts';

/** Plain data, so that a spec's example can state it. The first fault that matches a request applies. */
export interface Fault extends ZipFault {
  /** Part of the decoded path and query. By default every request. */
  path?: string;
  /** Lets this many matching requests pass first. */
  skip?: number;
  /** By default for ever. */
  times?: number;
  delayMs?: number;
  /** In place of the real reply. A `body` that is no string is sent as JSON. */
  status?: number;
  body?: unknown;
  /** Laid over the reply's; null removes one. */
  headers?: Record<string, string | number | null>;
  /** Changes the real JSON reply: `{ 'revision_info.updated': null }`. */
  patch?: Record<string, unknown>;
  /** Removes these paths from the real JSON reply. */
  omit?: string[];
  /** Pads the body with zeros to this many bytes, as it is sent. */
  size?: number;
  /** Sends no Content-Length. */
  chunked?: boolean;
  /** Never answers. */
  hang?: boolean;
  /** Resets the connection without answering. */
  reset?: boolean;
  /** Sends half of the body, then closes the connection (`cut`) or falls silent (`stall`). */
  cut?: boolean;
  stall?: boolean;
  /** Sends one byte of the body at this interval. */
  trickleMs?: number;
  /** The 404 that e-Gov can give for a real law on the morning of an amendment. */
  noText?: boolean;
  /** A 403 with a web page. */
  maintenance?: boolean;
  /** A 302 to a web page, as when a client is blocked. */
  redirect?: boolean;
  /** A 200 with a web page. */
  html?: boolean;
}

/** Gives each request its fault, or an empty one. */
export function faultPicker(faults: readonly Fault[]): (request: string) => Fault {
  const counted = faults.map((fault) => ({ fault, seen: 0 }));
  return (request) =>
    counted.find((entry) => {
      const { path = '', skip = 0, times = Number.POSITIVE_INFINITY } = entry.fault;
      return request.includes(path) && ++entry.seen > skip && entry.seen <= skip + times;
    })?.fault ?? {};
}

/** Sends `real`'s answer, as spoilt by the fault. */
export async function respond(response: ServerResponse, fault: Fault, real: () => Promise<Answer>): Promise<void> {
  if (fault.delayMs) await sleep(fault.delayMs);
  if (fault.hang) return;
  if (fault.reset) return void response.socket?.resetAndDestroy();

  const answer = await spoilt(fault, real);
  const gzipped =
    !fault.size && /gzip/.test(response.req.headers['accept-encoding'] ?? '') ? answer.gzipped?.() : undefined;
  const body = gzipped ?? answer.body;
  const headers = {
    'cache-control': 'max-age=0, no-cache, no-store',
    'access-control-allow-origin': '*',
    ...answer.headers,
    ...(gzipped && { 'content-encoding': 'gzip' }),
    ...(!(fault.chunked ?? answer.chunked) && { 'content-length': fault.size ?? body.length }),
    ...fault.headers,
  };
  for (const [name, value] of Object.entries(headers)) {
    if (value === null) response.removeHeader(name);
    else response.setHeader(name, value);
  }
  response.writeHead(answer.status);

  if (fault.cut || fault.stall)
    response.write(body.subarray(0, body.length >> 1), () => fault.cut && response.destroy());
  else if (fault.trickleMs) await pipeline(trickled(body, fault.trickleMs), response).catch(() => {});
  else if (fault.size) await pipeline(Readable.from(padded(body, fault.size)), response).catch(() => {});
  else response.end(body);
}

async function spoilt(fault: Fault, real: () => Promise<Answer>): Promise<Answer> {
  if (fault.noText) return new Refusal(404004).answer('json');
  if (fault.maintenance) return page(403, 'システムメンテナンス中です');
  if (fault.html) return page(200, 'ただいま混み合っています');
  if (fault.redirect) {
    const { headers, ...moved } = page(302, '移動しました');
    return { ...moved, headers: { ...headers, location: '/sorry/' } };
  }
  if (fault.status || fault.body !== undefined) {
    const { status = 200, body = '' } = fault;
    return typeof body === 'string'
      ? { status, headers: {}, body: Buffer.from(body) }
      : { ...data('json', '', body), status };
  }
  const answer = await real();
  if (!fault.patch && !fault.omit) return answer;
  const json = JSON.parse(answer.body.toString());
  for (const [path, value] of [
    ...Object.entries(fault.patch ?? {}),
    ...(fault.omit ?? []).map((path) => [path] as const),
  ]) {
    const steps = path.split('.');
    const last = steps.pop() as string;
    steps.reduce((node, step) => node[step], json)[last] = value;
  }
  return { ...data('json', '', json), status: answer.status };
}

async function* trickled(body: Buffer, intervalMs: number): AsyncGenerator<Buffer> {
  for (let sent = 0; sent < body.length; sent++) yield sleep(intervalMs, body.subarray(sent, sent + 1));
}

function* padded(body: Buffer, size: number): Generator<Buffer> {
  const zeros = Buffer.alloc(1024 * 1024);
  yield body.subarray(0, size);
  for (let sent = body.length; sent < size; sent += zeros.length) yield zeros.subarray(0, size - sent);
}
