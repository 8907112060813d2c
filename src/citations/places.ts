// Whether a target exists, and whether it takes in a given place.

import { type Address, ORIGINAL } from '../law/address/address.ts';
import { appendixKey, shortName } from '../law/address/appendices.ts';
import { findItem, findParagraph, findProvisions, isDeleted, subitemKey } from '../law/address/find.ts';
import { type AddressOutcome, findUnits, resolveAddress } from '../law/address/resolve.ts';
import { compareNums, spanOf } from '../law/numbering.ts';
import type { Statute, Unit } from '../law/statute.ts';
import { IROHA } from './grammar/steps.ts';
import type { Target } from './types.ts';

/** The index of the 附則 with which the law was enacted. */
export const originalSuppl = (statute: Statute): number | undefined => findProvisions(statute, ORIGINAL)[0];

/**
 * The unit in which a target starts, provided that every level of it, and the end of its range, exist in `statute`.
 * A deleted article exists. The target's `law` is not looked at.
 */
export function findPlace(statute: Statute, target: Target): Unit | undefined {
  const { through, suppl } = target;
  const unit = unitAt(statute, target);
  return unit && (!through || unitAt(statute, { ...through, suppl })) ? unit : undefined;
}

/** As `resolveAddress`, for running text, which leaves out the paragraph of an item or proviso that only one has. */
export function resolveProse(statute: Statute, address: Address): AddressOutcome {
  const outcome = resolveAddress(statute, address);
  const [only, another] = outcome.status === 'ambiguous' && outcome.level === 'paragraph' ? outcome.candidates : [];
  return only && !another ? resolveAddress(statute, { ...address, paragraph: only.paragraph }) : outcome;
}

function unitAt(statute: Statute, address: Address): Unit | undefined {
  const { suppl, divisions, appendix, article, item, subitems } = address;
  // A statute leaves the paragraph out only where there is one.
  const paragraph = appendix ? undefined : (address.paragraph ?? (item ? 1 : undefined));
  const plain = plainlyAt(statute, address, paragraph);
  if (plain) return plain;
  if (!article && !appendix && divisions) return findUnits(statute, address)[0];
  if (!article && !appendix && !paragraph) {
    const [provision] = findProvisions(statute, suppl);
    return statute.units.find((unit) => unit.provision === provision);
  }
  const [unread] = paragraph || item ? [] : findUnits(statute, address);
  if (unread) return unread;
  const outcome = resolveAddress(statute, { suppl, appendix, article, paragraph, item, subitems });
  if (outcome.status === 'missing') return appendix && outcome.mayExist ? outcome.place?.unit : undefined;
  if (outcome.status === 'ambiguous') return (outcome.place ?? outcome.candidates[0])?.unit;
  const { place } = outcome;
  const isBelowDeleted = item ? !place.item : (paragraph ?? 1) > (place.paragraph ?? 1);
  return isBelowDeleted ? undefined : place.unit;
}

/** Nine citations in ten name a place that is simply there. An import checks millions, so they skip the resolver. */
function plainlyAt(statute: Statute, address: Address, paragraph: number | undefined): Unit | undefined {
  const { suppl = 0, appendix, article, item, subitems } = address;
  if (!article || appendix || subitems?.length || typeof suppl !== 'number') return undefined;
  const unit = statute.article(suppl, article);
  if (!unit || !paragraph) return unit;
  const node = statute.node(unit);
  const found = findParagraph(node, paragraph);
  return found && (!item || findItem(found, item)) && ((paragraph === 1 && !item) || !isDeleted(node))
    ? unit
    : undefined;
}

/** Whether a target and a place in the same provision overlap, after exclusions. A whole law takes in no place. */
export function covers(target: Target, place: Address): boolean {
  if (target.appendix || place.appendix)
    return !!target.appendix && !!place.appendix && isSameAppendix(target.appendix, place.appendix);
  if (!target.article && !target.paragraph) return false;
  if (!target.article !== !place.article) return false;
  return overlaps(target, place) && !target.except?.some((except) => excludesWhole(except, place));
}

const isSameAppendix = (a: string, b: string): boolean => appendixKey(shortName(a)) === appendixKey(shortName(b));

const overlaps = (target: Target, place: Address): boolean =>
  compare(target, place, 1) <= 0 && compare(target.through ?? target, place, 0) >= 0;

/** An exclusion removes a place only if it removes all of it. */
function excludesWhole(except: Target, place: Address): boolean {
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
