// The statute book on one day, laid out for ranking. A place is one unit of one law's revision on that day.

import { LRUCache } from 'lru-cache';
import { HOUR_MS } from '../../law/dates.ts';
import { citingLawCounts } from '../../store/graph/counts.ts';
import { revisionOn } from '../../store/history.ts';
import { foldText } from '../../store/search/fold.ts';
import { type SearchReader, searchReader } from '../../store/search/reader.ts';
import { IN_SUPPL, lengthOf, numberKey, trunkOfKey, UNIT_WORDS } from '../../store/search/traits.ts';
import type { Store } from '../../store/store.ts';
import type { StoredLaw, StoredRevision } from '../../store/types.ts';

export interface ShelvedLaw {
  /** Position in `Shelf.laws`. */
  index: number;
  law: StoredLaw;
  revision: StoredRevision;
  repealed: boolean;
  /** The place of its first unit, and the one past its last. */
  first: number;
  end: number;
  /** Its title, number, reading and abbreviations, folded, each between line breaks. */
  names: string;
  /** ln(1 + the laws that cite it). */
  fame: number;
  /** Grows with the logarithm of its 附則. Laws that govern everyday affairs are amended often, and theirs are long. */
  upkeep: number;
  /** An Act or a cabinet order, as against a ministry's or agency's rules. */
  isHigher: boolean;
}

/** About 12 MB each for the whole statute book. */
const DAYS_KEPT = 2;
const ARTICLE_CHARS = 300;
const shelves = () => new LRUCache<string, Shelf>({ max: DAYS_KEPT, ttl: HOUR_MS, updateAgeOnGet: true });

export function shelfOn(store: Store, day: string): Shelf {
  const kept = store.derived(shelves);
  // One transaction, so that a sync cannot commit between the list of revisions and their units.
  const shelf = kept.get(day) ?? store.snapshot(() => new Shelf(store, day));
  kept.set(day, shelf);
  return shelf;
}

/** State that lasts as long as a shelf, made on first use. */
export function perShelf<T>(make: (shelf: Shelf) => T): (shelf: Shelf) => T {
  const made = new WeakMap<Shelf, T>();
  return (shelf) => {
    if (!made.has(shelf)) made.set(shelf, make(shelf));
    return made.get(shelf) as T;
  };
}

export const NO_PLACE = -1;

export class Shelf {
  readonly store: Store;
  readonly day: string;
  readonly index: SearchReader;
  readonly laws: ShelvedLaw[] = [];
  readonly byId = new Map<string, ShelvedLaw>();
  /** Laws that were promulgated by the day, but whose stored revisions are all later. */
  readonly uncovered: number = 0;
  /** These five are by place. */
  readonly lawAt: Int32Array;
  readonly numbers: Int32Array;
  readonly traits: Int32Array;
  /** ln(1 + the other laws that cite the article). */
  readonly fame: Float32Array;
  /** Another place with the same text. */
  readonly nextPlace: Int32Array;
  /** By text id. */
  readonly firstPlace: Int32Array;

  constructor(store: Store, day: string) {
    this.store = store;
    this.day = day;
    this.index = searchReader(store);
    const citers = citingLawCounts(store);
    const inForce = new Map([...store.inForce(day).values()].map((revision) => [revision.lawId, revision]));
    const units: Int32Array[] = [];
    let places = 0;
    for (const law of store.laws().values()) {
      const revision = inForce.get(law.id) ?? (law.repeal && revisionOn(store.revisionsOf(law.id), day));
      if (!revision) {
        if ((law.promulgated ?? '') <= day && !law.inForceFrom) this.uncovered++;
        continue;
      }
      const words = this.index.unitsOf(revision.key);
      const shelved = {
        index: units.push(words) - 1,
        law,
        revision,
        repealed: !inForce.has(law.id),
        first: places,
        end: places + words.length / UNIT_WORDS,
        names: foldText(['', revision.title, law.num, law.kana, ...law.abbrevs, ''].join('\n')),
        fame: Math.log1p(citers.get(law.id)?.laws ?? 0),
        upkeep: upkeepOf(words),
        isHigher: /Constitution|Act|Order/.test(law.type),
      };
      places = shelved.end;
      this.laws.push(shelved);
      this.byId.set(law.id, shelved);
    }

    this.lawAt = new Int32Array(places);
    this.numbers = new Int32Array(places);
    this.traits = new Int32Array(places);
    this.fame = new Float32Array(places);
    this.nextPlace = new Int32Array(places);
    this.firstPlace = new Int32Array(this.index.textCount() + 1).fill(NO_PLACE);
    for (const shelved of this.laws)
      this.#lay(shelved, units[shelved.index] ?? [], citers.get(shelved.law.id)?.articles);
  }

  lawOf(place: number): ShelvedLaw {
    return this.laws[this.lawAt[place] ?? 0] as ShelvedLaw;
  }

  /** Whether the text stands in a main provision on the day. No text stands in a 附則 as well. */
  isMainText(text: number): boolean {
    const place = this.firstPlace[text] ?? NO_PLACE;
    return place !== NO_PLACE && !((this.traits[place] ?? 0) & IN_SUPPL);
  }

  /** Every place of the texts. Texts indexed after the shelf was laid out have none. */
  placesOf(texts: readonly number[]): Uint32Array {
    const { firstPlace, nextPlace } = this;
    const places: number[] = [];
    for (const text of texts) {
      for (let place = firstPlace[text] ?? NO_PLACE; place !== NO_PLACE; place = nextPlace[place] ?? NO_PLACE)
        places.push(place);
    }
    return new Uint32Array(places);
  }

  /** The place of an article of a law's main provision. */
  placeOf(lawId: string, num: string): number | undefined {
    const { first = 0, end = 0 } = this.byId.get(lawId) ?? {};
    const found = this.numbers.subarray(first, end).indexOf(numberKey(num));
    return found < 0 || (this.traits[first + found] ?? 0) & IN_SUPPL ? undefined : first + found;
  }

  #lay({ index, first, end }: ShelvedLaw, words: ArrayLike<number>, citers?: ReadonlyMap<number, number>): void {
    this.lawAt.fill(index, first, end);
    for (let place = first, at = 0; place < end; place++, at += UNIT_WORDS) {
      const text = words[at] ?? 0;
      const number = words[at + 1] ?? 0;
      const traits = words[at + 2] ?? 0;
      this.numbers[place] = number;
      this.traits[place] = traits;
      if (citers && number && !(traits & IN_SUPPL)) this.fame[place] = Math.log1p(citers.get(trunkOfKey(number)) ?? 0);
      this.nextPlace[place] = this.firstPlace[text] ?? NO_PLACE;
      this.firstPlace[text] = place;
    }
  }
}

function upkeepOf(words: Int32Array): number {
  let chars = 0;
  for (let at = UNIT_WORDS - 1; at < words.length; at += UNIT_WORDS) {
    const traits = words[at] ?? 0;
    if (traits & IN_SUPPL) chars += lengthOf(traits);
  }
  return Math.log1p(chars / ARTICLE_CHARS);
}
