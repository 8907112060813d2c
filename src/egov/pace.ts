// How fast e-Gov may be asked, and whether it may be asked at all: one record for all processes on a cache.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';

/** At most `requests` in any `perMs`. */
export interface Pace {
  requests: number;
  perMs: number;
}

export interface PaceOptions {
  pace: Pace | undefined;
  /** Without it, or where it cannot be written, the record is this process's alone. */
  paceFile?: string;
  now?: () => Date;
}

// e-Gov has been seen to turn a client away for about this long.
export const BLOCK_MS = 15 * 60_000;
/** The rest is kept free for single reads. */
const BULK_SHARE = 0.8;
// Requests arrive less evenly than they leave.
const MARGIN = 1.03;
const LOCKED_WAIT_MS = 10;

export function createPace({ pace, paceFile, now = () => new Date() }: PaceOptions) {
  let sent: number[] = [];
  let blockedAt: number[] = [];
  const blockFile = paceFile && `${paceFile}.blocked`;

  function claim({ requests, perMs }: Pace, isBulk: boolean): number {
    const time = Date.now();
    const window = perMs * MARGIN;
    // A time in the future was written before the clock was set back.
    sent = sent.map((one) => Math.min(one, time)).filter((one) => time - one < window);
    const oldest = sent.at(-Math.ceil(requests * (isBulk ? BULK_SHARE : 1)));
    if (oldest !== undefined) return oldest + window - time;
    sent.push(time);
    return 0;
  }

  return {
    /** Counts one request and returns 0, or returns how long to wait before trying again. */
    take(isBulk: boolean): number {
      if (!pace) return 0;
      const release = paceFile && lock(paceFile);
      if (release === 'held') return LOCKED_WAIT_MS;
      if (!release) return claim(pace, isBulk);
      try {
        const shared = readTimes(paceFile) ?? [];
        // On a full disk the file falls behind.
        if ((shared.at(-1) ?? 0) >= Math.min(sent.at(-1) ?? 0, Date.now())) sent = shared;
        const wait = claim(pace, isBulk);
        writeTimes(paceFile, sent);
        return wait;
      } finally {
        release();
      }
    },

    noteBlock(): void {
      blockedAt = [now().getTime()];
      if (blockFile) writeTimes(blockFile, blockedAt);
    },

    /** How much longer nothing may be sent. */
    blockedMs(): number {
      const time = now().getTime();
      const since = [...blockedAt, ...((blockFile && readTimes(blockFile)) || [])].filter((one) => one <= time);
      return Math.max(0, ...since.map((one) => one + BLOCK_MS - time));
    },
  };
}

function lock(path: string): (() => void) | 'held' | undefined {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return lockfile.lockSync(path, { realpath: false, stale: 2000 });
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ELOCKED' ? 'held' : undefined;
  }
}

function readTimes(path: string): number[] | undefined {
  try {
    return readFileSync(path, 'utf8').split('\n').map(Number).filter(Boolean);
  } catch {
    return undefined;
  }
}

function writeTimes(path: string, times: number[]): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, times.join('\n'));
  } catch {
    // This process still keeps to its own record.
  }
}
