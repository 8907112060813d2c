import type { Heading, Provision, Statute, Unit } from '../law/statute.ts';
import type { LawNode } from '../law/tree.ts';
import { type Block, decompress, nodeAt, type UnitHead } from './blocks.ts';

/** A row of `layouts`. */
export interface Layout {
  lawNum: string;
  /** JSON: for each block, the index of its first unit and its key. */
  blocks: string;
  /** A line for each unit; see `articleLine`. */
  articles: string;
  provisions: Uint8Array;
}

export const articleLine = (provision: number, num: string): string => `${provision}/${num}\n`;

/** Reads only the blocks that it is asked about. */
export class StoredStatute implements Statute {
  readonly title: string;
  readonly lawNum: string;
  readonly #layout: Layout;
  readonly #blocks: [firstUnit: number, key: number][];
  readonly #load: (key: number) => Block;
  readonly #known = new Map<number, Unit>();
  readonly #headings = new Map<string, Heading>();
  #units: Unit[] | undefined;
  #provisions: Provision[] | undefined;

  constructor(title: string, layout: Layout, load: (key: number) => Block) {
    this.title = title;
    this.lawNum = layout.lawNum;
    this.#layout = layout;
    this.#blocks = JSON.parse(layout.blocks);
    this.#load = load;
  }

  get provisions(): readonly Provision[] {
    this.#provisions ??= (JSON.parse(decompress(this.#layout.provisions)) as Provision[]).map((provision) => ({
      ...provision,
      amendLawNum: provision.amendLawNum,
    }));
    return this.#provisions;
  }

  get units(): readonly Unit[] {
    this.#units ??= this.#blocks.flatMap(([first, key]) =>
      this.#load(key).heads.map((head, at) => this.#unitOf(first + at, head)),
    );
    return this.#units;
  }

  /** `units[index]`, without loading the others. */
  unit(index: number): Unit | undefined {
    const known = this.#known.get(index);
    if (known) return known;
    const [block, position] = this.#holding(index);
    const head = block.heads[position];
    return head && this.#unitOf(index, head);
  }

  article(provision: number, num: string): Unit | undefined {
    const { articles } = this.#layout;
    const found = num ? articles.indexOf(`\n${articleLine(provision, num)}`) : -1;
    if (found < 0) return undefined;
    let index = 0;
    for (let at = 0; at < found; at = articles.indexOf('\n', at + 1)) index++;
    return this.unit(index);
  }

  node(unit: Unit): LawNode {
    return nodeAt(...this.#holding(unit.index));
  }

  /** Revisions share blocks, so units with one address are equal without being read. */
  addressOf({ index }: Unit): string {
    const [first, key] = this.#blockAt(index);
    return `${key}/${index - first}`;
  }

  #blockAt(index: number): [firstUnit: number, key: number] {
    return this.#blocks.findLast(([start]) => start <= index) ?? [0, 0];
  }

  #holding(index: number): [Block, position: number] {
    const [first, key] = this.#blockAt(index);
    return [this.#load(key), index - first];
  }

  /** One object for each unit and each heading, however it was reached. */
  #unitOf(index: number, head: UnitHead): Unit {
    let unit = this.#known.get(index);
    if (!unit) {
      let path = String(head.provision);
      const headings = head.headings.map((heading) => {
        path += `/${heading.num} ${heading.title}`;
        if (!this.#headings.has(path)) this.#headings.set(path, heading);
        return this.#headings.get(path) as Heading;
      });
      unit = { index, ...head, headings };
      this.#known.set(index, unit);
    }
    return unit;
  }
}
