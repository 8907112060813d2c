// Links are filed by the article that they cite, so that one lookup reads only what may concern it.

import { baseNumber } from '../../citations/relations/reach.ts';
import type { Target } from '../../citations/types.ts';
import { provisionIndex } from '../../law/address/address.ts';
import { spanOf } from '../../law/numbering.ts';

/** Holds long ranges and other laws' divisions, and is read by every lookup. */
const WIDE = 4095;
const MAX_SPREAD = 12;

/** A law's own citations name a 附則 by its index; other laws' only say that it is one. */
const slotOf = (provision: number, base: number, overriding: boolean): number =>
  (provision * (WIDE + 1) + Math.min(base, WIDE)) * 2 + Number(overriding);

export function slotsOfTarget({ law, suppl, article, through, divisions }: Target, overriding: boolean): number[] {
  const home = law.kind === 'self' ? provisionIndex({ suppl }) : Number(!!suppl);
  const first = baseNumber(article);
  const last = Math.max(first, baseNumber(spanOf(through?.article ?? article ?? '')[1]));
  if ((divisions && !article) || last - first >= MAX_SPREAD) return [slotOf(home, WIDE, overriding)];
  const slots = [];
  for (let base = first; base <= last; base++) slots.push(slotOf(home, base, overriding));
  return slots;
}

/** The key in `graph_own`. */
export const ownKey = (revision: number, slot: number): number => revision * 2 ** 32 + slot;

/** The slots that may hold a link to a unit. A deleted span (第五条から第九条まで) has those of all its numbers. */
export function slotsOfArticle(provision: number, num: string, overridingOnly: boolean): number[] {
  const [first = 0, last = 0] = spanOf(num).map(baseNumber);
  const bases = [WIDE];
  for (let base = first; base <= Math.min(last, WIDE - 1); base++) bases.push(base);
  const kinds = overridingOnly ? [true] : [true, false];
  return bases.flatMap((base) => kinds.map((overriding) => slotOf(provision, base, overriding)));
}

/** SQL for the article number of a `slot`, and for whether it is one article of a main provision. */
export const SLOT_BASE_NUMBER = 'slot / 2';
export const SLOT_IS_MAIN_ARTICLE = `slot BETWEEN 2 AND ${2 * WIDE - 1}`;
