// Being a polite client: few requests at a time, paced, retried with waits, and shared when identical.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { EgovError } from './errors.ts';

export interface Timing {
  timeoutMs: number;
  /** The wait before each further try. */
  retryDelaysMs: readonly number[];
  /** A longer Retry-After fails the call instead of holding it. */
  longestWaitMs: number;
  /** At most `requests` in any `perMs`. */
  pace: { requests: number; perMs: number } | undefined;
}

export const DEFAULT_TIMING: Timing = {
  timeoutMs: 30_000,
  retryDelaysMs: [500, 1000, 2000],
  longestWaitMs: 15_000,
  // Bursts of 20 pass, but e-Gov has blocked a client after 40 s at 4 a second.
  pace: { requests: 20, perMs: 10_000 },
};

export type Work<T> = (signal: AbortSignal) => Promise<T>;

export function createTraffic(concurrency: number, { retryDelaysMs, longestWaitMs, pace }: Timing) {
  const queue = new PQueue({
    concurrency,
    ...(pace && { intervalCap: pace.requests, interval: pace.perMs, strict: true }),
  });
  const flights = new Map<string, { result: Promise<unknown>; controller: AbortController; callers: number }>();

  let quietUntil = 0;

  /** Runs `work` in turn, again after a transient failure: by default once after each of the waits. */
  async function run<T>(work: Work<T>, signal: AbortSignal, tries = retryDelaysMs.length + 1): Promise<T> {
    for (let tried = 1; ; tried++) {
      try {
        return await queue.add(() => afterRetryAfter(work, signal), { signal });
      } catch (error) {
        if (tried >= tries || !isTransient(error) || askedWait(error) > longestWaitMs) throw error;
        await wait(retryDelaysMs[tried - 1] ?? retryDelaysMs.at(-1) ?? 0, signal);
      }
    }
  }

  /** One request's Retry-After holds back the others too. */
  async function afterRetryAfter<T>(work: Work<T>, signal: AbortSignal): Promise<T> {
    while (performance.now() < quietUntil) await wait(quietUntil - performance.now(), signal);
    try {
      return await work(signal);
    } catch (error) {
      if (askedWait(error) <= longestWaitMs) quietUntil = Math.max(quietUntil, performance.now() + askedWait(error));
      throw error;
    }
  }

  /** As `run`, but callers with one key share a request, which is aborted when the last of them leaves. */
  function share<T>(key: string, work: Work<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    // One call may have dozens of requests waiting, which is no leak.
    setMaxListeners(0, signal);
    const flight = flights.get(key) ?? launch(key, work);
    flight.callers++;
    return new Promise<T>((resolve, reject) => {
      const leave = (): void => {
        reject(signal.reason);
        if (--flight.callers > 0) return;
        if (flights.get(key) === flight) flights.delete(key);
        flight.controller.abort(signal.reason);
      };
      signal.addEventListener('abort', leave, { once: true });
      (flight.result as Promise<T>).then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
    });
  }

  function launch<T>(key: string, work: Work<T>) {
    const controller = new AbortController();
    const result = run(work, controller.signal).finally(() => controller.signal.aborted || flights.delete(key));
    const flight = { result, controller, callers: 0 };
    flights.set(key, flight);
    return flight;
  }

  return { run, share };
}

/** A timeout has already cost its wait, and maintenance or a block lasts far longer than any retry. */
const isTransient = (error: unknown): boolean =>
  error instanceof EgovError && error.isOutage && !['timeout', 'html'].includes(error.failure.kind);

const askedWait = (error: unknown): number => (error instanceof EgovError && error.failure.retryAfterMs) || 0;

const wait = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
