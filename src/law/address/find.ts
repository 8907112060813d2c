import { compact } from '../fold.ts';
import { lawNumberKey } from '../identifiers.ts';
import { spanHolds } from '../numbering.ts';
import { NUMERAL, parseAnyNumeral } from '../numerals.ts';
import { labelOf } from '../passages.ts';
import type { Heading, Provision, Statute, Unit } from '../statute.ts';
import { childrenOf, childText, isElement, type LawNode, textOf } from '../tree.ts';
import { type Address, ORIGINAL } from './address.ts';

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

const NUMERALS = new RegExp(NUMERAL, 'g');

/** A sub-item's title as a key: （１）, (1), ⑴ and （一） are one. */
export const subitemKey = (title: string): string =>
  compact(title)
    .replace(/[()]/g, '')
    .replace(NUMERALS, (numeral) => String(parseAnyNumeral(numeral) ?? numeral))
    .toLowerCase();

export const findSubitem = (parent: LawNode, title: string): LawNode | undefined =>
  subitemsOf(parent).find((subitem) => subitemKey(labelOf(subitem)) === subitemKey(title));

/** The 附則 of one amending law, in any spelling of its number. A law can have left several. */
export function findSupplProvisions(statute: Statute, amendLawNum: string): Provision[] {
  const key = lawNumberKey(amendLawNum);
  return statute.provisions.filter((provision) => provision.amendLawNum && lawNumberKey(provision.amendLawNum) === key);
}

/** The indexes of the provisions that `suppl` can mean: 0 for the main one. One amending law can have left several. */
export function findProvisions(statute: Statute, suppl: Address['suppl']): number[] {
  if (!suppl) return [0];
  if (typeof suppl === 'number') return statute.provisions[suppl] ? [suppl] : [];
  const named =
    suppl === ORIGINAL
      ? statute.provisions.filter(({ index, amendLawNum }) => index && !amendLawNum)
      : findSupplProvisions(statute, suppl);
  return named.map(({ index }) => index);
}

/** The units under a division, whose upper levels may be left out. */
export function unitsUnder(statute: Statute, provision: number, divisions: NonNullable<Address['divisions']>): Unit[] {
  const isUnder = (headings: readonly Heading[]): boolean =>
    divisions.every(({ tag, num }) => headings.some((heading) => heading.tag === tag && spanHolds(heading.num, num)));
  return statute.units.filter((unit) => unit.provision === provision && isUnder(unit.headings));
}

/** Whether an article, paragraph or item reads only 削除. */
export function isDeleted(node: LawNode): boolean {
  if (node.tag !== 'Article') return /^(?:削除|（削除）)$/.test(childText(node, `${node.tag}Sentence`).trim());
  const paragraphs = childrenOf(node, 'Paragraph');
  return paragraphs.length > 0 && paragraphs.every((paragraph) => isDeleted(paragraph) || !textOf(paragraph));
}
