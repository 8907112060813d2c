// One HTTP exchange with e-Gov. On node:http, because loading fetch costs as much as reading a large law.
import type { Agent, IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { EgovError, type EgovFailure } from './errors.ts';

export interface Exchange {
  url: string;
  method?: 'GET' | 'HEAD';
  signal: AbortSignal;
  /** Of silence, before the reply or within it. */
  timeoutMs: number;
  /** For the whole exchange, since a reply that trickles is never silent. */
  totalMs?: number;
  proxy?: Agent | undefined;
  maxBytes: number;
  /** Files are asked for uncompressed, so that `maxBytes` counts what is saved. */
  gzip?: boolean;
}

export interface Reply {
  headers: IncomingHttpHeaders;
  /** Throws past `maxBytes`, or when the body is cut off. */
  body: AsyncIterable<Buffer>;
  /** Drops the connection, unless the body has been read to its end. */
  close(): void;
}

const NO_CONNECTION = new Set([
  'ENOTFOUND',
  'EAI_AGAIN',
  'ECONNREFUSED',
  'ECONNRESET',
  'ETIMEDOUT',
  'ENETUNREACH',
  'EHOSTUNREACH',
]);
const UNTRUSTED = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;
const PROXY_AUTHENTICATION = 407;
const ERROR_BODY_BYTES = 1024 * 1024;
const ERROR_BODY_CHARS = 2000;

/** Resolves with a 2xx reply and throws an `EgovError` for anything else. Redirects are never followed. */
export async function exchange(options: Exchange): Promise<Reply> {
  const { url, method = 'GET', signal, timeoutMs, totalMs, proxy, maxBytes, gzip } = options;
  const { request } = await (url.startsWith('https:') ? import('node:https') : import('node:http'));
  let timedOut = false;
  /** How the proxy answered the request for a tunnel. */
  let tunnelStatus: number | undefined;
  const failure = (error: unknown, kind: EgovFailure['kind']): unknown => {
    if (signal.aborted) return signal.reason;
    if (error instanceof EgovError) return error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (timedOut) return new EgovError({ kind: 'timeout', url });
    if (UNTRUSTED.test(code)) return new EgovError({ kind: 'certificate', url, cause: code });
    // Only the code is shown, since the library's messages can hold the password.
    if (proxy && kind === 'unreachable' && !tunnelStatus && code !== 'ECONNRESET')
      return new EgovError({ kind, url, cause: code || 'proxy', isProxy: true });
    return new EgovError(
      kind === 'unreachable' && NO_CONNECTION.has(code)
        ? { kind, url, cause: code }
        : { kind: 'broken', url, cause: message },
    );
  };

  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const headers = {
      'user-agent': `${manifest.name}/${manifest.version}`,
      'accept-encoding': gzip ? 'gzip' : 'identity',
    };
    const outgoing = request(url, { method, headers, signal, agent: proxy, timeout: timeoutMs }, resolve).on(
      'error',
      reject,
    );
    function giveUp(): void {
      timedOut = true;
      outgoing.destroy();
      reject(new Error());
    }
    const limit = totalMs === undefined ? undefined : setTimeout(giveUp, totalMs).unref();
    outgoing.once('proxyConnect', ({ statusCode }: { statusCode: number }) => {
      tunnelStatus = statusCode;
    });
    outgoing.on('timeout', giveUp).on('close', () => clearTimeout(limit));
    // While a proxy has yet to connect, the request has no socket through which to hear of an abort.
    signal.addEventListener('abort', reject);
    outgoing.on('close', () => signal.removeEventListener('abort', reject));
    outgoing.end();
  }).catch((error) => Promise.reject(failure(error, 'unreachable')));

  async function* body(limit: number): AsyncGenerator<Buffer> {
    let bytes = 0;
    try {
      for await (const chunk of response) {
        bytes += chunk.length;
        if (bytes > limit) throw new EgovError({ kind: 'too_large', url, bytes });
        yield chunk;
      }
    } catch (error) {
      throw failure(error, 'broken');
    }
  }

  const { statusCode: status = 0, headers } = response;
  if (status === PROXY_AUTHENTICATION || (tunnelStatus ?? 0) >= 300) {
    response.destroy();
    throw new EgovError({ kind: 'unreachable', url, status, cause: `proxy HTTP ${status}`, isProxy: true });
  }
  if (status >= 300) {
    const refused = await refusal(url, status, headers, body(ERROR_BODY_BYTES));
    signal.throwIfAborted();
    throw new EgovError(refused);
  }
  const bytes = Number(headers['content-length']);
  const close = (): void => void (response.readableEnded || response.destroy());
  if (method === 'HEAD' || !(bytes > maxBytes || isHtml(headers))) return { headers, body: body(maxBytes), close };
  close();
  throw new EgovError(isHtml(headers) ? { kind: 'html', url, status } : { kind: 'too_large', url, bytes });
}

/** A web page, as opposed to a law offered for download as HTML. */
const isHtml = (headers: IncomingHttpHeaders): boolean =>
  /html/i.test(headers['content-type'] ?? '') && !headers['content-disposition'];

export async function collect(body: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of body) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function gunzipped(bytes: Buffer, maxBytes: number): Promise<Buffer> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { gunzip } = await import('node:zlib');
  // The trailer gives the size, so the output needs one allocation.
  const chunkSize = Math.min(Math.max(bytes.readUInt32LE(bytes.length - 4) + 1, 16_384), maxBytes);
  return promisify(gunzip)(bytes, { chunkSize, maxOutputLength: maxBytes });
}

async function refusal(
  url: string,
  status: number,
  headers: IncomingHttpHeaders,
  chunks: AsyncIterable<Buffer>,
): Promise<EgovFailure> {
  const body = await collect(chunks)
    .then((bytes) => gunzipped(bytes, ERROR_BODY_BYTES))
    .then(
      (bytes) => bytes.toString().slice(0, ERROR_BODY_CHARS),
      () => '',
    );
  if (status < 400 && /\/sorry\b/.test(headers.location ?? '')) return { kind: 'blocked', url, status };
  const isPage = isHtml(headers) || /^\s*<(?:!doctype|html)/i.test(body);
  if (status < 400 || (isPage && status < 500 && status !== 429)) return { kind: 'html', url, status };
  // An error comes as JSON or as XML, with the same two fields. Version 1 of the API capitalises them.
  const field = (name: string): string | undefined =>
    new RegExp(`"${name}"\\s*:\\s*"([^"]*)"|<${name}>([^<]*)<`, 'i').exec(body)?.slice(1).join('');
  return {
    kind: 'status',
    url,
    status,
    body,
    code: field('code'),
    explanation: field('message'),
    retryAfterMs: retryAfter(headers['retry-after']),
  };
}

function retryAfter(header: string | undefined): number | undefined {
  if (!header) return undefined;
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || undefined;
}
