// Reverse lookup. Nothing here loads the grammar or a law's outline.
import type { Home } from '../../citations/relations/reach.ts';
import type { Link } from '../../citations/relations/types.ts';
import type { Store } from '../store.ts';
import { unpack } from './packing.ts';
import { ownKey, slotsOfArticle } from './slots.ts';

export interface StoredCiter {
  /** The citing revision. */
  key: number;
  id: string;
  title: string;
  num: string;
  /** They may reach the article; the caller decides which do. */
  links: Link[];
}

type Row = [key: number, id: string, title: string, num: string, links: string];

/** The links of one revision into one of its own units. `num` is empty for a unit that is not an article. */
export function ownLinks(
  store: Store,
  revision: number,
  provision: number,
  num: string,
  overridingOnly: boolean,
): Link[] {
  return store
    .sql<string>('SELECT links FROM graph_own WHERE key IN (?, ?, ?, ?)')
    .pluck()
    .all(slotsOfArticle(provision, num, overridingOnly).map((slot) => ownKey(revision, slot)))
    .flatMap((links) => unpack(links, { kind: 'self' }));
}

/** The links into a unit that name its law, made by the revisions that held on `day`. */
export function linksByName(
  store: Store,
  { names, provision }: Home,
  num: string,
  day: string,
  overridingOnly: boolean,
): StoredCiter[] {
  const query = `SELECT revision, law_id, title, num, links FROM graph_names
    CROSS JOIN graph_links ON cited = id CROSS JOIN graph_citers USING (revision)
    WHERE name = ? AND slot IN (?, ?, ?, ?) AND since <= ? AND ? < until`;
  const slots = slotsOfArticle(Math.min(provision, 1), num, overridingOnly);
  return names.flatMap((name) =>
    store
      .sql<Row>(query)
      .raw()
      .all(name, ...slots, day, day)
      .map(([key, id, title, num, links]) => ({
        key,
        id,
        title,
        num,
        links: unpack(links, { kind: 'other', title: name, num: undefined }),
      })),
  );
}
