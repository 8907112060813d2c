import { compact } from '../fold.ts';
import { lawNumberKey } from '../identifiers.ts';
import { numLabel, spanHolds } from '../numbering.ts';
import { labelOf, type Position } from '../passages.ts';
import type { Provision, Statute, Unit } from '../statute.ts';
import { childrenOf, childText, isElement, type LawNode, textOf } from '../tree.ts';

/** The article with this number, or the deleted span that holds it. */
export function findArticle(statute: Statute, provision: number, num: string): Unit | undefined {
  return (
    statute.article(provision, num) ??
    statute.units.find((unit) => unit.provision === provision && unit.num.includes(':') && spanHolds(unit.num, num))
  );
}

/** The paragraphs of a provision that stand outside any article. */
export const findLooseParagraphs = (statute: Statute, provision: number): Unit | undefined =>
  statute.units.find((unit) => unit.kind === 'paragraphs' && unit.provision === provision);

export const findParagraph = (unitNode: LawNode, paragraph: number): LawNode | undefined =>
  childrenOf(unitNode, 'Paragraph').find((node) => Number(node.attr.Num) === paragraph);

/** The item with this number, or the deleted span that holds it. */
export function findItem(parent: LawNode, num: string): LawNode | undefined {
  const items = childrenOf(parent, 'Item');
  return items.find((item) => item.attr.Num === num) ?? items.find((item) => spanHolds(item.attr.Num ?? '', num));
}

export const subitemsOf = (parent: LawNode): LawNode[] =>
  parent.children.filter((child): child is LawNode => isElement(child) && /^Subitem\d+$/.test(child.tag));

/** A sub-item's title as a key: （１）, (1) and ⑴ are one. */
export const subitemKey = (title: string): string => compact(title).replace(/[()]/g, '').toLowerCase();

export const findSubitem = (parent: LawNode, title: string): LawNode | undefined =>
  subitemsOf(parent).find((subitem) => subitemKey(labelOf(subitem)) === subitemKey(title));

/** The 附則 of one amending law, in any spelling of its number. A law can have left several. */
export function findSupplProvisions(statute: Statute, amendLawNum: string): Provision[] {
  const key = lawNumberKey(amendLawNum);
  return statute.provisions.filter((provision) => provision.amendLawNum && lawNumberKey(provision.amendLawNum) === key);
}

/** Whether an article, paragraph or item reads only 削除. */
export function isDeleted(node: LawNode): boolean {
  if (node.tag !== 'Article') return /^(?:削除|（削除）)$/.test(childText(node, `${node.tag}Sentence`).trim());
  const paragraphs = childrenOf(node, 'Paragraph');
  return paragraphs.length > 0 && paragraphs.every((paragraph) => isDeleted(paragraph) || !textOf(paragraph));
}

/** 附則(27) 平成八年六月一四日法律第八二号（抄） */
export const provisionLabel = ({ index, amendLawNum, extract }: Provision): string =>
  `附則(${index}) ${amendLawNum ?? '制定時'}${extract ? '（抄）' : ''}`;

/** 第30条の2, 附則(27) 第100条, 別表第一, 前文… followed by 第2項第1号イ for a position inside it. */
export function placeLabel(unit: Unit, { paragraph, item, subitems = [] }: Partial<Position> = {}): string {
  const inner = `${paragraph ? `第${paragraph}項` : ''}${item ? numLabel(item, '号') : ''}${subitems.join('')}`;
  const own = `${unitName(unit)}${inner}`;
  if (unit.provision) return `附則(${unit.provision}) ${own}`.trimEnd();
  return own || '本則';
}

function unitName(unit: Unit): string {
  switch (unit.kind) {
    case 'article':
      return numLabel(unit.num, '条');
    case 'appendix':
      return unit.title || '別表';
    case 'preamble':
      return '前文';
    case 'enactment':
      return '制定文';
    case 'heading':
      return unit.headings.at(-1)?.title ?? '';
    case 'paragraphs':
      return '';
  }
}
