// A stand-in for e-Gov on loopback. Not served: light JSON, attachments inside /law_data, and zips by category.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { unescape as decode } from 'node:querystring';
import { dayInJapan } from '../../src/law/dates.ts';
import { blocker } from './block.ts';
import { bulkDownload, updateList } from './bulk.ts';
import { type Change, changed } from './changes.ts';
import { type Fault, faultPicker, respond } from './faults.ts';
import { type Answer, page, type Query, Refusal } from './http.ts';
import { keyword } from './keyword.ts';
import { listLaws, listRevisions } from './listing.ts';
import { knownOn, type Law } from './model.ts';
import { attachment, lawData, lawFile } from './texts.ts';

export interface StandInOptions {
  /** From `loadFixtures`, `lawsInZips` or the builder. */
  laws: readonly Law[];
  now(): Date;
  port?: number;
  /** Before every reply, besides a fault's delay. */
  latencyMs?: number;
  /** Blocks a client that asks too fast, as e-Gov does. */
  blocks?: boolean;
}

export interface StandIn {
  origin: string;
  /** The decoded path and query of each request so far. */
  requests: string[];
  /** When each of them came, by `Date.now()`. */
  arrivals: number[];
  /** Requests whose connection closed before the reply was complete. */
  dropped: string[];
  /** Replaces the earlier faults. */
  setFaults(faults: readonly Fault[]): void;
  /** Refuses connections, or accepts them again on the same port. */
  setReachable(reachable: boolean): Promise<void>;
  change(change: Change): void;
  /** Adds a law, or replaces the one with its id. */
  put(law: Law): void;
  close(): Promise<void>;
}

const ROUTES: Record<string, (query: Query) => Answer | Promise<Answer>> = {
  '/api/2/laws': listLaws,
  '/api/2/law_revisions': listRevisions,
  '/api/2/law_data': lawData,
  '/api/2/keyword': keyword,
  '/api/2/law_file': lawFile,
  '/api/2/attachment': attachment,
  '/api/1/updatelawlists': updateList,
  '/bulkdownload': bulkDownload,
};

export async function startStandIn({
  laws: initial,
  now,
  port = 0,
  latencyMs = 0,
  blocks,
}: StandInOptions): Promise<StandIn> {
  const laws = new Map(initial.map((law) => [law.id, law]));
  const requests: string[] = [];
  const arrivals: number[] = [];
  const dropped: string[] = [];
  const isBlocked = blocker();
  let faultFor = faultPicker([]);
  let known: { today: string; laws: Law[] } | undefined;

  function lawsToday(): { today: string; laws: Law[] } {
    const today = dayInJapan(now());
    if (known?.today !== today) {
      known = {
        today,
        laws: [...laws.values()].flatMap((law) => knownOn(law, today) ?? []).sort((a, b) => (a.id < b.id ? -1 : 1)),
      };
    }
    return known;
  }

  function put(law: Law): void {
    laws.set(law.id, law);
    known = undefined;
  }

  const server = createServer((request, response) => {
    const line = decode(request.url ?? '');
    requests.push(line);
    response.on('close', () => response.writableFinished || dropped.push(line));
    arrivals.push(Date.now());
    response.setHeader('date', now().toUTCString());
    const fault: Fault = blocks && isBlocked(Date.now()) ? { redirect: true } : faultFor(line);
    const delayMs = latencyMs + (fault.delayMs ?? 0);
    respond(response, { ...fault, delayMs }, () => answer(request, { ...lawsToday(), zip: fault })).catch((error) => {
      // A fault in a fixture or in the stand-in, which must not pass for one of e-Gov's.
      console.error(error);
      response.writeHead(418).end(`${error}`);
    });
  });

  async function setReachable(reachable: boolean): Promise<void> {
    if (reachable === server.listening) return;
    if (reachable) server.listen(port, '127.0.0.1');
    else server.close().closeAllConnections();
    await once(server, reachable ? 'listening' : 'close');
  }

  await setReachable(true);
  port = (server.address() as AddressInfo).port;
  return {
    origin: `http://127.0.0.1:${port}`,
    requests,
    arrivals,
    dropped,
    setFaults(faults) {
      faultFor = faultPicker(faults);
    },
    setReachable,
    change(change) {
      const law = laws.get(change.law);
      if (!law) throw new Error(`The stand-in has no law ${change.law}`);
      const stamp = now().toLocaleString('sv', { timeZone: 'Asia/Tokyo' }).replace(' ', 'T');
      put(changed(law, change, dayInJapan(now()), `${stamp}+09:00`));
    },
    put,
    close: () => setReachable(false),
  };
}

async function answer(request: IncomingMessage, state: Pick<Query, 'today' | 'laws' | 'zip'>): Promise<Answer> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
  const [prefix, route] = Object.entries(ROUTES).find(([prefix]) => `${pathname}/`.startsWith(`${prefix}/`)) ?? [];
  if (!prefix || !route) return page(404, 'ページが見つかりません');
  const params = Object.fromEntries(searchParams);
  const format = (params.response_format ?? request.headers.accept)?.endsWith('xml') ? 'xml' : 'json';
  const segments = pathname
    .slice(prefix.length + 1)
    .split('/')
    .map((segment) => decode(segment));
  try {
    return await route({ segments, params, format, ...state });
  } catch (error) {
    if (error instanceof Refusal) return error.answer(format);
    throw error;
  }
}
