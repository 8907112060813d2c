// All that a store derives from its texts is versioned. `npm run store:version` raises the version of what has changed.
import type { Statements } from '../file.ts';
import links from './links.json' with { type: 'json' };
import names from './names.json' with { type: 'json' };
import outline from './outline.json' with { type: 'json' };
import search from './search.json' with { type: 'json' };

/** An index owns the tables whose names start with its `prefix`. The outline, a law's cut into units, has none. */
export const INDEXES = {
  outline: { version: outline.version, prefix: undefined },
  names: { version: names.version, prefix: 'names' },
  search: { version: search.version, prefix: 'search_' },
  links: { version: links.version, prefix: 'graph_' },
};

export type IndexName = keyof typeof INDEXES;

export const INDEX_NAMES = Object.keys(INDEXES) as IndexName[];

/** A query on an index that another release built. Ask `Store.hasIndex` first. */
export class IndexOutdated extends Error {}

export interface IndexState {
  /** Those that this release must not read. */
  outdated: IndexName[];
  /** A later release built one. It is left alone, or two installed releases would rebuild it by turns. */
  isNewer: boolean;
}

export function readIndexState(sql: Statements): IndexState {
  // Format 1 recorded no versions.
  const rows = sql<[string, number]>("SELECT name, value FROM meta WHERE name LIKE 'version %'").raw().all();
  const stored = (index: IndexName): number => rows.find(([name]) => name === `version ${index}`)?.[1] ?? 0;
  const outdated = INDEX_NAMES.filter((index) => stored(index) !== INDEXES[index].version);
  return { outdated, isNewer: outdated.some((index) => stored(index) > INDEXES[index].version) };
}

/** Forgets any index that only a later release knows, since this one does not keep it in step. */
export function writeVersions(sql: Statements): void {
  sql("DELETE FROM meta WHERE name LIKE 'version %'").run();
  for (const index of INDEX_NAMES)
    sql('INSERT INTO meta VALUES (?, ?)').run(`version ${index}`, INDEXES[index].version);
}
