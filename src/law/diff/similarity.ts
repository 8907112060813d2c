import { addTo } from '../../collections.ts';
import type { Steps } from '../steps.ts';
import { type Block, captionOf, contentOf } from './blocks.ts';

// How many of a text's smallest hashes stand for it in the index.
const SKETCH = 48;
// A run of characters that more texts than this share tells none of them apart.
const MAX_SHARERS = 48;
const CANDIDATES = 6;
const UNRELATED = 0.1;

interface Fingerprint {
  content: Int32Array;
  caption: Int32Array | undefined;
}

/** Measures how alike blocks read, remembering what it has worked out about each. */
export class Similarity {
  readonly #fingerprints = new Map<Block, Fingerprint>();

  /** About 0 for unrelated blocks and 1 for equal ones. A shared caption adds to it, and differing captions take from it. */
  of(before: Block, after: Block): number {
    const a = this.#fingerprint(before);
    const b = this.#fingerprint(after);
    const captions = a.caption && b.caption ? 0.3 * cosine(a.caption, b.caption) - 0.08 : 0;
    // Most pairs are unrelated, which their sketches already show.
    const rough = cosine(a.content, b.content, SKETCH);
    return (rough < UNRELATED ? rough : cosine(a.content, b.content)) + captions;
  }

  /** For each of `olds`, the indexes of the few `news` worth measuring it against. Linear in the two. */
  *shortlists(olds: readonly Block[], news: readonly Block[]): Steps<number[][]> {
    if (news.length <= CANDIDATES) return olds.map(() => [...news.keys()]);
    const holders = new Map<number, number[]>();
    for (const [index, block] of news.entries()) {
      for (const hash of this.#sketch(block)) addTo(holders, hash, index);
      yield;
    }
    const lists: number[][] = [];
    const votes = new Float64Array(news.length);
    const votesFor = (index: number): number => votes[index] ?? 0;
    for (const block of olds) {
      const voted: number[] = [];
      for (const hash of this.#sketch(block)) {
        const list = holders.get(hash) ?? [];
        if (list.length > MAX_SHARERS) continue;
        for (const index of list) {
          if (votesFor(index) === 0) voted.push(index);
          votes[index] = votesFor(index) + 1 / list.length;
        }
      }
      const enough = voted.reduce((most, index) => Math.max(most, votesFor(index)), 0) / 4;
      const close = voted.filter((index) => votesFor(index) >= enough);
      lists.push(close.sort((a, b) => votesFor(b) - votesFor(a)).slice(0, CANDIDATES));
      for (const index of voted) votes[index] = 0;
      yield;
    }
    return lists;
  }

  #sketch(block: Block): Int32Array {
    const { content, caption } = this.#fingerprint(block);
    const smallest = content.subarray(0, SKETCH);
    if (!caption) return smallest;
    const sketch = new Int32Array(smallest.length + caption.length);
    sketch.set(smallest);
    sketch.set(caption, smallest.length);
    return sketch;
  }

  #fingerprint(block: Block): Fingerprint {
    let fingerprint = this.#fingerprints.get(block);
    if (!fingerprint) {
      const caption = captionOf(block);
      fingerprint = {
        content: trigrams(contentOf(block)),
        caption: caption ? trigrams(caption.slice(1, -1)) : undefined,
      };
      this.#fingerprints.set(block, fingerprint);
    }
    return fingerprint;
  }
}

/** The distinct hashes of every three characters in a row, sorted. The ends are padded, so short texts have some. */
function trigrams(text: string): Int32Array {
  const hashes = new Int32Array(text.length + 2);
  let first = 0;
  let second = 0;
  for (let at = 0; at < hashes.length; at++) {
    const third = at < text.length ? text.charCodeAt(at) : 0;
    const mixed = Math.imul(((first << 16) | second) ^ Math.imul(third, 0x9e3779b1), 0x85ebca6b);
    hashes[at] = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >> 2;
    first = second;
    second = third;
  }
  hashes.sort();
  let distinct = 0;
  for (const hash of hashes) if (distinct === 0 || hash !== hashes[distinct - 1]) hashes[distinct++] = hash;
  return hashes.subarray(0, distinct);
}

function cosine(a: Int32Array, b: Int32Array, most = Number.POSITIVE_INFINITY): number {
  const aEnd = Math.min(a.length, most);
  const bEnd = Math.min(b.length, most);
  let shared = 0;
  for (let i = 0, j = 0; i < aEnd && j < bEnd; ) {
    const left = a[i] ?? 0;
    const right = b[j] ?? 0;
    if (left === right) shared++;
    if (left <= right) i++;
    if (right <= left) j++;
  }
  return shared / Math.sqrt(aEnd * bEnd);
}
