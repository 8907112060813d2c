import type { ZodObject } from 'zod';
import { lazy } from '../cache.ts';
import { MAX_LAW_BYTES } from '../law/limits.ts';
import { EgovError } from './errors.ts';
import { type Decoded, decodeJson } from './json.ts';
import { type Caller, createTraffic, DEFAULT_TIMING, type Timing } from './traffic.ts';
import { collect, type Exchange, exchange, type Reply } from './transport.ts';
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
  /** Where the processes on one cache keep their common pace. */
  paceFile?: string;
  /** Whether the environment names a proxy. */
  hasProxy?: boolean;
  now?: () => Date;
  timing?: Partial<Timing>;
}

/** A law's text, with the body as it was received so that it can be kept. */
export type FetchedLaw = Decoded<LawData> & { received: Buffer };

interface LawDataOptions {
  asof?: string;
  /** One element in place of the whole law. */
  elm?: string;
  tries?: number;
}

export interface EgovClient {
  /** Grows whenever anyone asks for something, whether or not a request goes out. */
  requestCount(): number;
  /** A URL on e-Gov's origin. `path` is taken as it stands. */
  url(path: string, query?: object): string;
  lawDataUrl(idOrRevision: string, asof?: string): string;
  attachmentUrl(revisionId: string, src?: string): string;
  lawFileUrl(fileType: string, idOrRevision: string, asof?: string): string;
  laws(query: LawsQuery, caller: Caller): Promise<LawsReply>;
  /** Every page of `laws`. */
  allLaws(query: LawsQuery, caller: Caller): Promise<LawRow[]>;
  revisions(lawId: string, caller: Caller): Promise<RevisionsReply>;
  lawData(idOrRevision: string, options: LawDataOptions, caller: Caller): Promise<FetchedLaw>;
  /** No hit is an empty reply here, though a 404 from e-Gov. */
  keyword(query: KeywordQuery, caller: Caller): Promise<KeywordReply>;
  /** Streams a file into `consume`, which is called afresh for each try. */
  download<T>(
    url: string,
    maxBytes: number,
    consume: (reply: Reply) => Promise<T>,
    caller: Caller,
    tries?: number,
  ): Promise<T>;
  /** One try, for callers with a retry rule of their own. */
  once(url: string, options: { method?: 'HEAD'; maxBytes: number }, caller: Caller): Promise<Reply>;
}

const PAGE_ROWS = 1000;
/** How many times the limit on silence a JSON reply may take in all. */
const TOTAL_TIMEOUTS = 4;

export function createEgovClient(options: EgovOptions): EgovClient {
  const { baseUrl, concurrency, offline, paceFile, hasProxy, now } = options;
  const timing = { ...DEFAULT_TIMING, ...options.timing };
  const traffic = createTraffic(concurrency, { ...timing, paceFile, now });
  const router = lazy(async () => (await import('./proxy.ts')).proxyRouter(baseUrl));

  let requests = 0;

  function url(path: string, query: object = {}): string {
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encode(String(value))}`,
    );
    return `${baseUrl}${path}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
  }

  const send = async (url: string, signal: AbortSignal, how: Omit<Exchange, 'url' | 'signal' | 'timeoutMs'>) =>
    exchange({ url, signal, timeoutMs: timing.timeoutMs, proxy: hasProxy ? (await router())(url) : undefined, ...how });

  const run: typeof traffic.run = async (url, ...rest) => {
    requests++;
    if (offline) throw new EgovError({ kind: 'offline', url });
    return traffic.run(url, ...rest);
  };

  function json<Schema extends ZodObject>(url: string, schema: Schema, caller: Caller, tries?: number) {
    async function read(signal: AbortSignal) {
      const totalMs = TOTAL_TIMEOUTS * timing.timeoutMs;
      const received = await collect((await send(url, signal, { maxBytes: MAX_LAW_BYTES, gzip: true, totalMs })).body);
      return { ...(await decodeJson(url, received, schema, signal)), received };
    }
    return run(url, read, caller, { tries, isShared: true });
  }

  const laws = async (query: LawsQuery, caller: Caller): Promise<LawsReply> =>
    (await json(url('/api/2/laws', query), replySchemas().laws, caller)).value;
  const lawDataUrl = (id: string, asof?: string): string => url(`/api/2/law_data/${encode(id)}`, { asof });

  return {
    requestCount: () => requests,
    url,
    lawDataUrl,
    attachmentUrl: (revisionId, src) => url(`/api/2/attachment/${encode(revisionId)}`, { src }),
    lawFileUrl: (fileType, id, asof) => url(`/api/2/law_file/${encode(fileType)}/${encode(id)}`, { asof }),
    laws,
    async allLaws(query, caller) {
      const rows: LawRow[] = [];
      for (;;) {
        const page = await laws({ ...query, limit: PAGE_ROWS, offset: rows.length || undefined }, caller);
        rows.push(...page.laws);
        if (rows.length >= page.total_count) return rows;
        // A list that stops short could lack the very law that is wanted.
        if (page.laws.length === 0)
          throw new EgovError({ kind: 'broken', url: url('/api/2/laws', query), cause: 'an empty page' });
      }
    },
    revisions: async (lawId, caller) =>
      (await json(url(`/api/2/law_revisions/${encode(lawId)}`), replySchemas().revisions, caller)).value,
    lawData: (id, { asof, elm, tries }, caller) =>
      json(url(`/api/2/law_data/${encode(id)}`, { asof, elm }), replySchemas().lawData, caller, tries),
    async keyword(query, caller) {
      try {
        return (await json(url('/api/2/keyword', query), replySchemas().keyword, caller)).value;
      } catch (error) {
        if (error instanceof EgovError && error.failure.code === '404001') return { total_count: 0, items: [] };
        throw error;
      }
    },
    download(url, maxBytes, consume, caller, tries) {
      async function save(signal: AbortSignal) {
        const reply = await send(url, signal, { maxBytes });
        return consume(reply).finally(reply.close);
      }
      return run(url, save, caller, { tries });
    },
    once: (url, how, caller) => run(url, (signal) => send(url, signal, how), caller, { tries: 1 }),
  };
}

/** Reads a `FetchedLaw`'s `received` again. */
export const decodeLawData = (received: Buffer): Promise<Decoded<LawData>> =>
  decodeJson('', received, replySchemas().lawData);

// A lone surrogate would make encodeURIComponent throw.
const encode = (text: string): string => encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
