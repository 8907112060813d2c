import type { Statute } from '../../law/statute.ts';
import { Packer } from '../import/packing.ts';
import { StoredStatute } from '../stored-statute.ts';
import { Blocks } from './blocks.ts';
import type { BlockRow } from './rows.ts';

const NO_CODEBOOK = { symbols: [], phrases: new Uint8Array(1) };

// Negative, so that no key is also that of a block in a file.
let lastKey = 0;

/** A text from elsewhere in the store's own form, to stand in for one that is damaged. */
export function packedInMemory(statute: Statute): StoredStatute {
  const { blocks, articles, provisions } = new Packer(NO_CODEBOOK).pack(statute, '', new Map());
  const rows = new Map(blocks.map((block) => [--lastKey, block]));
  const entries = JSON.stringify([...rows].map(([key, { firstUnit }]) => [firstUnit, key]));
  const layout = { revision: 0, lawNum: statute.lawNum, blocks: entries, articles, provisions };
  return new StoredStatute(statute.title, layout, new Blocks(NO_CODEBOOK, (key) => rows.get(key) as BlockRow));
}
