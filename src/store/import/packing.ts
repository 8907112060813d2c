// A revision's text in the form in which it is stored.
import type { Statute } from '../../law/statute.ts';
import { articleLine, type PackedProvision } from '../stored-statute.ts';
import { BlockWriter } from '../text/block-writer.ts';
import { type Codebook, compress } from '../text/codebook.ts';
import { type BlockRow, blockChecksum } from '../text/rows.ts';

export interface PackedText {
  blocks: PackedBlock[];
  articles: string;
  provisions: Uint8Array;
}

interface PackedBlock extends BlockRow {
  firstUnit: number;
}

// Reading one article unpacks its block, and a larger one would compress only a little better.
const BLOCK_BYTES = 12_000;

export class Packer {
  readonly #codebook: Codebook;
  readonly #writer: BlockWriter;

  constructor(codebook: Codebook) {
    this.#codebook = codebook;
    this.#writer = new BlockWriter(codebook.symbols);
  }

  /** `earlier` holds the blocks of the law's other revisions, by name. */
  pack(statute: Statute, lawId: string, earlier: Map<string, Uint8Array>): PackedText {
    const provisions = statute.provisions.map(
      ({ label, extract, amendLawNum = '' }): PackedProvision => [label, Number(extract), amendLawNum],
    );
    this.#writer.addText(JSON.stringify(provisions));
    return {
      provisions: this.#compress(this.#writer.take()),
      blocks: this.#blocks(statute, lawId, earlier),
      articles: `\n${statute.units.map(({ provision, num }) => (num ? articleLine(provision, num) : '\n')).join('')}`,
    };
  }

  /** Where a block ends depends on the units round that point, so revisions share most blocks that were not amended. */
  #blocks(statute: Statute, lawId: string, earlier: Map<string, Uint8Array>): PackedBlock[] {
    const writer = this.#writer;
    const blocks: PackedBlock[] = [];
    let firstUnit = 0;
    for (const unit of statute.units) {
      const before = writer.length;
      writer.add(unit, statute.node(unit));
      const { length } = writer;
      const isFull = length > 3 * BLOCK_BYTES || (length > BLOCK_BYTES && (length - before) % 7 === 0);
      if (!isFull && unit.index < statute.units.length - 1) continue;
      const bytes = writer.take();
      const name = `${lawId}_${blockChecksum(bytes)}`;
      const data = earlier.get(name) ?? this.#compress(bytes);
      earlier.set(name, data);
      blocks.push({ firstUnit, name, data });
      firstUnit = unit.index + 1;
    }
    return blocks;
  }

  // Copied, since posting a Buffer posts all the memory behind it, which zlib allocates in large chunks.
  #compress(bytes: Uint8Array): Uint8Array {
    return new Uint8Array(compress(bytes, this.#codebook));
  }
}
