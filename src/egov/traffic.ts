// Being a polite client: few requests at a time, paced, retried with waits, and shared when identical.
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
  pace: { requests: 30, perMs: 15_000 },
};

export type Work<T> = (signal: AbortSignal) => Promise<T>;

export interface Traffic {
  /** Runs `work` in turn, again after a passing failure. */
  run<T>(work: Work<T>, signal: AbortSignal): Promise<T>;
  /** As `run`, but callers with one key share a request, which is aborted when the last of them leaves. */
  share<T>(key: string, work: Work<T>, signal: AbortSignal): Promise<T>;
}

export function createTraffic(concurrency: number, { retryDelaysMs, longestWaitMs, pace }: Timing): Traffic {
  const queue = new PQueue({
    concurrency,
    ...(pace && { intervalCap: pace.requests, interval: pace.perMs, strict: true }),
  });
  const flights = new Map<string, { result: Promise<unknown>; controller: AbortController; callers: number }>();

  async function run<T>(work: Work<T>, signal: AbortSignal): Promise<T> {
    for (let tries = 0; ; tries++) {
      try {
        return await queue.add(() => work(signal), { signal });
      } catch (error) {
        const delay = retryDelaysMs[tries];
        if (!(error instanceof EgovError) || !isPassing(error) || delay === undefined) throw error;
        const asked = error.failure.retryAfterMs ?? 0;
        if (asked > longestWaitMs) throw error;
        await sleep(Math.max(delay, asked), undefined, { signal });
      }
    }
  }

  function share<T>(key: string, work: Work<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    const flight = flights.get(key) ?? launch(key, work);
    flight.callers++;
    return new Promise<T>((resolve, reject) => {
      const leave = (): void => {
        reject(signal.reason);
        if (--flight.callers > 0) return;
        flights.delete(key);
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
const isPassing = (error: EgovError): boolean => error.isOutage && !['timeout', 'html'].includes(error.failure.kind);
