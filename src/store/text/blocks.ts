import { LRUCache } from 'lru-cache';
import { HOUR_MS } from '../../law/dates.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { LawNode } from '../../law/tree.ts';
import { Block } from './block.ts';
import { type Codebook, decompress } from './codebook.ts';
import { type BlockRow, blockChecksum, StoreDamaged } from './rows.ts';

// What a unit's tree, and its lines, take for each coded byte.
const TREE_BYTES = 8;
const LINE_BYTES = 4;
// More than any block has.
const UNITS_PER_BLOCK = 2 ** 16;

/** A store's text, with what was read last kept unpacked. A key never comes to mean another block. */
export class Blocks {
  readonly #codebook: Codebook;
  readonly #read: (key: number) => BlockRow;
  readonly #blocks = new LRUCache<number, Block>({
    maxSize: 8 << 20,
    sizeCalculation: ({ size }) => size,
    ttl: HOUR_MS,
  });
  // So few that, when a whole law is read through, they still die young.
  readonly #nodes = new LRUCache<number, LawNode>({ max: 24, maxSize: 4 << 20 });
  readonly #passages = new LRUCache<number, Passage[]>({ max: 24, maxSize: 4 << 20 });

  constructor(codebook: Codebook, read: (key: number) => BlockRow) {
    this.#codebook = codebook;
    this.#read = read;
  }

  block(key: number): Block {
    let block = this.#blocks.get(key);
    if (!block) {
      block = this.#unpack(this.#read(key));
      this.#blocks.set(key, block);
    }
    return block;
  }

  /** Checking citations comes back to the same few articles again and again. */
  node(key: number, position: number): LawNode {
    return this.#cached(this.#nodes, TREE_BYTES, key, position, (block) => block.node(position));
  }

  passages(key: number, position: number): readonly Passage[] {
    return this.#cached(this.#passages, LINE_BYTES, key, position, () => passagesOf(this.node(key, position)));
  }

  decode(data: Uint8Array): Block {
    return new Block(decompress(data, this.#codebook), this.#codebook);
  }

  #unpack({ name, data }: BlockRow): Block {
    try {
      const bytes = decompress(data, this.#codebook);
      if (name.endsWith(blockChecksum(bytes))) return new Block(bytes, this.#codebook);
    } catch {
      // Bytes that do not even inflate are reported like any others.
    }
    throw new StoreDamaged(`block ${name}`);
  }

  #cached<T extends object>(
    cache: LRUCache<number, T>,
    growth: number,
    key: number,
    position: number,
    make: (block: Block) => T,
  ): T {
    const address = key * UNITS_PER_BLOCK + position;
    let value = cache.get(address);
    if (!value) {
      const block = this.block(key);
      value = make(block);
      cache.set(address, value, { size: growth * block.sizeOf(position) });
    }
    return value;
  }
}
