import { appendixNames } from '../address/appendices.ts';
import { subitemKey } from '../address/find.ts';
import { unitsByProvision } from '../contents.ts';
import { toFullWidth } from '../fold.ts';
import { lawNumberKey } from '../identifiers.ts';
import { type Passage, type Position, passagesOf } from '../passages.ts';
import type { Heading, Provision, Statute, Unit } from '../statute.ts';
import { descendantsOf, type LawNode } from '../tree.ts';
import { type Block, type BlockKind, CELL_BREAK } from './blocks.ts';

type Draft = { -readonly [Key in keyof Omit<Block, 'children'>]: Block[Key] } & { children: Draft[] };

/** A law as blocks: its title, then each provision with its headings and units. */
export function outlineOf(statute: Statute): Block {
  const law = draft('law', undefined);
  append(law, 'title', '', '', statute.title);
  const groups = unitsByProvision(statute);
  for (const provision of statute.provisions) addProvision(law, statute, provision, groups[provision.index] ?? []);
  return law;
}

/** One unit on its own, which needs nothing else of its law. */
export const unitBlock = (statute: Statute, unit: Unit): Block => new UnitBlock(statute, unit, undefined, '');

/** The kinds and numbers of the blocks that lead from a unit down to a position. */
export function stepsTo({ paragraph, item, subitems = [] }: Partial<Position>): [kind: BlockKind, num: string][] {
  const steps: [BlockKind, string][] = [];
  if (paragraph !== undefined) steps.push(['paragraph', String(paragraph)]);
  if (item !== undefined) steps.push(['item', item]);
  for (const title of subitems) steps.push(['subitem', subitemKey(title)]);
  return steps;
}

function addProvision(law: Draft, statute: Statute, provision: Provision, units: readonly Unit[]): void {
  // A 附則 is known by its amending law, since its index shifts when another is put before it.
  const key = provision.index === 0 ? 'main' : lawNumberKey(provision.amendLawNum ?? '');
  const block = append(law, 'provision', key);
  block.provision = provision;
  const appendices = units.filter((unit) => unit.kind === 'appendix');
  const names = new Map(appendixNames(appendices).map((name, index) => [appendices[index], name]));
  const children: Block[] = block.children;
  let open: readonly Heading[] = [];
  for (const unit of units) {
    unit.headings.forEach((heading, level) => {
      if (open[level] !== heading) addHeading(block, heading, unit.headings.slice(0, level + 1));
    });
    open = unit.headings;
    if (unit.kind !== 'heading') children.push(new UnitBlock(statute, unit, block, names.get(unit) ?? ''));
  }
}

function addHeading(provision: Draft, { num, title }: Heading, headings: readonly Heading[]): void {
  const label = /^\S*/.exec(title)?.[0] ?? '';
  append(provision, 'heading', num, label, title.slice(label.length)).headings = headings;
}

/** Reads its subtree only when its blocks are asked for. */
class UnitBlock implements Block {
  readonly kind: BlockKind;
  readonly num: string;
  readonly label: string;
  readonly text: string;
  readonly parent: Block | undefined;
  readonly unit: Unit;
  readonly headings: readonly Heading[];
  content: string | undefined;
  readonly #statute: Statute;
  #children: Draft[] | undefined;

  constructor(statute: Statute, unit: Unit, parent: Block | undefined, appendixName: string) {
    const name = unit.title.startsWith(appendixName) ? appendixName : '';
    this.kind = unit.kind;
    this.num = unit.num || name;
    this.label = unit.kind === 'article' ? unit.title : name;
    this.text = tidy(unit.title.slice(this.label.length));
    this.parent = parent;
    this.unit = unit;
    this.headings = unit.headings;
    this.#statute = statute;
  }

  get textKey(): string | undefined {
    return this.#statute.textKey?.(this.unit);
  }

  node(): LawNode {
    return this.#statute.node(this.unit);
  }

  get children(): Draft[] {
    if (this.#children) return this.#children;
    this.#children = [];
    const node = this.node();
    if (this.unit.caption) append(this, 'caption', '', '', this.unit.caption);
    const opened = new Set<Draft>();
    for (const passage of passagesOf(node)) addPassage(this, passage, opened);
    for (const { attr } of descendantsOf(node, 'Fig')) append(this, 'figure', '', '', attr.src ?? '');
    return this.#children;
  }
}

/** `opened` holds the blocks that have their sentence, so that a number printed twice makes two blocks. */
function addPassage(unit: Draft, passage: Passage, opened: Set<Draft>): void {
  const { role, label, text, cells } = passage;
  const steps = stepsTo(passage);
  let block = unit;
  steps.forEach(([kind, num], depth) => {
    const last = block.children.at(-1);
    const continues = last?.kind === kind && last.num === num;
    const repeats = continues && role === 'body' && depth === steps.length - 1 && opened.has(last);
    // Whether a paragraph's number is printed varies between editions of one text, so it is never read.
    block = continues && !repeats ? last : append(block, kind, num, kind === 'paragraph' ? toFullWidth(num) : '');
  });
  if (role === 'body' && block !== unit) {
    opened.add(block);
    block.text = tidy(text);
    if (block.kind !== 'paragraph') block.label = label;
  } else if (cells) append(block, 'row', '', '', cells.map(tidy).join(CELL_BREAK));
  else if (tidy(label + text)) append(block, role === 'caption' ? role : 'text', '', '', `${label}　${text}`);
}

const draft = (kind: BlockKind, parent: Block | undefined, num = '', label = '', text = ''): Draft => ({
  kind,
  num,
  label,
  text,
  children: [],
  parent,
  content: undefined,
});

function append(parent: Draft, kind: BlockKind, num: string, label = '', text = ''): Draft {
  const block = draft(kind, parent, num, label, tidy(text));
  parent.children.push(block);
  return block;
}

/** Line wrapping and padding are layout. */
const tidy = (text: string): string => (text.includes('\n') ? text.replace(/\r?\n[\r\n \t]*/g, '') : text).trim();
