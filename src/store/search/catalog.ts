// What a search must know of every law before it starts. A process's first search waits for this, so each query
// returns one value: rows cross into JavaScript several times more slowly.
import { isRepealedOn, type Repeal } from '../../law/repeal.ts';
import { readRevisions } from '../rows.ts';
import type { Store } from '../store.ts';
import type { StoredRevision } from '../types.ts';

export interface CatalogRevision
  extends Pick<StoredRevision, 'key' | 'id' | 'lawId' | 'title' | 'enforcementDate' | 'pending'> {
  type: string;
  repealed: boolean;
}

export interface Catalog {
  /** The revision of each law that held on the day, in order of law id. */
  held: CatalogRevision[];
  /** Revisions that take effect later and are known of by then, each law's oldest first. */
  upcoming: CatalogRevision[];
  /** Laws that were promulgated by the day, but of which only later texts are stored. */
  uncovered: number;
}

const LAWS = `SELECT json_group_array(json_array(id, law ->> 'type', law -> 'repeal')) FROM laws
  WHERE json_valid(law)`;
const REVISIONS = `SELECT json_group_array(json_array(key, id, law_id, title, enforced, pending, amend_promulgated <= ?))
  FROM (SELECT * FROM revisions ORDER BY id)`;
const UNCOVERED = `SELECT count(*) FROM laws WHERE id IN (SELECT value FROM json_each(?))
  AND coalesce(law ->> 'promulgated', '') <= ? AND law ->> 'inForceFrom' IS NULL`;
const UNITS = `SELECT json_group_array(revision), json_group_array(length(units)), CAST(group_concat(units, '') AS BLOB)
  FROM search_units WHERE revision IN (SELECT value FROM json_each(?))`;

type RevisionRow = [number, string, string, string, string, pending: number, isPromulgated: number];

export function readCatalog({ sql }: Store, day: string): Catalog {
  const json = (query: string, ...values: unknown[]) =>
    JSON.parse(
      sql<string>(query)
        .pluck()
        .get(...values) ?? '[]',
    );
  const laws = new Map<string, [string, string, Repeal | null]>();
  for (const law of json(LAWS)) laws.set(law[0], law);

  // The order within a date is not in the ids.
  const leads = (one: CatalogRevision, other: CatalogRevision): boolean =>
    readRevisions(sql, one.lawId).find(({ key }) => key === one.key || key === other.key)?.key === one.key;

  const held = new Map<string, CatalogRevision>();
  const upcoming: CatalogRevision[] = [];
  const later = new Set<string>();
  for (const row of json(REVISIONS, day) as RevisionRow[]) {
    const law = laws.get(row[2]);
    if (!law) continue;
    const revision = {
      key: row[0],
      id: row[1],
      lawId: row[2],
      title: row[3],
      enforcementDate: row[4],
      pending: row[5] === 1,
      type: law[1],
      repealed: isRepealedOn(law[2] ?? undefined, day),
    };
    const { lawId } = revision;
    const other = held.get(lawId);
    if (revision.enforcementDate > day) {
      later.add(lawId);
      if ((revision.pending || row[6]) && !revision.repealed) upcoming.push(revision);
    } else if (!other || other.enforcementDate < revision.enforcementDate || leads(revision, other))
      held.set(lawId, revision);
  }
  const withoutText = JSON.stringify([...later].filter((id) => !held.has(id)));
  return { held: [...held.values()], upcoming, uncovered: sql<number>(UNCOVERED).pluck().get(withoutText, day) ?? 0 };
}

/** By revision key, `UNIT_INTS` for each unit. */
export function indexedUnits({ sql }: Store, keys: readonly number[]): Map<number, Int32Array> {
  const [found = '[]', lengths = '[]', blob] =
    sql<[string, string, Uint8Array | null]>(UNITS).raw().get(JSON.stringify(keys)) ?? [];
  // A copy, since the driver's bytes may not be aligned.
  const { buffer } = new Uint8Array(blob ?? []);
  const sizes: number[] = JSON.parse(lengths);
  const units = new Map<number, Int32Array>();
  let offset = 0;
  (JSON.parse(found) as number[]).forEach((key, at) => {
    const bytes = sizes[at] ?? 0;
    units.set(key, new Int32Array(buffer, offset, bytes / Int32Array.BYTES_PER_ELEMENT));
    offset += bytes;
  });
  return units;
}

/** By law id, how many other laws cite it. */
export function citingLaws({ sql }: Store): Map<string, number> {
  const query = 'SELECT json_group_array(json_array(law_id, counts ->> 0)) FROM graph_counts';
  return new Map(JSON.parse(sql<string>(query).pluck().get() ?? '[]'));
}

/** The same for each of a law's articles, by number without its branches: 30 counts for 30の2 too. */
export function citingLawsByArticle({ sql }: Store, lawId: string): Map<number, number> {
  const query = 'SELECT counts -> 1 FROM graph_counts WHERE law_id = ?';
  return new Map(JSON.parse(sql<string>(query).pluck().get(lawId) ?? '[]'));
}

/** By law id, its number, reading and abbreviations. */
export function otherNames({ sql }: Store): Map<string, string[]> {
  const query = `SELECT json_group_array(json_array(id, law ->> 'num', law ->> 'kana', law -> 'abbrevs')) FROM laws
    WHERE json_valid(law)`;
  const rows: [string, string, string, string[]][] = JSON.parse(sql<string>(query).pluck().get() ?? '[]');
  return new Map(rows.map(([id, num, kana, abbrevs]) => [id, [num, kana, ...abbrevs]]));
}
