// Whether a target exists, and whether it takes in a given place.

import { appendicesOf } from '../law/address/appendices.ts';
import {
  findArticle,
  findItem,
  findLooseParagraphs,
  findParagraph,
  findSubitem,
  subitemKey,
} from '../law/address/find.ts';
import { compareNums, spanHolds, spanOf } from '../law/numbering.ts';
import type { Heading, Statute, Unit } from '../law/statute.ts';
import type { LawNode } from '../law/tree.ts';
import { IROHA, numOf } from './grammar/steps.ts';
import type { Address, Target } from './types.ts';

/** The index of the 附則 with which the law was enacted. */
export const originalSuppl = (statute: Statute): number | undefined =>
  statute.provisions.find(({ index, amendLawNum }) => index > 0 && !amendLawNum)?.index;

/**
 * The unit in which a target starts, provided that every level of it, and the end of its range, exist in `statute`.
 * A deleted article exists. The target's `law` is not looked at.
 */
export function findPlace(statute: Statute, target: Target): Unit | undefined {
  const provision = target.provision ?? (target.suppl ? originalSuppl(statute) : 0);
  if (provision === undefined) return undefined;
  const unit = findAddress(statute, provision, target);
  return unit && (!target.through || findAddress(statute, provision, target.through)) ? unit : undefined;
}

/** The units under a division, whose upper levels may be left out. */
export function unitsUnder(statute: Statute, provision: number, divisions: NonNullable<Address['divisions']>): Unit[] {
  const isUnder = (headings: readonly Heading[]): boolean =>
    divisions.every(({ tag, num }) => headings.some((heading) => heading.tag === tag && spanHolds(heading.num, num)));
  return statute.units.filter((unit) => unit.provision === provision && isUnder(unit.headings));
}

/** Whether a target and a place in the same provision overlap, after exclusions. A whole law takes in no place. */
export function covers(target: Target, place: Address): boolean {
  if (target.appendix || place.appendix)
    return !!target.appendix && !!place.appendix && appendixKey(target.appendix) === appendixKey(place.appendix);
  if (!target.article && !target.paragraph) return false;
  if (!target.article !== !place.article) return false;
  return overlaps(target, place) && !target.except?.some((except) => swallows(except, place));
}

function findAddress(statute: Statute, provision: number, address: Address): Unit | undefined {
  const { article, paragraph, item, subitems, appendix, divisions } = address;
  if (appendix) return findAppendix(statute, provision, appendix);
  if (!article && divisions) return unitsUnder(statute, provision, divisions)[0];
  if (!article && !paragraph && !item) return statute.units.find((unit) => unit.provision === provision);
  const unit = article ? findArticle(statute, provision, article) : findLooseParagraphs(statute, provision);
  if (!unit || (!paragraph && !item)) return unit;
  let node: LawNode | undefined = findParagraph(statute.node(unit), paragraph ?? 1);
  if (item) node &&= findItem(node, item);
  for (const title of subitems ?? []) node &&= findSubitem(node, title);
  return node && unit;
}

/** Equal for 別表第一の二, 別表第１の２ and 別表一の二（第三条関係）. */
const appendixKey = (title: string): string => numOf(title.replace(/[（(　\s].*/s, '')) ?? '';

/** 別表第一（二） and 別表第五号 are appendices in some laws, and rows of one in others. */
function findAppendix(statute: Statute, provision: number, name: string): Unit | undefined {
  const tables = appendicesOf(statute, provision).filter(({ title }) => /^(?:附則)?別\s*表|^$/.test(title));
  const key = appendixKey(name);
  const lettered = name.endsWith('）') ? tables.find(({ title }) => title.startsWith(name)) : undefined;
  const numbered = lettered ?? tables.find(({ title }) => appendixKey(title) === key);
  if (numbered || (key && !name.endsWith('号'))) return numbered;
  return tables.find(({ title }) => !key || !appendixKey(title));
}

const overlaps = (target: Target, place: Address): boolean =>
  compare(target, place, 1) <= 0 && compare(target.through ?? target, place, 0) >= 0;

/** An exclusion removes a place only if it removes all of it. */
function swallows(except: Target, place: Address): boolean {
  return !except.part && depthOf(except) <= depthOf(place) && depthOf(except) > 0 && overlaps(except, place);
}

const depthOf = ({ article, paragraph, item, subitems }: Address): number =>
  item ? 3 + (subitems?.length ?? 0) : paragraph ? 2 : article ? 1 : 0;

/** Orders two addresses by the levels that both state. `side` picks the end of a deleted span in `place`. */
function compare(bound: Address, place: Address, side: 0 | 1): number {
  const byArticle =
    bound.article && place.article
      ? compareNums(spanOf(bound.article)[1 - side] ?? '', spanOf(place.article)[side])
      : 0;
  if (byArticle || Math.min(depthOf(bound), depthOf(place)) < 2) return byArticle;
  const byParagraph = (bound.paragraph ?? 1) - (place.paragraph ?? 1);
  if (byParagraph || !bound.item || !place.item) return byParagraph;
  const byItem = compareNums(bound.item, spanOf(place.item)[side]);
  const [left, right] = [bound.subitems?.[0], place.subitems?.[0]];
  if (byItem || !left || !right) return byItem;
  return IROHA.indexOf(subitemKey(left)) - IROHA.indexOf(subitemKey(right));
}
