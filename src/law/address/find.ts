import { compact } from '../fold.ts';
import { lawNumberKey } from '../identifiers.ts';
import { spanHolds } from '../numbering.ts';
import { NUMERAL, parseAnyNumeral } from '../numerals.ts';
import { labelOf } from '../passages.ts';
import { type Heading, type Provision, type Statute, type Unit, unitsOf } from '../statute.ts';
import { childOf, childrenOf, isElement, type LawNode, textOf } from '../tree.ts';
import { type Address, ORIGINAL, provisionIndex } from './address.ts';

/** The article with this number, or the deleted span that holds it. */
export function findArticle(statute: Statute, provision: number, num: string): Unit | undefined {
  return (
    statute.article(provision, num) ??
    unitsOf(statute, provision, (span) => span.includes(':') && spanHolds(span, num))[0]
  );
}

/** The paragraphs of a provision that stand outside any article. */
export const findLooseParagraphs = (statute: Statute, provision: number): Unit | undefined =>
  unitsOf(statute, provision, (num) => !num).find(({ kind }) => kind === 'paragraphs');

/** For an address whose 附則 has been looked up. Without an article, it means the provision's loose paragraphs. */
export function findArticleOrParagraphs(statute: Statute, address: Address): Unit | undefined {
  const provision = provisionIndex(address);
  return address.article ? findArticle(statute, provision, address.article) : findLooseParagraphs(statute, provision);
}

export const findParagraph = (unitNode: LawNode, paragraph: number): LawNode | undefined =>
  unitNode.children.find(
    (node): node is LawNode => isElement(node) && node.tag === 'Paragraph' && Number(node.attr.Num) === paragraph,
  );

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

/** The indexes of the provisions that `suppl` can mean: 0 for the main one. One amending law can have left several. */
export function findProvisions(statute: Statute, suppl: Address['suppl']): number[] {
  if (!suppl) return [0];
  if (typeof suppl === 'number') return statute.provisions[suppl] ? [suppl] : [];
  const key = suppl === ORIGINAL ? undefined : lawNumberKey(suppl);
  const isNamed = ({ index, amendLawNum }: Provision): boolean =>
    amendLawNum ? key !== undefined && lawNumberKey(amendLawNum) === key : index > 0 && key === undefined;
  return statute.provisions.filter(isNamed).map(({ index }) => index);
}

type Divisions = NonNullable<Address['divisions']>;

export const isUnder = (headings: readonly Heading[], divisions: Divisions): boolean =>
  divisions.every(({ tag, num }) => headings.some((heading) => heading.tag === tag && spanHolds(heading.num, num)));

export const unitsUnder = (statute: Statute, provision: number, divisions: Divisions): Unit[] =>
  statute.units.filter((unit) => unit.provision === provision && isUnder(unit.headings, divisions));

/** Whether an article, paragraph or item reads only 削除. */
export function isDeleted(node: LawNode): boolean {
  if (node.tag !== 'Article') {
    const sentence = childOf(node, `${node.tag}Sentence`);
    return !/^[^\s削（]/.test(firstText(sentence)) && /^(?:削除|（削除）)$/.test(textOf(sentence).trim());
  }
  const paragraphs = childrenOf(node, 'Paragraph');
  const isEmpty = (paragraph: LawNode): boolean =>
    !firstText(childOf(paragraph, 'ParagraphSentence')) && !textOf(paragraph);
  return paragraphs.length > 0 && paragraphs.every((paragraph) => isDeleted(paragraph) || isEmpty(paragraph));
}

/** An import asks about every place that a law cites, and how a text starts nearly always settles it. */
function firstText(node: LawNode | undefined): string {
  const [first] = node?.children ?? [];
  return typeof first === 'object' ? firstText(first) : (first ?? '');
}
