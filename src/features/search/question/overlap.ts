// How far each family of laws, and each main-provision unit within its family, shares a question's words.
import { LRUCache } from 'lru-cache';
import { perShelf, type Shelf } from '../shelf.ts';
import { familiesOf } from './families.ts';
import type { Question } from './reading.ts';
import { DENSITY_BITS, FULL_DENSITY, usageOf } from './usage.ts';

export interface Overlap {
  /** By place: BM25, with each word's rarity taken within the family. The same for its headings. */
  text: Float32Array;
  heading: Float32Array;
  /** By place: the word pairs of its caption that the question has. */
  caption: Uint8Array;
  /** By place: the worth of the question's terms that it defines. */
  defines: Float32Array;
  /** For each pair, the families that use it, and how much more often each does than the statute book. */
  affinities: { families: Uint32Array; lifts: Float32Array }[];
  /** The pairs that were looked up, most telling first. */
  pairs: string[];
}

const MAX_PAIRS = 100;
/** A pair that this share of all units repeat tells nothing, and costs most to read. */
const TOO_COMMON = 0.15;
/** In a small store, no pair is too common. */
const ALWAYS_READ = 500;
/** A family is judged as if it had this many more units, of average wording. */
const SMOOTHING = 50;

export function overlapWith(shelf: Shelf, question: Question): Overlap {
  const { at: familyAt, sizes, total } = familiesOf(shelf);
  const text = new Float32Array(familyAt.length);
  const heading = new Float32Array(familyAt.length);
  const caption = new Uint8Array(familyAt.length);
  const rarity = new Float32Array(sizes.length);
  const affinities: Overlap['affinities'] = [];
  const weights = new Map<string, number>();

  for (const { pair, emphasis } of rarestPairs(shelf, question)) {
    const { places, captioned, headed, families, counts } = usageOf(shelf, pair);
    if (places.length === 0) continue;
    // Words that drafters put in captions are subjects; the others are mostly the asker's way of speaking.
    const weight = emphasis * ((captioned.length + 0.5) / (places.length + 10)) ** 0.2;
    weights.set(pair, weight * Math.log(1 + total / places.length));
    const lifts = new Float32Array(families.length);
    rarity.fill(0);
    families.forEach((family, at) => {
      const count = counts[at] ?? 0;
      const size = sizes[family] ?? 0;
      lifts[at] = weight * Math.max(0, Math.log(((count * total) / places.length + SMOOTHING) / (size + SMOOTHING)));
      rarity[family] = weight * Math.log(1 + size / (count + 1));
    });
    affinities.push({ families, lifts });
    addDensities(text, places, familyAt, rarity);
    for (const place of captioned) caption[place] = (caption[place] ?? 0) + 1;
    for (const place of headed) heading[place] = (heading[place] ?? 0) + (rarity[familyAt[place] ?? 0] ?? 0);
  }

  const defines = new Float32Array(familyAt.length);
  for (const [term, texts] of shelf.index.defining([...question.terms.keys()])) {
    const worth =
      (question.terms.get(term) ?? 1) * Math.log(1 + total / texts.length) * Math.sqrt(Math.min(term.length - 1, 6));
    for (const place of shelf.placesOf(texts)) defines[place] = (defines[place] ?? 0) + worth;
  }
  const pairs = [...weights].sort((a, b) => b[1] - a[1]).map(([pair]) => pair);
  return { text, heading, caption, defines, affinities, pairs };
}

function addDensities(sums: Float32Array, places: Uint32Array, familyAt: Int32Array, rarity: Float32Array): void {
  for (let at = 0; at < places.length; at++) {
    const packed = places[at] ?? 0;
    const place = packed >>> DENSITY_BITS;
    sums[place] = (sums[place] ?? 0) + ((rarity[familyAt[place] ?? 0] ?? 0) * (packed & FULL_DENSITY)) / FULL_DENSITY;
  }
}

const repeatCounts = perShelf(() => new LRUCache<string, number>({ max: 5000 }));

/** Counting the texts that repeat a pair is far cheaper than listing all that have it. */
function rarestPairs(shelf: Shelf, { pairs }: Question): { pair: string; emphasis: number }[] {
  const { total } = familiesOf(shelf);
  const tooMany = Math.max(ALWAYS_READ, Math.ceil(TOO_COMMON * total));
  const known = repeatCounts(shelf);
  return [...pairs]
    .flatMap(([pair, emphasis]) => {
      const count = known.get(pair) ?? shelf.index.countMarked('twice', pair, tooMany);
      known.set(pair, count);
      return count < tooMany ? { pair, emphasis, worth: emphasis * Math.log(1 + total / (count + 1)) } : [];
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MAX_PAIRS);
}
