import { LRUCache } from 'lru-cache';
import { HOUR_MS } from '../../law/dates.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { LawNode } from '../../law/tree.ts';
import type { Statements } from '../file.ts';
import { Block } from './block.ts';
import type { Codebook } from './codebook.ts';

// What a unit's tree, and its lines, take for each coded byte.
const TREE_BYTES = 8;
const LINE_BYTES = 4;
// More than any block has.
const UNITS_PER_BLOCK = 2 ** 16;

/** A store's text, with what was read last kept unpacked. A key never comes to mean another block. */
export class Blocks {
  readonly #sql: Statements;
  #codebook: Codebook | undefined;
  readonly #blocks = new LRUCache<number, Block>({
    maxSize: 8 << 20,
    sizeCalculation: ({ size }) => size,
    ttl: HOUR_MS,
  });
  // So few that, when a whole law is read through, they still die young.
  readonly #nodes = new LRUCache<number, LawNode>({ max: 24, maxSize: 4 << 20 });
  readonly #passages = new LRUCache<number, Passage[]>({ max: 24, maxSize: 4 << 20 });

  constructor(sql: Statements) {
    this.#sql = sql;
  }

  block(key: number): Block {
    let block = this.#blocks.get(key);
    if (!block) {
      const data = this.#sql<Buffer>('SELECT data FROM blocks WHERE key = ?').pluck().get(key);
      if (!data) throw new Error(`Block ${key} has left the store`);
      block = this.decode(data);
      this.#blocks.set(key, block);
    }
    return block;
  }

  /** Checking citations comes back to the same few articles again and again. */
  node(key: number, position: number): LawNode {
    return this.#kept(this.#nodes, TREE_BYTES, key, position, (block) => block.node(position));
  }

  passages(key: number, position: number): readonly Passage[] {
    return this.#kept(this.#passages, LINE_BYTES, key, position, () => passagesOf(this.node(key, position)));
  }

  decode(data: Uint8Array): Block {
    this.#codebook ??= codebookOf(this.#sql);
    if (!this.#codebook) throw new Error('The store has lost its codebook');
    return new Block(data, this.#codebook);
  }

  #kept<T extends object>(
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

/** Written by the first import, and never changed. */
export function codebookOf(sql: Statements): Codebook | undefined {
  const row = sql<{ symbols: string; phrases: Buffer }>('SELECT symbols, phrases FROM codebook').get();
  return row && { symbols: JSON.parse(row.symbols), phrases: row.phrases };
}
