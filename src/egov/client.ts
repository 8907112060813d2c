import type { ZodObject } from 'zod';
import { MAX_LAW_BYTES } from '../law/limits.ts';
import { EgovError } from './errors.ts';
import { type Decoded, decodeJson } from './json.ts';
import { createTraffic, DEFAULT_TIMING, type Timing } from './traffic.ts';
import { collect, exchange, type Reply } from './transport.ts';
import {
  type KeywordQuery,
  type KeywordReply,
  type LawData,
  type LawRow,
  type LawsQuery,
  type LawsReply,
  type RevisionsReply,
  replySchemas,
} from './types.ts';

export type { Timing };

export interface EgovOptions {
  baseUrl: string;
  concurrency: number;
  offline: boolean;
  timing?: Partial<Timing>;
}

/** A law's text, with the body as it was received so that it can be kept. */
export type FetchedLaw = Decoded<LawData> & { received: Buffer };

export interface EgovClient {
  /** Grows whenever anyone asks for something, whether or not a request goes out. */
  requestCount(): number;
  /** A URL on e-Gov's origin. `path` is taken as it stands. */
  url(path: string, query?: object): string;
  lawDataUrl(idOrRevision: string, asof?: string): string;
  attachmentUrl(revisionId: string, src?: string): string;
  lawFileUrl(fileType: string, idOrRevision: string, asof?: string): string;
  laws(query: LawsQuery, signal: AbortSignal): Promise<LawsReply>;
  /** Every page of `laws`. */
  allLaws(query: LawsQuery, signal: AbortSignal): Promise<LawRow[]>;
  revisions(lawId: string, signal: AbortSignal): Promise<RevisionsReply>;
  lawData(idOrRevision: string, options: { asof?: string }, signal: AbortSignal): Promise<FetchedLaw>;
  /** No hit is an empty reply here, though a 404 from e-Gov. */
  keyword(query: KeywordQuery, signal: AbortSignal): Promise<KeywordReply>;
  /** Streams a file into `consume`, which is called afresh for each try. */
  download<T>(
    url: string,
    maxBytes: number,
    consume: (reply: Reply) => Promise<T>,
    signal: AbortSignal,
    tries?: number,
  ): Promise<T>;
  /** One try, for callers with a retry rule of their own. */
  once(url: string, options: { method?: 'HEAD'; maxBytes: number }, signal: AbortSignal): Promise<Reply>;
}

const PAGE_ROWS = 1000;
const LOOPBACK = /^https?:\/\/(?:127(?:\.\d+){3}|localhost|\[::1\])(?:[:/]|$)/;

export function createEgovClient({ baseUrl, concurrency, offline, timing: overrides }: EgovOptions): EgovClient {
  // Pacing is for e-Gov's sake. Offline it would only hold back the refusal.
  const isPrivate = offline || LOOPBACK.test(baseUrl);
  const timing = { ...DEFAULT_TIMING, ...(isPrivate && { pace: undefined }), ...overrides };
  const traffic = createTraffic(concurrency, timing);

  let requests = 0;

  function url(path: string, query: object = {}): string {
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encode(String(value))}`,
    );
    return `${baseUrl}${path}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
  }

  async function once(
    url: string,
    options: { method?: 'HEAD'; maxBytes: number; gzip?: boolean },
    signal: AbortSignal,
  ): Promise<Reply> {
    requests++;
    if (offline) throw new EgovError({ kind: 'offline', url });
    return exchange({ url, signal, timeoutMs: timing.timeoutMs, ...options });
  }

  const json = <Schema extends ZodObject>(url: string, schema: Schema, signal: AbortSignal) => {
    requests++;
    return traffic.share(
      url,
      async (shared) => {
        const received = await collect((await once(url, { maxBytes: MAX_LAW_BYTES, gzip: true }, shared)).body);
        return { ...(await decodeJson(url, received, schema)), received };
      },
      signal,
    );
  };

  const laws = async (query: LawsQuery, signal: AbortSignal): Promise<LawsReply> =>
    (await json(url('/api/2/laws', query), replySchemas().laws, signal)).value;
  const lawDataUrl = (id: string, asof?: string): string => url(`/api/2/law_data/${encode(id)}`, { asof });

  return {
    requestCount: () => requests,
    url,
    lawDataUrl,
    attachmentUrl: (revisionId, src) => url(`/api/2/attachment/${encode(revisionId)}`, { src }),
    lawFileUrl: (fileType, id, asof) => url(`/api/2/law_file/${encode(fileType)}/${encode(id)}`, { asof }),
    laws,
    async allLaws(query, signal) {
      const rows: LawRow[] = [];
      for (;;) {
        const page = await laws({ ...query, limit: PAGE_ROWS, offset: rows.length || undefined }, signal);
        rows.push(...page.laws);
        if (rows.length >= page.total_count) return rows;
        // A list that stops short could lack the very law that is wanted.
        if (page.laws.length === 0)
          throw new EgovError({ kind: 'broken', url: url('/api/2/laws', query), cause: 'an empty page' });
      }
    },
    revisions: async (lawId, signal) =>
      (await json(url(`/api/2/law_revisions/${encode(lawId)}`), replySchemas().revisions, signal)).value,
    lawData: (id, { asof }, signal) => json(lawDataUrl(id, asof), replySchemas().lawData, signal),
    async keyword(query, signal) {
      try {
        return (await json(url('/api/2/keyword', query), replySchemas().keyword, signal)).value;
      } catch (error) {
        if (error instanceof EgovError && error.failure.code === '404001') return { total_count: 0, items: [] };
        throw error;
      }
    },
    download: (url, maxBytes, consume, signal, tries) =>
      traffic.run(
        async () => {
          const reply = await once(url, { maxBytes }, signal);
          return consume(reply).finally(reply.close);
        },
        signal,
        tries,
      ),
    once,
  };
}

/** Reads a `FetchedLaw`'s `received` again. */
export const decodeLawData = (received: Buffer): Promise<Decoded<LawData>> =>
  decodeJson('', received, replySchemas().lawData);

// A lone surrogate would make encodeURIComponent throw.
const encode = (text: string): string => encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
