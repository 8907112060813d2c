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

/**
 * When the open requests began, and when the others ended. A request may reach e-Gov at any moment until it ends, so
 * it counts against the pace from then.
 */
type Sent = [open: number[], ended: number[]];

// e-Gov has been seen to turn a client away for about this long.
export const BLOCK_MS = 15 * 60_000;
/** The rest is kept free for single reads. */
const BULK_SHARE = 0.8;
/** A process that is killed never reports the end of its requests. */
const LONGEST_OPEN_MS = 60_000;
const LOCKED_WAIT_MS = 10;

export function createPace({ pace, paceFile, now = () => new Date() }: PaceOptions) {
  let sent: Sent = [[], []];
  let isFileBehind = false;
  let blockedAt: number[] = [];
  const blockFile = paceFile && `${paceFile}.blocked`;

  /** Runs `change` on the common record. Undefined while another process holds it. */
  function update<T>(perMs: number, change: (sent: Sent, time: number) => T): T | undefined {
    const release = paceFile && lock(paceFile);
    if (release === 'held') return undefined;
    try {
      const [open = [], ended = []] = (release && !isFileBehind && readTimes(paceFile)) || sent;
      const time = Date.now();
      // A time in the future was written before the clock was set back.
      const within = (times: number[], ms: number): number[] =>
        times.map((one) => Math.min(one, time)).filter((one) => time - one <= ms);
      sent = [within(open, LONGEST_OPEN_MS), within(ended, perMs)];
      const result = change(sent, time);
      if (release) isFileBehind = !writeTimes(paceFile, sent);
      return result;
    } finally {
      if (release) release();
    }
  }

  function end(perMs: number, began: number): void {
    const isRecorded = update(perMs, ([open, ended], time) => {
      if (open.includes(began)) open.splice(open.indexOf(began), 1);
      return ended.push(time);
    });
    if (!isRecorded) setTimeout(() => end(perMs, began), LOCKED_WAIT_MS);
  }

  return {
    /** Counts one request and returns the function that ends it, or returns how long to wait before trying again. */
    take(isBulk: boolean): (() => void) | number {
      if (!pace) return () => {};
      const { requests, perMs } = pace;
      const taken = update(perMs, ([open, ended], time) => {
        const counted = [...ended, ...open.map(() => time)];
        const oldest = counted.at(-Math.ceil(requests * (isBulk ? BULK_SHARE : 1)));
        if (oldest !== undefined) return oldest + perMs + 1 - time;
        open.push(time);
        return () => end(perMs, time);
      });
      return taken ?? LOCKED_WAIT_MS;
    },

    noteBlock(): void {
      blockedAt = [now().getTime()];
      if (blockFile) writeTimes(blockFile, [blockedAt]);
    },

    /** How much longer nothing may be sent. */
    blockedMs(): number {
      const time = now().getTime();
      const since = [...blockedAt, ...((blockFile && readTimes(blockFile)?.[0]) || [])].filter((one) => one <= time);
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

/** One list of times a line. */
function readTimes(path: string): number[][] | undefined {
  try {
    const lines = readFileSync(path, 'utf8').split('\n');
    return lines.map((line) => line.split(' ').map(Number).filter(Boolean));
  } catch {
    return undefined;
  }
}

/** False on a full disk, for one. */
function writeTimes(path: string, lists: number[][]): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, lists.map((times) => times.join(' ')).join('\n'));
    return true;
  } catch {
    return false;
  }
}
