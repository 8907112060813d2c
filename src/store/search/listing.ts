// What a search must know of every law before it starts, whatever the day. Gathering it from four tables would be a
// third of a process's first search, so each write leaves it ready in one row.
import { crc32 } from 'node:zlib';
import { groupBy } from '../../collections.ts';
import type { Statements } from '../file.ts';
import { firstEnablers } from '../graph/enablers.ts';

/** As columns, which parse faster than rows. */
export interface Listing {
  /** In order of id. */
  laws: {
    ids: string[];
    types: string[];
    /** Null for a law that stands, and empty for a repeal of unknown day. */
    repeals: (string | null)[];
    /** The position of the first law that its enacting statement names, or -1. */
    parents: number[];
    citingLaws: number[];
    /** The position past its last revision. */
    ends: number[];
  };
  /** In order of id, and so by law and then by date. */
  revisions: {
    keys: number[];
    ids: string[];
    titles: string[];
    enforced: string[];
    pending: number[];
    promulgated: string[];
  };
}

/** Seeds the checksum. Raise it when `Listing` changes, and an older row is passed over. */
const SHAPE = 1;
/** A string's own, so reading it is a copy. */
const ENCODING = 'utf16le';

const LAWS = `SELECT id, law ->> 'type', iif(law ->> 'repeal' IS NULL, NULL, coalesce(law ->> '$.repeal.date', ''))
  FROM laws WHERE json_valid(law) ORDER BY id`;
const REVISIONS = 'SELECT law_id, key, id, title, enforced, pending, amend_promulgated FROM revisions ORDER BY id';

/** Last in every transaction, since any of them may change a law. */
export function writeListing(sql: Statements): void {
  const json = Buffer.from(JSON.stringify(gatherListing(sql)), ENCODING);
  sql('CREATE TABLE IF NOT EXISTS listing (key INTEGER PRIMARY KEY, checksum INTEGER, json BLOB)').run();
  sql('INSERT OR REPLACE INTO listing VALUES (1, ?, ?)').run(crc32(json, SHAPE), json);
}

/** The row only saves time. Where it is missing or damaged, the tables give the same. */
export function readListing(sql: Statements): Listing {
  const hasTable = sql("SELECT 1 FROM sqlite_schema WHERE name = 'listing'").get();
  const row = hasTable ? sql<[number, unknown]>('SELECT checksum, json FROM listing').raw().get() : undefined;
  const [checksum, json] = row ?? [];
  if (!(json instanceof Uint8Array) || crc32(json, SHAPE) !== checksum) return gatherListing(sql);
  return JSON.parse(Buffer.from(json.buffer, json.byteOffset, json.length).toString(ENCODING));
}

function gatherListing(sql: Statements): Listing {
  type RevisionRow = [string, number, string, string, string, number, string];
  const laws = sql<[string, string, string | null]>(LAWS).raw().all();
  const byLaw = groupBy(sql<RevisionRow>(REVISIONS).raw().all(), ([lawId]) => lawId);
  const revisions = laws.flatMap(([id]) => byLaw.get(id) ?? []);
  const positions = new Map(laws.map(([id], at) => [id, at]));
  const [parents, counts] = [firstEnablers(sql), citingLaws(sql)];
  let end = 0;
  return {
    laws: {
      ids: laws.map((law) => law[0]),
      types: laws.map((law) => law[1]),
      repeals: laws.map((law) => law[2]),
      parents: laws.map(([id]) => positions.get(parents.get(id) ?? '') ?? -1),
      citingLaws: laws.map(([id]) => counts.get(id) ?? 0),
      ends: laws.map(([id]) => {
        end += byLaw.get(id)?.length ?? 0;
        return end;
      }),
    },
    revisions: {
      keys: revisions.map((row) => row[1]),
      ids: revisions.map((row) => row[2]),
      titles: revisions.map((row) => row[3]),
      enforced: revisions.map((row) => row[4]),
      pending: revisions.map((row) => row[5]),
      promulgated: revisions.map((row) => row[6]),
    },
  };
}

/** By law id, how many other laws cite it. */
export function citingLaws(sql: Statements): Map<string, number> {
  const query = 'SELECT json_group_array(json_array(law_id, counts ->> 0)) FROM graph_counts';
  return new Map(JSON.parse(sql<string>(query).pluck().get() ?? '[]'));
}
