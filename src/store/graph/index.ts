// The citation graph. Other laws are named, not keyed, so it is right in whatever order laws arrive.
import type { DerivedIndex } from '../derived.ts';
import { type PreparedGraph, prepareGraph } from './prepare.ts';
import { graphWriter } from './writer.ts';

export const graphIndex: DerivedIndex<PreparedGraph> = {
  name: 'links',
  schema: `
    CREATE TABLE graph_names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
    CREATE TABLE graph_counts (law_id TEXT PRIMARY KEY, counts TEXT NOT NULL) WITHOUT ROWID;
    -- A law's citations of itself, by ownKey. They are most links, and this way they are only ever appended.
    CREATE TABLE graph_own (key INTEGER PRIMARY KEY, links TEXT NOT NULL);
    -- cited is a name's id.
    CREATE TABLE graph_links (cited INTEGER, slot INTEGER, revision INTEGER, links TEXT NOT NULL,
      PRIMARY KEY (cited, slot, revision)) WITHOUT ROWID;
    -- A revision holds from since up to, and not including, until.
    CREATE TABLE graph_citers (revision INTEGER PRIMARY KEY, law_id TEXT NOT NULL, title TEXT NOT NULL,
      num TEXT NOT NULL, since TEXT NOT NULL, until TEXT NOT NULL);
    CREATE TABLE graph_cited (revision INTEGER PRIMARY KEY, names TEXT NOT NULL, articles TEXT NOT NULL);
    CREATE TABLE graph_enablers (name INTEGER, revision INTEGER, position INTEGER, PRIMARY KEY (name, revision)) WITHOUT ROWID;
  `,
  prepare: prepareGraph,
  writer: graphWriter,
};
