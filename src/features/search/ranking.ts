// What both modes of search take and give.
import type { Place } from '../../law/address/address.ts';
import type { SnapshotLaw } from './snapshot.ts';

export interface LawFilter {
  /** Confines the search to these laws. Without it, repealed laws are left out. */
  lawIds?: ReadonlySet<string>;
  lawType?: string;
}

export interface Ranking {
  total: number;
  best: RankedHit[];
  /** Text that is promulgated but not in force, and says what the text in force does not. */
  upcoming: RankedHit[];
  /** Folded words to mark in snippets, each with its worth. */
  words: ReadonlyMap<string, number>;
  /** For a question: its provision may well be missing from the first ten hits. */
  weak?: boolean;
}

export interface RankedHit {
  law: SnapshotLaw;
  /** Its index in the statute; undefined when only the law's name matches. */
  unit: number | undefined;
  /** Above zero. */
  points: number;
  signals: string[];
  /** The paragraph to quote, when the caller named one. */
  paragraph?: number;
  /** Set when a scheme's name led here: the place that the editorial data gives, checked against the text. */
  schemePlace?: Place | undefined;
}

export const passesFilter = ({ id, type, repealed }: SnapshotLaw, { lawIds, lawType }: LawFilter): boolean =>
  (lawIds ? lawIds.has(id) : !repealed) && (!lawType || type.split(',').includes(lawType));

/** BM25's term frequency, from 0 towards 1, for a word that occurs `times` in a text of `length` characters. */
export const density = (times: number, length: number): number => times / (times + 0.48 + length / 460);

/** Keeps the `count` items with most points. Ties go to the one added first, so pages never overlap. */
export class TopItems<Item extends { points: number }> {
  /** An item with no more points than this cannot be among the best, and need not be made. */
  threshold = Number.NEGATIVE_INFINITY;
  readonly #count: number;
  #items: Item[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  add(item: Item): void {
    this.#items.push(item);
    if (this.#items.length <= 2 * this.#count) return;
    this.#items = this.inOrder();
    this.threshold = this.#items.at(-1)?.points ?? this.threshold;
  }

  inOrder(): Item[] {
    return this.#items.sort((a, b) => b.points - a.points).slice(0, this.#count);
  }
}

/** Calls `visit` with the position in `texts` of each id that is also in `others`. Both ascend. */
export function forEachShared(texts: readonly number[], others: readonly number[], visit: (at: number) => void): void {
  let at = 0;
  for (const id of others) {
    while (at < texts.length && (texts[at] ?? 0) < id) at++;
    if (texts[at] === id) visit(at);
  }
}
