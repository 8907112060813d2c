// Being a polite client: requests take turns, are retried with waits, and are shared when identical.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { memoize } from '../cache.ts';
import { dayInJapan } from '../law/dates.ts';
import { EgovError } from './errors.ts';
import type { Pace, PaceOptions } from './pace.ts';
import { createTurns, type Ticket } from './turns.ts';

export interface Timing {
  /** Of silence. */
  timeoutMs: number;
  /** The wait before each further try. */
  retryDelaysMs: readonly number[];
  /** A longer Retry-After fails the call instead of holding it. */
  longestWaitMs: number;
  pace: Pace | undefined;
  /** For a whole MCP call, queueing included. */
  deadlineMs: number;
}

export const DEFAULT_TIMING: Timing = {
  timeoutMs: 30_000,
  retryDelaysMs: [500, 1000, 2000],
  longestWaitMs: 15_000,
  // Bursts of 20 pass, but e-Gov has blocked a client after 40 s at 4 a second.
  pace: { requests: 20, perMs: 10_000 },
  // Clients give up at 60 s.
  deadlineMs: 45_000,
};

/** By `performance.now()`. The gap lets the last requests end in time to be used. */
export interface Deadline {
  lastStart: number;
  lastFinish: number;
}

/** Whoever waits for a request. A bare signal stands for background work. */
export type Caller = AbortSignal | { signal: AbortSignal; deadline?: Deadline; hasManyLaws?: boolean };

export type Work<T> = (signal: AbortSignal) => Promise<T>;

interface Flight {
  ticket: Ticket;
  result: Promise<unknown>;
  controller: AbortController;
  callers: number;
  /** Where it can be shared. */
  key?: string;
  /** Set while it is kept for a caller that ran out of time. */
  keptUntil?: NodeJS.Timeout;
}

/** A call that has made this many requests is bulk work from then on. */
const SINGLE_REQUESTS = 8;
/** How long a request that outlasted its caller's deadline waits for the call that continues. */
const KEPT_MS = 60_000;
const requestsOf = memoize((_caller: object) => ({ count: 0 }));

export function createTraffic(concurrency: number, options: Timing & PaceOptions) {
  const { retryDelaysMs, longestWaitMs, now = () => new Date() } = options;
  const turns = createTurns(concurrency, options);
  const flights = new Map<string, Flight>();

  async function withRetries<T>(ticket: Ticket, work: Work<T>, signal: AbortSignal, tries: number): Promise<T> {
    for (let tried = 1; ; tried++) {
      try {
        return await turns.inTurn(ticket, signal, () => work(signal).catch(heed));
      } catch (error) {
        if (tried >= tries || !isTransient(error) || askedWait(error) > longestWaitMs) throw error;
        await wait(retryDelaysMs[tried - 1] ?? retryDelaysMs.at(-1) ?? 0, signal);
      }
    }
  }

  /** What e-Gov tells one request holds for the others too. */
  function heed(error: unknown): never {
    if (error instanceof EgovError && error.failure.kind === 'blocked') turns.noteBlock();
    else if (askedWait(error) <= longestWaitMs) turns.holdBack(askedWait(error));
    throw error;
  }

  /**
   * Runs `work` in turn, again after a transient failure: by default once after each of the waits. With `isShared`,
   * callers of one URL share a request, which is aborted when the last of them cancels. One that has been sent
   * outlives their deadlines, so that a continuation does not repeat it and a slow reply still arrives.
   */
  async function run<T>(
    url: string,
    work: Work<T>,
    caller: Caller,
    { tries = retryDelaysMs.length + 1, isShared = false }: { tries?: number | undefined; isShared?: boolean } = {},
  ): Promise<T> {
    const { signal, deadline, hasManyLaws } = 'signal' in caller ? caller : { signal: caller, hasManyLaws: true };
    signal.throwIfAborted();
    if (deadline && performance.now() >= deadline.lastStart) throw new EgovError({ kind: 'deadline', url });
    const isBulk = hasManyLaws || ++requestsOf(caller).count > SINGLE_REQUESTS;

    // Amendments take effect at midnight, so yesterday's request is not today's.
    const key = isShared ? `${dayInJapan(now())} ${url}` : undefined;
    let flight = key ? flights.get(key) : undefined;
    if (!flight) {
      const controller = new AbortController();
      const ticket = { url, isBulk, isSent: false };
      flight = { ticket, controller, key, callers: 0, result: withRetries(ticket, work, controller.signal, tries) };
      if (key) flights.set(key, flight);
    } else if (!isBulk) {
      flight.ticket.isBulk = false;
      turns.advance();
    }
    return join(flight, signal, deadline) as Promise<T>;
  }

  function drop(flight: Flight, reason?: unknown): void {
    if (flight.key && flights.get(flight.key) === flight) flights.delete(flight.key);
    if (reason !== undefined) flight.controller.abort(reason);
  }

  function keep(flight: Flight, reason: unknown): void {
    flight.keptUntil = setTimeout(() => drop(flight, reason), KEPT_MS).unref();
    // A failure is not kept: the next caller tries for itself.
    flight.result.catch(() => drop(flight));
  }

  async function join(flight: Flight, signal: AbortSignal, deadline: Deadline | undefined): Promise<unknown> {
    const { ticket } = flight;
    let hasLeft = false;
    let fail: (reason: unknown) => void = () => {};
    function leave(reason?: unknown, release = drop): void {
      fail(reason);
      if (hasLeft) return;
      hasLeft = true;
      if (--flight.callers === 0) release(flight, reason);
    }
    const cancel = (): void => leave(signal.reason);
    const expire = (): void =>
      leave(new EgovError({ kind: 'deadline', url: ticket.url }), flight.key && ticket.isSent ? keep : drop);
    const timers = deadline && [
      setTimeout(() => ticket.isSent || expire(), deadline.lastStart - performance.now()),
      setTimeout(expire, deadline.lastFinish - performance.now()),
    ];
    flight.callers++;
    clearTimeout(flight.keptUntil);
    // One call may have dozens of requests waiting, which is no leak.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        fail = reject;
        flight.result.then(resolve, reject);
      });
    } finally {
      leave();
      timers?.forEach(clearTimeout);
      signal.removeEventListener('abort', cancel);
    }
  }

  return { run };
}

/** A timeout has already cost its wait, and maintenance or a block lasts far longer than any retry. */
function isTransient(error: unknown): boolean {
  if (!(error instanceof EgovError && error.isOutage)) return false;
  const { kind, isProxy, status } = error.failure;
  // Repeating a wrong password can lock the user's account.
  if (isProxy && status && status < 500) return false;
  return ['status', 'broken', 'unreachable'].includes(kind);
}

const askedWait = (error: unknown): number => (error instanceof EgovError && error.failure.retryAfterMs) || 0;

const wait = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
