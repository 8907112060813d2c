// Reverse lookup. Nothing here loads the grammar or a law's outline.
import type { CitedLawKeys } from '../../citations/relations/reach.ts';
import type { Link } from '../../citations/relations/types.ts';
import type { Unit } from '../../law/statute.ts';
import type { Store } from '../store.ts';
import { MAY_CITE_ARTICLE, type PackedLink, searchText, unpack } from './packing.ts';
import { ownKey, slotsOfArticle } from './slots.ts';

/** A citing revision. */
interface Citer {
  key: number;
  id: string;
  title: string;
  num: string;
}

export interface StoredCiter {
  citer: Citer;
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
    .sql<string>(`SELECT links FROM graph_own WHERE key IN (SELECT value FROM json_each(?)) AND ${MAY_CITE_ARTICLE}`)
    .pluck()
    .all(JSON.stringify(keys), searchText(num))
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
  // One text crosses into JavaScript several times faster than a row for each of a thousand laws.
  const query = `SELECT group_concat('[' || revision || ',' || links || ']') FROM graph_names
    CROSS JOIN graph_links ON cited = id CROSS JOIN graph_citers USING (revision)
    WHERE name = ? AND slot IN (SELECT value FROM json_each(?)) AND ${MAY_CITE_ARTICLE} AND since <= ? AND ? < until`;
  const slots = slotsOfArticle(Math.min(provision, 1), num, overridingOnly);
  const found: StoredCiter[] = [];
  for (const name of names) {
    const text = store.sql<string | null>(query).pluck().get(name, JSON.stringify(slots), searchText(num), day, day);
    if (!text) continue;
    const rows: [revision: number, links: PackedLink[]][] = JSON.parse(`[${text}]`);
    const citers = loadCiters(
      store,
      rows.map((row) => row[0]),
    );
    const law = { kind: 'other', title: name, num: undefined } as const;
    for (const row of rows) {
      const citer = citers.get(row[0]);
      if (!citer) throw new Error(`Revision ${row[0]} has left the store`);
      found.push({ citer, links: unpack(row[1], law) });
    }
  }
  return found;
}

const newCiters = (): Map<number, Citer> => new Map();

/** Holds these keys, and others. The laws that cite one article tend to cite the next. */
function loadCiters(store: Store, keys: readonly number[]): ReadonlyMap<number, Citer> {
  const citers = store.derived(newCiters);
  const missing = keys.filter((key) => !citers.has(key));
  const query = 'SELECT revision, law_id, title, num FROM json_each(?) CROSS JOIN graph_citers ON revision = value';
  const rows =
    missing.length > 0 ? store.sql<[number, string, string, string]>(query).raw().all(JSON.stringify(missing)) : [];
  for (const [key, id, title, num] of rows) citers.set(key, { key, id, title, num });
  return citers;
}
