import { isDeepStrictEqual } from 'node:util';
import { type Block, CELL_BREAK, numberOf } from '../../../src/law/diff/blocks.ts';
import type { Change } from '../../../src/law/diff/compare.ts';
import { outlineOf } from '../../../src/law/diff/outline.ts';
import type { Statute } from '../../../src/law/statute.ts';
import { isElement, type LawNode, textOf } from '../../../src/law/tree.ts';
import { applyChanges, type Text } from './apply.ts';

/** Whether applying a comparison to the old revision gives the new one, block for block and word for word. */
export function rebuilds(before: Statute, comparison: Change, after: Statute): boolean {
  const rebuilt = applyChanges(outlineOf(before), comparison);
  const expected = outlineOf(after);
  return isDeepStrictEqual(plain(rebuilt), plain(expected));
}

/** Whether the blocks that are compared hold every character of every unit, in order. */
export function losesNothing(statute: Statute): boolean {
  const units = outlineOf(statute).children.flatMap(({ children }) => children);
  return units.every((block) => !block.node || squeeze(printed(block)) === squeeze(sourceText(block.node())));
}

const plain = (block: Text): unknown => [block.kind, numberOf(block), block.text, block.children.map(plain)];

function printed({ kind, label, text, children }: Block): string {
  if (kind === 'figure') return '';
  const above = kind === 'appendix' ? [] : children.filter((child) => child.kind === 'caption');
  const below = children.filter((child) => !above.includes(child));
  return [...above.map(printed), kind === 'paragraph' ? '' : label, text, ...below.map(printed)].join('');
}

/** A paragraph's number is compared as a number, and not as text. */
function sourceText(unit: LawNode): string {
  const unnumbered = (node: LawNode | string): LawNode | string =>
    isElement(node) && node.tag === 'Paragraph'
      ? { ...node, children: node.children.filter((child) => !isElement(child) || child.tag !== 'ParagraphNum') }
      : node;
  const isCaption = (node: LawNode | string): number => Number(isElement(node) && node.tag === 'ArticleCaption');
  return textOf({ ...unit, children: unit.children.map(unnumbered).sort((a, b) => isCaption(b) - isCaption(a)) });
}

const squeeze = (text: string): string => text.replace(/\s/g, '').replaceAll(CELL_BREAK, '');
