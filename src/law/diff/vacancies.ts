// Numbers that read 削除. Editions differ in whether they print them one by one or as a span.
import { spanHolds, spanOf } from '../numbering.ts';
import { type Block, isVacant } from './blocks.ts';
import { comparable, join, type Matching, type MatchSlot, unpaired } from './matching.ts';

const SOMEWHAT_ALIKE = 0.3;

/** Tells whether both ends of a block's number read 削除 among `siblings`. */
export function vacantAmong(siblings: readonly Block[]): (block: Block) => boolean {
  const vacant = siblings.filter(isVacant);
  return ({ kind, num }) =>
    spanOf(num).every((end) => vacant.some((other) => other.kind === kind && spanHolds(other.num, end)));
}

/**
 * Two provisions were merged under the number of one, and the other now reads 削除. The one that kept its number was
 * reworded, even if the merged text is more like its neighbour's.
 */
export function keepMergedInPlace({ olds, news, similarity }: Matching): void {
  const left = new Map(unpaired(olds).map((slot) => [`${slot.block.kind}/${slot.block.num}`, slot]));
  if (left.size === 0) return;
  const isVacated = vacantAmong(unpaired(news).map(({ block }) => block));
  for (const old of olds) {
    const next: MatchSlot | undefined = old.partner;
    const holder = next?.block.num && !old.identical ? left.get(`${next.block.kind}/${next.block.num}`) : undefined;
    if (!next || !holder || holder.partner || !comparable(holder.block, next.block) || !isVacated(old.block)) continue;
    if (similarity.of(holder.block, next.block) < SOMEWHAT_ALIKE) continue;
    Object.assign(old, { partner: undefined, doubtful: false });
    join(holder, next, 'alike');
  }
}
