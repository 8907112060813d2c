// How far each family of laws, and each main-provision unit within its family, shares a question's words.
import { REPEATS } from '../../../store/search/tokens.ts';
import { lengthOf } from '../../../store/search/traits.ts';
import { eachShared } from '../evidence.ts';
import { density } from '../ranking.ts';
import { NO_PLACE, type Shelf } from '../shelf.ts';
import { type Families, NO_FAMILY } from './families.ts';
import type { Question } from './reading.ts';

export interface Overlap {
  /** By place: BM25, with each word's rarity taken within the family. The same for its headings. */
  text: Float32Array;
  heading: Float32Array;
  /** By place: the word pairs of its caption that the question has. */
  caption: Uint8Array;
  /** By place: the worth of the question's terms that it defines. */
  defines: Float32Array;
  /** For each pair, by family: how much more often the family uses it than the statute book does. */
  affinities: Map<number, number>[];
  /** The pairs that were looked up, most telling first. */
  pairs: string[];
}

const MOST_PAIRS = 100;
/** A pair that this share of all units repeat tells nothing, and costs most to read. */
const TOO_COMMON = 0.07;
/** In a small store, no pair is too common. */
const ALWAYS_READ = 500;
/** A family is judged as if it had this many more units, of average wording. */
const SMOOTHING = 50;

export function overlapWith(shelf: Shelf, families: Families, question: Question): Overlap {
  const { index, firstPlace, nextPlace, traits } = shelf;
  const text = new Float32Array(traits.length);
  const heading = new Float32Array(traits.length);
  const caption = new Uint8Array(traits.length);
  const affinities: Overlap['affinities'] = [];
  const weights = new Map<string, number>();
  const users = new Int32Array(families.sizes.length);
  const rarity = new Float32Array(families.sizes.length);

  for (const [pair, emphasis] of rarestPairs(shelf, families, question)) {
    const texts = index.matching({ all: [[pair]], none: [] });
    const used: number[] = [];
    let total = 0;
    for (const id of texts) {
      for (let place = firstPlace[id] ?? NO_PLACE; place !== NO_PLACE; place = nextPlace[place] ?? NO_PLACE) {
        const family = families.at[place] ?? NO_FAMILY;
        if (family === NO_FAMILY) continue;
        if (!users[family]) used.push(family);
        users[family] = (users[family] ?? 0) + 1;
        total++;
      }
    }
    if (total === 0) continue;

    // Words that drafters put in captions are subjects; the others are mostly the asker's way of speaking.
    const captioned = index.marked('caption', [pair]);
    const weight = emphasis * ((captioned.length + 0.5) / (total + 10)) ** 0.2;
    weights.set(pair, weight * Math.log(1 + families.total / total));
    const affinity = new Map<number, number>();
    rarity.fill(0);
    for (const family of used) {
      const [count, size] = [users[family] ?? 0, families.sizes[family] ?? 0];
      const lift = ((count * families.total) / total + SMOOTHING) / (size + SMOOTHING);
      if (lift > 1) affinity.set(family, weight * Math.log(lift));
      rarity[family] = weight * Math.log(1 + size / (count + 1));
      users[family] = 0;
    }
    affinities.push(affinity);

    const times = new Float32Array(texts.length).fill(1);
    for (const { mark, typical } of REPEATS)
      eachShared(texts, index.marked(mark, [pair]), (at) => times.fill(typical, at, at + 1));
    for (let at = 0; at < texts.length; at++) {
      for (
        let place = firstPlace[texts[at] ?? 0] ?? NO_PLACE;
        place !== NO_PLACE;
        place = nextPlace[place] ?? NO_PLACE
      ) {
        const family = families.at[place] ?? NO_FAMILY;
        if (family !== NO_FAMILY)
          text[place] =
            (text[place] ?? 0) + (rarity[family] ?? 0) * density(times[at] ?? 1, lengthOf(traits[place] ?? 0));
      }
    }
    credit(shelf, caption, captioned, () => 1);
    credit(shelf, heading, index.marked('heading', [pair]), (place) => rarity[families.at[place] ?? 0] ?? 0);
  }

  const defines = new Float32Array(traits.length);
  for (const [term, texts] of index.defining([...question.terms.keys()])) {
    const worth =
      (question.terms.get(term) ?? 1) *
      Math.log(1 + families.total / texts.length) *
      Math.sqrt(Math.min(term.length - 1, 6));
    credit(shelf, defines, texts, () => worth);
  }
  const pairs = [...weights].sort((a, b) => b[1] - a[1]).map(([pair]) => pair);
  return { text, heading, caption, defines, affinities, pairs };
}

/** Counting the texts that repeat a pair is far cheaper than listing all that have it. */
function rarestPairs({ index }: Shelf, { total }: Families, { pairs }: Question): [string, number][] {
  return [...pairs]
    .map(([pair, emphasis]) => ({ pair, emphasis, count: index.countMarked('twice', pair) }))
    .filter(({ count }) => count <= Math.max(ALWAYS_READ, TOO_COMMON * total))
    .map((entry) => ({ ...entry, worth: entry.emphasis * Math.log(1 + total / (entry.count || total)) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_PAIRS)
    .map(({ pair, emphasis }) => [pair, emphasis]);
}

function credit(
  shelf: Shelf,
  sums: Float32Array | Uint8Array,
  texts: readonly number[],
  worth: (place: number) => number,
): void {
  const add = (place: number): void => {
    sums[place] = (sums[place] ?? 0) + worth(place);
  };
  for (const id of texts) shelf.eachPlace(id, add);
}
