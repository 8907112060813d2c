import type { Heading, Provision, Unit, UnitKind } from '../statute.ts';
import { isElement, type LawNode } from '../tree.ts';

/** `title` is the law's; `text` is any line that has no address: a list, a remark, an instruction to amend. */
export type BlockKind =
  'law' | 'title' | 'provision' | UnitKind | 'caption' | 'paragraph' | 'item' | 'subitem' | 'row' | 'figure' | 'text';

/** A law as it is compared: a tree in which each block has a number, one line of text and the blocks below it. */
export interface Block {
  readonly kind: BlockKind;
  /** What addresses it among its siblings of one kind; empty if nothing does. */
  readonly num: string;
  /** Its number as printed. */
  readonly label: string;
  readonly text: string;
  readonly children: readonly Block[];
  readonly parent: Block | undefined;
  readonly provision?: Provision;
  readonly unit?: Unit;
  /** The divisions that a unit stands in. A heading's end with its own. */
  readonly headings?: readonly Heading[];
  /** A unit's subtree, through which most units are found unchanged before their blocks are made. */
  readonly node?: () => LawNode;
  /** Its unit's `Statute.textKey`. */
  readonly textKey?: string | undefined;
  /** Kept by `contentOf`. */
  content: string | undefined;
}

/** Parts the cells of a `row`. */
export const CELL_BREAK = '｜';

/** The block and those above it, from the law down. */
export const lineage = (block: Block): Block[] => (block.parent ? [...lineage(block.parent), block] : [block]);

/** The number that a reader sees. Editions of one text can differ in `num`, as in 1 or 1:3 for 一から三まで. */
export const numberOf = ({ label, num }: Pick<Block, 'label' | 'num'>): string => label || num;

export const captionOf = (block: Block): string => block.children.find(({ kind }) => kind === 'caption')?.text ?? '';

/** Whether a numbered block only keeps its number occupied, reading 削除. */
export function isVacant(block: Block): boolean {
  if (block.kind === 'provision' || !block.num) return false;
  if (block.kind !== 'article') return block.text === '削除' || block.text === '（削除）';
  return block.children.some(isVacant) && block.children.every((child) => child.kind === 'caption' || isVacant(child));
}

/** All that a block says, without its own number. */
export function contentOf(block: Block): string {
  if (block.children.length === 0) return block.text;
  block.content ??= block.text + block.children.map((child) => `\n${numberOf(child)}\t${contentOf(child)}\v`).join('');
  return block.content;
}

export function sameContent(before: Block, after: Block): boolean {
  if (before.textKey && before.textKey === after.textKey) return true;
  const unread = before.content === undefined || after.content === undefined;
  if (unread && before.node && after.node && sameNode(before.node(), after.node())) return true;
  return contentOf(before) === contentOf(after);
}

/** Of the attributes, only numbers and the names of figures are text. */
function sameNode(a: LawNode, b: LawNode): boolean {
  if (a === b) return true;
  if (a.tag !== b.tag || a.children.length !== b.children.length) return false;
  if (a.attr.Num !== b.attr.Num || (a.tag === 'Fig' && a.attr.src !== b.attr.src)) return false;
  return a.children.every((child, index) => {
    const other = b.children[index] ?? '';
    return isElement(child) && isElement(other) ? sameNode(child, other) : child === other;
  });
}
