// Reverse lookup. Nothing here loads the grammar or a law's outline.
import type { CitedLawKeys } from '../../citations/relations/reach.ts';
import type { Link } from '../../citations/relations/types.ts';
import type { Unit } from '../../law/statute.ts';
import type { Store } from '../store.ts';
import { unpack } from './packing.ts';
import { ownKey, slotsOfArticle } from './slots.ts';

export interface StoredCiter {
  /** The citing revision. */
  citer: { key: number; id: string; title: string; num: string };
  /** They may reach the article; the caller decides which do. */
  links: Link[];
}

/** The links of one revision into one of its own units. */
export function ownLinks(
  store: Store,
  revision: number,
  { provision, num }: Pick<Unit, 'provision' | 'num'>,
  overridingOnly: boolean,
): Link[] {
  const keys = slotsOfArticle(provision, num, overridingOnly).map((slot) => ownKey(revision, slot));
  return store
    .sql<string>('SELECT links FROM graph_own WHERE key IN (SELECT value FROM json_each(?))')
    .pluck()
    .all(JSON.stringify(keys))
    .flatMap((links) => unpack(JSON.parse(links), { kind: 'self' }));
}

/** The links into a unit that name its law, made by the revisions that held on `day`. */
export function linksByName(
  store: Store,
  { names, provision }: CitedLawKeys,
  num: string,
  day: string,
  overridingOnly: boolean,
): StoredCiter[] {
  const query = `SELECT revision, law_id, title, num, links FROM graph_names
    CROSS JOIN graph_links ON cited = id CROSS JOIN graph_citers USING (revision)
    WHERE name = ? AND slot IN (SELECT value FROM json_each(?)) AND since <= ? AND ? < until`;
  const slots = JSON.stringify(slotsOfArticle(Math.min(provision, 1), num, overridingOnly));
  return names.flatMap((name) =>
    store
      .sql<[number, string, string, string, string]>(query)
      .raw()
      .all(name, slots, day, day)
      .map(([key, id, title, lawNum, links]) => ({
        citer: { key, id, title, num: lawNum },
        links: unpack(JSON.parse(links), { kind: 'other', title: name, num: undefined }),
      })),
  );
}
