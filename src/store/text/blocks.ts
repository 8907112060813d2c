import { Cache } from '../../cache.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { LawNode } from '../../law/tree.ts';
import { TextBlock } from './block.ts';
import { type Codebook, decompress } from './codebook.ts';
import { type BlockRow, unpackBlock } from './rows.ts';

// What a unit's tree, and its lines, take for each coded byte.
const TREE_BYTES = 8;
const LINE_BYTES = 4;
// More than any block has.
const UNITS_PER_BLOCK = 2 ** 16;

/** A store's text, with what was read last kept unpacked. A key never comes to mean another block. */
export class Blocks {
  readonly #codebook: Codebook;
  readonly #read: (key: number) => BlockRow;
  readonly #blocks = new Cache<number, { name: string; block: TextBlock }>(({ block }) => block.size);
  readonly #nodes = new Cache<number, LawNode>();
  readonly #passages = new Cache<number, Passage[]>();

  constructor(codebook: Codebook, read: (key: number) => BlockRow) {
    this.#codebook = codebook;
    this.#read = read;
  }

  block(key: number): TextBlock {
    return this.#unpacked(key).block;
  }

  name(key: number): string {
    return this.#unpacked(key).name;
  }

  /** Checking citations comes back to the same few articles again and again. */
  node(key: number, position: number): LawNode {
    return this.#cached(this.#nodes, TREE_BYTES, key, position, (block) => block.node(position));
  }

  passages(key: number, position: number): readonly Passage[] {
    return this.#cached(this.#passages, LINE_BYTES, key, position, () => passagesOf(this.node(key, position)));
  }

  decode(data: Uint8Array): TextBlock {
    return new TextBlock(decompress(data, this.#codebook), this.#codebook);
  }

  #unpacked(key: number): { name: string; block: TextBlock } {
    return this.#blocks.getOrMake(key, () => {
      const row = this.#read(key);
      return { name: row.name, block: new TextBlock(unpackBlock(row, this.#codebook), this.#codebook) };
    });
  }

  #cached<T>(cache: Cache<number, T>, growth: number, key: number, position: number, make: (block: TextBlock) => T): T {
    const unitKey = key * UNITS_PER_BLOCK + position;
    const cached = cache.get(unitKey);
    if (cached) return cached;
    const block = this.block(key);
    return cache.set(unitKey, make(block), growth * block.sizeOf(position));
  }
}
