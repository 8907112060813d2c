// The laws of one day, as search sees them. A process's first search waits for this, so each query
// returns one value: rows cross into JavaScript several times more slowly.
import { isRepealedOn } from '../../law/repeal.ts';
import { hasWholeHistory, mayLackAfter } from '../history.ts';
import { readRevisions } from '../rows.ts';
import type { Store } from '../store.ts';
import type { StoredRevision } from '../types.ts';
import { readListing } from './listing.ts';

export interface CatalogRevision
  extends Pick<StoredRevision, 'key' | 'id' | 'lawId' | 'title' | 'enforcementDate' | 'pending'> {
  type: string;
  repealed: boolean;
  parentId: string | undefined;
  citingLaws: number;
}

export interface Catalog {
  /** The revision of each law that held on the day, in order of law id. */
  held: CatalogRevision[];
  /** Revisions that take effect later and are known of by then, each law's oldest first. None lies past a missing one. */
  upcoming: CatalogRevision[];
  /** Laws that were promulgated by the day, but of which only later texts are stored. */
  uncovered: number;
}

const UNCOVERED = `SELECT count(*) FROM laws WHERE id IN (SELECT value FROM json_each(?))
  AND coalesce(law ->> 'promulgated', '') <= ? AND law ->> 'inForceFrom' IS NULL`;
const UNITS = `SELECT json_group_array(revision), json_group_array(length(units)), CAST(group_concat(units, '') AS BLOB)
  FROM search_units WHERE revision IN (SELECT value FROM json_each(?))`;

export function readCatalog(store: Store, day: string): Catalog {
  const { sql } = store;
  const { laws, revisions } = readListing(sql);
  // The order within a date is not in the ids.
  const leads = (one: CatalogRevision, other: CatalogRevision): boolean =>
    readRevisions(sql, one.lawId).find(({ key }) => key === one.key || key === other.key)?.key === one.key;

  const held: CatalogRevision[] = [];
  const upcoming: CatalogRevision[] = [];
  const withoutText: string[] = [];
  laws.ids.forEach((lawId, law) => {
    const date = laws.repeals[law] ?? undefined;
    const repealed = date !== undefined && isRepealedOn({ date }, day);
    const [start, end] = [laws.ends[law - 1] ?? 0, laws.ends[law] ?? 0];
    let latest: CatalogRevision | undefined;
    const later: CatalogRevision[] = [];
    // What a revision that is left out changed would seem to be the next one's change, and take its date.
    let isBroken = repealed;
    for (let at = start; at < end; at++) {
      const revision = {
        key: revisions.keys[at] ?? 0,
        id: revisions.ids[at] ?? '',
        lawId,
        title: revisions.titles[at] ?? '',
        enforcementDate: revisions.enforced[at] ?? '',
        pending: revisions.pending[at] === 1,
        type: laws.types[law] ?? '',
        repealed,
        parentId: laws.ids[laws.parents[law] ?? -1],
        citingLaws: laws.citingLaws[law] ?? 0,
      };
      if (revision.enforcementDate > day) {
        isBroken ||= !revision.pending && (revisions.promulgated[at] ?? '') > day;
        if (!isBroken) later.push(revision);
      } else if (!latest || latest.enforcementDate < revision.enforcementDate || leads(revision, latest))
        latest = revision;
    }
    if (later.every(({ pending }) => pending) || followsOn(store, lawId, day, !!latest)) upcoming.push(...later);
    if (latest) held.push(latest);
    else if (start < end) withoutText.push(lawId);
  });
  return { held, upcoming, uncovered: sql<number>(UNCOVERED).pluck().get(JSON.stringify(withoutText), day) ?? 0 };
}

/** Whether the stored revisions after a past day are known to be all that there were. */
function followsOn(store: Store, lawId: string, day: string, hasText: boolean): boolean {
  const law = store.law(lawId);
  if (!law) return false;
  // An Act may commence in stages, so even a text that no law has amended need not be its first.
  if (!hasText && !hasWholeHistory(law) && !law.synced.some(([from]) => from <= day)) return false;
  return !mayLackAfter(law, store.revisionsOf(lawId), day);
}

/** By revision key, `UNIT_INTS` for each unit. */
export function indexedUnits({ sql }: Store, keys: readonly number[]): Map<number, Int32Array> {
  const [found = '[]', lengths = '[]', blob] =
    sql<[string, string, Uint8Array | null]>(UNITS).raw().get(JSON.stringify(keys)) ?? [];
  // The driver's bytes are copied only if they are not aligned.
  const bytes = blob && blob.byteOffset % Int32Array.BYTES_PER_ELEMENT === 0 ? blob : new Uint8Array(blob ?? []);
  const sizes: number[] = JSON.parse(lengths);
  const units = new Map<number, Int32Array>();
  let offset = bytes.byteOffset;
  (JSON.parse(found) as number[]).forEach((key, at) => {
    const size = sizes[at] ?? 0;
    units.set(key, new Int32Array(bytes.buffer, offset, size / Int32Array.BYTES_PER_ELEMENT));
    offset += size;
  });
  return units;
}

/** How many other laws cite each of a law's articles, by number without its branches: 30 counts for 30の2 too. */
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
