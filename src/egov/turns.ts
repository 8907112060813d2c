// Whose request goes next: few at a time, within the pace, and single reads ahead of bulk work.
import { EgovError } from './errors.ts';
import { createPace, type PaceOptions } from './pace.ts';

/** `isBulk` may turn false while it waits, when a single read comes to share the request. */
export interface Ticket {
  url: string;
  isBulk: boolean;
  isSent: boolean;
}

interface Waiting {
  ticket: Ticket;
  start(end: () => void): void;
  fail(reason: unknown): void;
}

export function createTurns(concurrency: number, options: PaceOptions) {
  const pace = createPace(options);
  const waiting = new Set<Waiting>();
  let running = 0;
  let quietUntil = 0;
  let timer: NodeJS.Timeout | undefined;

  function advance(): void {
    clearTimeout(timer);
    while (waiting.size > 0) {
      const queue = [...waiting];
      const next = queue.find(({ ticket }) => !ticket.isBulk) ?? (queue[0] as Waiting);
      const { isBulk, url } = next.ticket;
      const retryAfterMs = pace.blockedMs();
      if (retryAfterMs > 0) {
        next.fail(new EgovError({ kind: 'blocked', url, retryAfterMs }));
        continue;
      }
      // Bulk work leaves one connection free.
      if (running >= Math.max(1, concurrency - Number(isBulk))) return;
      const taken = Math.max(0, quietUntil - performance.now()) || pace.take(isBulk);
      if (typeof taken === 'number') {
        timer = setTimeout(advance, taken);
        return;
      }
      next.start(taken);
    }
  }

  const turnOf = (ticket: Ticket, signal: AbortSignal): Promise<() => void> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        waiting.delete(entry);
        signal.removeEventListener('abort', cancel);
      };
      const cancel = (): void => {
        entry.fail(signal.reason);
        // Later, so that a caller's other requests leave before any of them can take its place.
        setImmediate(advance);
      };
      const entry: Waiting = {
        ticket,
        start(end) {
          leave();
          running++;
          ticket.isSent = true;
          resolve(end);
        },
        fail(reason) {
          leave();
          reject(reason);
        },
      };
      signal.addEventListener('abort', cancel);
      waiting.add(entry);
      advance();
    });

  return {
    async inTurn<T>(ticket: Ticket, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
      const end = await turnOf(ticket, signal);
      try {
        return await work();
      } finally {
        end();
        running--;
        ticket.isSent = false;
        advance();
      }
    },
    advance,
    noteBlock: pace.noteBlock,
    holdBack(ms: number): void {
      quietUntil = Math.max(quietUntil, performance.now() + ms);
    },
  };
}
