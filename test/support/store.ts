import { isRepealedOn } from '../../src/law/repeal.ts';
import { revisionOn } from '../../src/store/history.ts';
import { importLocal } from '../../src/store/import/updates.ts';
import type { Store } from '../../src/store/store.ts';
import type { StoredRevision } from '../../src/store/types.ts';

export const buildStore = (storePath: string, zipPath: string, asOf: string) =>
  importLocal(storePath, zipPath, { asOf, today: asOf });

/** The revision of each law that held on `day`, leaving out laws repealed by then. */
export const revisionsInForce = (store: Store, day: string): StoredRevision[] =>
  [...store.laws().values()]
    .filter(({ repeal }) => !isRepealedOn(repeal, day))
    .flatMap(({ id }) => revisionOn(store.revisionsOf(id), day) ?? []);
