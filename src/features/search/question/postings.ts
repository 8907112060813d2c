// Where the main provisions of a snapshot use a pair of characters.
import { Cache, memoize } from '../../../cache.ts';
import { REPEAT_FIELDS } from '../../../law/search/text-index.ts';
import { lengthOf } from '../../../law/search/traits.ts';
import { density, forEachShared } from '../ranking.ts';
import { NO_ROW, type SearchSnapshot } from '../snapshot.ts';
import { lawGroups, NO_GROUP } from './law-groups.ts';

export interface Postings {
  /** The rows that have it, and its density in each, from 1 to `FULL_DENSITY`. */
  rows: Uint32Array;
  densities: Uint8Array;
  /** The rows that have it in their caption, and in their headings. */
  captionRows: Uint32Array;
  headingRows: Uint32Array;
  /** The groups of laws that use it, and in how many rows each does. */
  groups: Uint32Array;
  groupCounts: Uint32Array;
}

export const FULL_DENSITY = 0xff;

const byteSize = (postings: Postings): number =>
  Object.values(postings).reduce((bytes, array) => bytes + array.byteLength + 200, 0);

// The common pairs cost most to read, and are the ones that every question has.
const cached = memoize((_: SearchSnapshot) => new Cache<string, Postings>(byteSize));

export const readPostings = (snapshot: SearchSnapshot, pair: string): Postings =>
  cached(snapshot).getOrMake(pair, () => readFromIndex(snapshot, pair));

function readFromIndex(snapshot: SearchSnapshot, pair: string): Postings {
  const { index, firstRow, nextRow, traits } = snapshot;
  const { byRow, sizes } = lawGroups(snapshot);
  const texts = index.matching({ all: [[pair]], none: [] });
  const times = new Float32Array(texts.length).fill(1);
  for (const { field, typical } of REPEAT_FIELDS) {
    forEachShared(texts, index.withField(field, [pair]), (at) => {
      times[at] = typical;
    });
  }

  const rows: number[] = [];
  const densities: number[] = [];
  const groups: number[] = [];
  const counts = new Uint32Array(sizes.length);
  for (let at = 0; at < texts.length; at++) {
    for (let row = firstRow[texts[at] ?? 0] ?? NO_ROW; row !== NO_ROW; row = nextRow[row] ?? NO_ROW) {
      const group = byRow[row] ?? NO_GROUP;
      if (group === NO_GROUP) continue;
      if (!counts[group]) groups.push(group);
      counts[group] = (counts[group] ?? 0) + 1;
      rows.push(row);
      densities.push(Math.ceil(FULL_DENSITY * density(times[at] ?? 1, lengthOf(traits[row] ?? 0))));
    }
  }
  return {
    rows: new Uint32Array(rows),
    densities: new Uint8Array(densities),
    captionRows: snapshot.rowsWith(index.withField('caption', [pair])),
    headingRows: snapshot.rowsWith(index.withField('heading', [pair])),
    groups: new Uint32Array(groups),
    groupCounts: new Uint32Array(groups.map((group) => counts[group] ?? 0)),
  };
}
