import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { IS_BUNDLED } from '../../bundled.ts';

const FLAGS = [
  // Left alone, each thread's heap grows fourfold between collections.
  '--heap-growing-percent=100',
  // Every worker compiles the grammar anew, and deep inlining costs more there than it saves.
  '--max-inlined-bytecode-size-cumulative=120',
  // On Node 24 the main thread's young generation would grow to 128 MB, for no gain. Workers start at their full size.
  '--semi-space-growth-factor=1',
  '--min-semi-space-size=32',
];

/** For a process that writes the store, before it allocates much. The flags would reach a server that writes in a thread. */
export function tuneV8(): void {
  if (IS_BUNDLED && isMainThread) for (const flag of FLAGS) setFlagsFromString(flag);
}
