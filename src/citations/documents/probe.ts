import { appendicesOf, findAppendices } from '../../law/address/appendices.ts';
import {
  findArticle,
  findItem,
  findLooseParagraphs,
  findParagraph,
  findSubitem,
  findSupplProvisions,
  isDeleted,
} from '../../law/address/find.ts';
import { compareNums } from '../../law/numbering.ts';
import { labelOf, type Position } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { childrenOf, type LawNode } from '../../law/tree.ts';
import type { Address } from './types.ts';

/** How far an address leads into a law. */
export interface Probe {
  /** The first level that is missing, or `deleted` for one that reads 削除. */
  fault?: 'suppl' | 'unit' | 'paragraph' | 'item' | 'subitem' | 'deleted';
  unit?: Unit;
  /** The levels that exist. */
  position: Partial<Position>;
  /** The deepest of them. */
  node?: LawNode;
  /** For an item cited without its paragraph in an article of several: those that have it. The first is followed. */
  holders?: number[];
}

/** The provisions that an address may mean: the main one, or the 附則 of one law, which can have left several. */
export function provisionsOf(statute: Statute, { suppl }: Address): number[] {
  if (suppl === undefined) return [0];
  const named = suppl
    ? findSupplProvisions(statute, suppl)
    : statute.provisions.filter(({ index, amendLawNum }) => index && !amendLawNum);
  return named.map(({ index }) => index);
}

export function probe(statute: Statute, address: Address, provisions = provisionsOf(statute, address)): Probe {
  if (provisions.length === 0) return { fault: 'suppl', position: {} };
  const unit = provisions.map((provision) => unitIn(statute, provision, address)).find(Boolean);
  if (!unit) return { fault: 'unit', position: {} };
  const unitNode = statute.node(unit);
  const found: Probe = { unit, position: {}, node: unitNode };
  if (unit.kind === 'article' && isDeleted(unitNode)) return { ...found, fault: 'deleted' };

  const { item, subitems = [] } = address;
  let { paragraph } = address;
  const paragraphs = childrenOf(unitNode, 'Paragraph');
  if (item && !paragraph && paragraphs.length > 1) {
    found.holders = paragraphs.filter((node) => findItem(node, item)).map(({ attr }) => Number(attr.Num));
    if (found.holders.length === 0) return { ...found, fault: 'item' };
  }
  if (item && paragraphs.length > 0) paragraph ??= found.holders?.[0] ?? 1;

  let node = unitNode;
  const enter = (
    next: LawNode | undefined,
    level: Probe['fault'],
    position: (node: LawNode) => Partial<Position>,
  ): void => {
    if (found.fault) return;
    if (!next) found.fault = level;
    else {
      node = next;
      Object.assign(found, {
        node,
        position: { ...found.position, ...position(node) },
        fault: isDeleted(node) ? 'deleted' : undefined,
      });
    }
  };
  if (paragraph) enter(findParagraph(node, paragraph), 'paragraph', () => ({ paragraph }));
  if (item) enter(findItem(node, item), 'item', () => ({ item }));
  for (const title of subitems) {
    enter(findSubitem(node, title), 'subitem', (subitem) => ({
      subitems: [...(found.position.subitems ?? []), labelOf(subitem)],
    }));
  }
  return found;
}

function unitIn(statute: Statute, provision: number, { article, appendix }: Address): Unit | undefined {
  if (article) return findArticle(statute, provision, article);
  if (!appendix) return findLooseParagraphs(statute, provision);
  const appendices = appendicesOf(statute, provision);
  if (appendix === '別表') return appendices.find(({ title }) => /^別\s*表/.test(title));
  // 別表第一（一） names a part of 別表第一 as often as an appendix of its own.
  return findAppendices(appendices, appendix)[0] ?? findAppendices(appendices, appendix.replace(/（.*/, ''))[0];
}

/**
 * Whether a missing article is one that e-Gov leaves out, from an extract (抄) or from a law that is only partly in
 * force. Articles are numbered without gaps, and a deleted one keeps its number.
 */
export function isLeftOut(statute: Statute, { article = '', suppl }: Address): boolean {
  const trunk = /^\d+/.exec(article)?.[0];
  if (!trunk || suppl !== undefined || findArticle(statute, 0, trunk)) return false;
  return statute.units.some(({ provision, num }) => provision === 0 && num !== '' && compareNums(num, trunk) > 0);
}
