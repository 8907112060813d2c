import type { Steps } from '../law/steps.ts';

const SLICE_MS = 5;

const paused: (() => void)[] = [];

/** One paused job goes on in each turn of the event loop, so that ten of them delay a new call no more than one. */
export const nextSlice = (): Promise<void> =>
  new Promise((resume) => {
    if (paused.push(resume) === 1) setImmediate(resumeOne);
  });

function resumeOne(): void {
  paused.shift()?.();
  if (paused.length > 0) setImmediate(resumeOne);
}

/** Runs long work in slices, so that the server's other calls go on, and stops it when its caller has gone. */
export async function paced<T>(steps: Steps<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await nextSlice();
  }
}

/** The same for a loop that awaits: call the result once in each turn. */
export function pacer(signal: AbortSignal): () => Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  return async () => {
    signal.throwIfAborted();
    if (performance.now() < deadline) return;
    await nextSlice();
    deadline = performance.now() + SLICE_MS;
  };
}
