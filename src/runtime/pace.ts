import type { Steps } from '../law/steps.ts';

const SLICE_MS = 5;
const LONGEST_SLICE_MS = 50;

const paused: ((sliceMs: number) => void)[] = [];

/**
 * One paused job goes on in each turn of the event loop, so that ten of them delay a new call no more than one.
 * Resolves with how long it may run.
 */
export const nextSlice = (): Promise<number> =>
  new Promise((resume) => {
    if (paused.push(resume) === 1) setImmediate(resumeOne, performance.now());
  });

function resumeOne(lastTurn: number): void {
  const now = performance.now();
  // Half as long as the last turn took, or else a steady stream of short calls would starve the long ones.
  paused.shift()?.(Math.min(Math.max((now - lastTurn) / 2, SLICE_MS), LONGEST_SLICE_MS));
  if (paused.length > 0) setImmediate(resumeOne, now);
}

/** Runs long work in slices, so that the server's other calls go on, and stops it when its caller has gone. */
export async function paced<T>(steps: Steps<T>, signal?: AbortSignal): Promise<T> {
  for (let sliceMs = SLICE_MS; ; sliceMs = await nextSlice()) {
    signal?.throwIfAborted();
    const deadline = performance.now() + sliceMs;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}

/** The same for a loop that awaits: call the result once in each turn. */
export function pacer(signal: AbortSignal): () => Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  return async () => {
    signal.throwIfAborted();
    if (performance.now() < deadline) return;
    deadline = (await nextSlice()) + performance.now();
  };
}
