import { type Block, captionOf, contentOf } from './blocks.ts';
import type { Steps } from './steps.ts';

// How many of a text's smallest hashes stand for it in the index.
const SKETCH = 48;
// A run of characters that more texts than this share tells none of them apart.
const COMMONEST = 48;
const CANDIDATES = 6;

interface Print {
  content: Int32Array;
  caption: Int32Array | undefined;
}

/** Measures how alike blocks read, remembering what it has worked out about each. */
export class Likeness {
  readonly #prints = new Map<Block, Print>();

  /** About 0 for strangers and 1 for twins. A shared caption adds to it, and differing captions take from it. */
  of(before: Block, after: Block): number {
    const a = this.#print(before);
    const b = this.#print(after);
    const captions = a.caption && b.caption ? 0.3 * cosine(a.caption, b.caption) - 0.08 : 0;
    return cosine(a.content, b.content) + captions;
  }

  /** For each of `olds`, the indexes of the few `news` worth measuring it against. Linear in the two. */
  *shortlists(olds: readonly Block[], news: readonly Block[]): Steps<number[][]> {
    if (news.length <= CANDIDATES) return olds.map(() => [...news.keys()]);
    const holders = new Map<number, number[]>();
    for (const [index, block] of news.entries()) {
      for (const hash of this.#sketch(block)) {
        const list = holders.get(hash);
        if (list) list.push(index);
        else holders.set(hash, [index]);
      }
      yield;
    }
    const lists: number[][] = [];
    for (const block of olds) {
      const votes = new Map<number, number>();
      for (const hash of this.#sketch(block)) {
        const list = holders.get(hash) ?? [];
        if (list.length > COMMONEST) continue;
        for (const index of list) votes.set(index, (votes.get(index) ?? 0) + 1 / list.length);
      }
      const best = [...votes].sort((a, b) => b[1] - a[1]).slice(0, CANDIDATES);
      lists.push(best.map(([index]) => index));
      yield;
    }
    return lists;
  }

  #sketch(block: Block): number[] {
    const { content, caption = [] } = this.#print(block);
    return [...content.subarray(0, SKETCH), ...caption];
  }

  #print(block: Block): Print {
    let print = this.#prints.get(block);
    if (!print) {
      const caption = captionOf(block);
      print = { content: trigrams(contentOf(block)), caption: caption ? trigrams(caption.slice(1, -1)) : undefined };
      this.#prints.set(block, print);
    }
    return print;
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

function cosine(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const left = a[i] ?? 0;
    const right = b[j] ?? 0;
    if (left === right) shared++;
    if (left <= right) i++;
    if (right <= left) j++;
  }
  return shared / Math.sqrt(a.length * b.length);
}
