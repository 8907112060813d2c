import type { Passage } from '../law/passages.ts';
import type { Heading, Provision, Statute, Unit } from '../law/statute.ts';
import type { LawNode } from '../law/tree.ts';
import { isDamage, StoreDamaged } from './damage.ts';
import type { UnitHead } from './text/block.ts';
import type { Blocks } from './text/blocks.ts';
import { type BlockEntry, blockCheck, type Layout } from './text/rows.ts';

export type PackedProvision = [label: string, extract: number, amendLawNum: string];

export const articleLine = (provision: number, num: string): string => `${provision}/${num}\n`;

/** Reads only the blocks that it is asked about. */
export class StoredStatute implements Statute {
  readonly title: string;
  readonly lawNum: string;
  readonly #layout: Layout;
  readonly #blocks: BlockEntry[];
  readonly #checked = new Set<BlockEntry>();
  readonly #onDamage: (error: Error) => Error;
  readonly #source: Blocks;
  readonly #known = new Map<number, Unit>();
  readonly #headings = new Map<string, Heading>();
  #units: Unit[] | undefined;
  #provisions: Provision[] | undefined;

  /** `onDamage` gives the error to throw for a damaged block. */
  constructor(title: string, layout: Layout, source: Blocks, onDamage = (error: Error) => error) {
    this.#onDamage = onDamage;
    this.title = title;
    this.lawNum = layout.lawNum;
    this.#layout = layout;
    this.#blocks = JSON.parse(layout.blocks);
    this.#source = source;
  }

  get provisions(): readonly Provision[] {
    this.#provisions ??= (JSON.parse(this.#source.decode(this.#layout.provisions).text()) as PackedProvision[]).map(
      ([label, extract, amendLawNum], index) => ({
        index,
        label,
        amendLawNum: amendLawNum || undefined,
        extract: extract === 1,
      }),
    );
    return this.#provisions;
  }

  get units(): readonly Unit[] {
    this.#units ??= this.#blocks.flatMap((entry) => {
      const [first, key] = this.#check(entry);
      const block = this.#source.block(key);
      return Array.from({ length: block.units }, (_, at) => this.#unitOf(first + at, block.head(at)));
    });
    return this.#units;
  }

  /** `units[index]`, without loading the others. */
  unit(index: number): Unit | undefined {
    const known = this.#known.get(index);
    if (known) return known;
    const [first, key] = this.#blockAt(index);
    const block = this.#source.block(key);
    return index - first < block.units ? this.#unitOf(index, block.head(index - first)) : undefined;
  }

  select(provision: number, hasNum: (num: string) => boolean): Unit[] {
    const units = this.#units ?? this.#mayBeIn(provision, hasNum).flatMap((index) => this.unit(index) ?? []);
    return units.filter((unit) => unit.provision === provision && hasNum(unit.num));
  }

  /** The layout gives no provision for a unit without a number. But the 附則 are in order, so its neighbours bound it. */
  #mayBeIn(provision: number, hasNum: (num: string) => boolean): number[] {
    const lines = this.#layout.articles.split('\n').slice(1, -1);
    let indexes: number[] = [];
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] ?? '';
      const its = line ? Number.parseInt(line, 10) : provision;
      if (its === provision) {
        if (hasNum(line.slice(line.indexOf('/') + 1))) indexes.push(index);
      } else if (provision > 0 && its > provision) break;
      else if (provision > 0 && its > 0) indexes = [];
    }
    return indexes;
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
    const [first, key] = this.#blockAt(unit.index);
    return this.#source.node(key, unit.index - first);
  }

  passages(unit: Unit): readonly Passage[] {
    const [first, key] = this.#blockAt(unit.index);
    return this.#source.passages(key, unit.index - first);
  }

  textKey({ index }: Unit): string {
    const [first, key] = this.#blockAt(index);
    return `${key}/${index - first}`;
  }

  #blockAt(index: number): BlockEntry {
    return this.#check(this.#blocks.findLast(([start]) => start <= index) ?? [0, 0]);
  }

  #check(entry: BlockEntry): BlockEntry {
    if (this.#checked.has(entry)) return entry;
    const [, key, check] = entry;
    try {
      const name = this.#source.name(key);
      if (check !== undefined && check !== blockCheck(name, this.#layout.revision))
        throw new StoreDamaged(`block ${name}`);
    } catch (error) {
      throw isDamage(error) ? this.#onDamage(error) : error;
    }
    this.#checked.add(entry);
    return entry;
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
