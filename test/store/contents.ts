import { createHash } from 'node:crypto';
import { openStore, type Store } from '../../src/store/store.ts';

export function opened(path: string): Store {
  const store = openStore(path);
  if (typeof store === 'string') throw new Error(`The store is ${store}`);
  return store;
}

/** All that a reader can learn of a store's laws and texts, without the keys and dates that depend on how it was built. */
export function contentsOf(path: string) {
  const store = opened(path);
  try {
    return [...store.laws().values()].map(({ synced, listedOn, hasHistory, checksums, ...law }) => ({
      ...law,
      revisions: store.revisionsOf(law.id).map(({ key, obtainedOn, ...revision }) => {
        const statute = store.statute({ key });
        const text = createHash('sha1').update(JSON.stringify(statute.provisions));
        for (const unit of statute.units) text.update(JSON.stringify([unit, statute.node(unit)]));
        return { ...revision, text: text.digest('hex') };
      }),
    }));
  } finally {
    store.close();
  }
}
