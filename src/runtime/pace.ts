import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../law/steps.ts';

const SLICE_MS = 10;

/** Runs long work in slices, so that the server's other calls go on, and stops it when its caller has gone. */
export async function paced<T>(steps: Steps<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await setImmediate();
  }
}

/** The same for a loop that awaits: call the result once in each turn. */
export function pacer(signal: AbortSignal): () => Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  return async () => {
    signal.throwIfAborted();
    if (performance.now() < deadline) return;
    await setImmediate();
    deadline = performance.now() + SLICE_MS;
  };
}
