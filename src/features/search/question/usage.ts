// Where the main provisions of a shelf use a pair of characters.
import { LRUCache } from 'lru-cache';
import { REPEATS } from '../../../store/search/tokens.ts';
import { lengthOf } from '../../../store/search/traits.ts';
import { eachShared } from '../evidence.ts';
import { density } from '../ranking.ts';
import { NO_PLACE, perShelf, type Shelf } from '../shelf.ts';
import { familiesOf, NO_FAMILY } from './families.ts';

export interface Usage {
  /** The places that have it, each shifted left by `DENSITY_BITS`, over its density there. */
  places: Uint32Array;
  /** The places that have it in their caption, and in their headings. */
  captioned: Uint32Array;
  headed: Uint32Array;
  /** The families that use it, and in how many places each does. */
  families: Uint32Array;
  counts: Uint32Array;
}

export const DENSITY_BITS = 8;
export const FULL_DENSITY = (1 << DENSITY_BITS) - 1;

/** The common pairs cost most to read, and are the ones that every question has. */
const usages = perShelf(
  () =>
    new LRUCache<string, Usage>({
      maxSize: 16 << 20,
      sizeCalculation: (usage) => Object.values(usage).reduce((bytes, array) => bytes + array.byteLength + 200, 0),
    }),
);

export function usageOf(shelf: Shelf, pair: string): Usage {
  const usage = usages(shelf).get(pair) ?? readUsage(shelf, pair);
  usages(shelf).set(pair, usage);
  return usage;
}

function readUsage(shelf: Shelf, pair: string): Usage {
  const { index, firstPlace, nextPlace, traits } = shelf;
  const { at: familyAt, sizes } = familiesOf(shelf);
  const texts = index.matching({ all: [[pair]], none: [] });
  const times = new Float32Array(texts.length).fill(1);
  for (const { mark, typical } of REPEATS) {
    eachShared(texts, index.marked(mark, [pair]), (at) => {
      times[at] = typical;
    });
  }

  const places: number[] = [];
  const families: number[] = [];
  const counts = new Uint32Array(sizes.length);
  for (let at = 0; at < texts.length; at++) {
    for (let place = firstPlace[texts[at] ?? 0] ?? NO_PLACE; place !== NO_PLACE; place = nextPlace[place] ?? NO_PLACE) {
      const family = familyAt[place] ?? NO_FAMILY;
      if (family === NO_FAMILY) continue;
      if (!counts[family]) families.push(family);
      counts[family] = (counts[family] ?? 0) + 1;
      places.push(
        (place << DENSITY_BITS) | Math.ceil(FULL_DENSITY * density(times[at] ?? 1, lengthOf(traits[place] ?? 0))),
      );
    }
  }
  return {
    places: new Uint32Array(places),
    captioned: shelf.placesOf(index.marked('caption', [pair])),
    headed: shelf.placesOf(index.marked('heading', [pair])),
    families: new Uint32Array(families),
    counts: new Uint32Array(families.map((family) => counts[family] ?? 0)),
  };
}
