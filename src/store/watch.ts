// Follows the file at a path as it is built, synced, renamed over or copied over.
import { type Stats, statSync } from 'node:fs';
import type { StoreProblem } from './file.ts';
import { openStore, type Store } from './store.ts';

// Long enough that one call looks at the file once or so, however often it asks for the store.
const RECHECK_MS = 2;

export function watchStore(path: string): () => Store | StoreProblem {
  let store: Store | StoreProblem = 'missing';
  let seen: { file: Stats; commits: number } | undefined;
  let checkedAt = Number.NEGATIVE_INFINITY;

  /** SQLite's own writes reach the file through its log, and it counts them. A copy over the file does neither. */
  function isStillAt(open: Store, file: Stats | undefined): boolean {
    if (!file || file.ino !== seen?.file.ino) return false;
    if (file.mtimeMs === seen.file.mtimeMs && file.size === seen.file.size) return true;
    if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) return true;
    const before = seen.commits;
    seen = { file, commits: open.commits() };
    return seen.commits !== before && !open.isGivenUp;
  }

  function look(): void {
    const file = statSync(path, { throwIfNoEntry: false });
    if (typeof store !== 'string') {
      if (isStillAt(store, file)) return;
      // Closed first: SQLite keeps the size of the old file in shared memory for as long as anyone has it open.
      store.close();
    }
    store = file ? openStore(path) : 'missing';
    seen = file && typeof store !== 'string' ? { file, commits: store.commits() } : undefined;
  }

  return () => {
    if (performance.now() - checkedAt >= RECHECK_MS) {
      try {
        look();
      } catch {
        if (typeof store !== 'string') store.close();
        store = 'unreadable';
      }
      checkedAt = performance.now();
    }
    return typeof store !== 'string' && store.isGivenUp ? 'unreadable' : store;
  };
}
