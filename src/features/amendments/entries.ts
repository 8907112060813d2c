import { type Counts, type Entry, messages } from '../../../generated/specs/compare_law.ts';
import { byAmendingLaw, placeLabel, provisionLabel } from '../../law/address/label.ts';
import { type Block, captionOf, isVacant, lineage } from '../../law/diff/blocks.ts';
import { blockOf, type Change, isReported } from '../../law/diff/compare.ts';
import { placeOf } from '../../law/diff/follow.ts';
import { shorten } from '../../runtime/reply-size.ts';

const MAX_NAME = 100;

/** What a summary lists: the title, each heading and unit, and as one entry a 附則 that comes or goes whole. */
export const changesOf = (law: Change): Change[] =>
  law.children
    .flatMap((change) => (blockOf(change).provision && change.before && change.after ? change.children : change))
    .filter(isReported);

/** `all` is every change of the law, from which a number is seen to have passed to something else. */
export function entriesOf(changes: readonly Change[], all: readonly Change[] = changes, nameOf = placeName): Entry[] {
  const live = (block: Block | undefined): string | undefined =>
    block?.kind === 'article' && !isVacant(block) ? `${block.parent?.num}/${block.num}` : undefined;
  const taken = new Set(all.flatMap(({ before, after }) => (live(before) !== live(after) && live(after)) || []));
  return changes.map((change): Entry => {
    const { type, before, after, doubtful } = change;
    const oldCaption = before && headline(before);
    const caption = after && !isVacant(after) ? headline(after) : oldCaption;
    return {
      change: type as Entry['change'],
      from: before ? nameOf(before) : null,
      to: after ? nameOf(after) : null,
      ...(caption && { caption }),
      ...(oldCaption && oldCaption !== caption && { former_caption: oldCaption }),
      ...(live(before) !== live(after) && taken.has(live(before) ?? '') && { number_reused: true }),
      ...(doubtful && { uncertain: true }),
    };
  });
}

export function countsOf(entries: readonly Entry[]): Counts {
  const counts: Counts = { added: 0, deleted: 0, reworded: 0, moved: 0, moved_reworded: 0 };
  for (const { change } of entries) counts[change]++;
  return counts;
}

/** 第27条第2項第3号, 第四章 第二節, 附則(12) 令和二年六月一二日法律第四四号… A line with no number goes by its parent's. */
export function placeName(block: Block): string {
  const place = placeOf(block);
  if (place) {
    const { unit } = place;
    const title = /^\S*/.exec(unit.title)?.[0] ?? '';
    return shorten(
      placeLabel(unit.kind === 'appendix' && title.length > 1 ? { ...unit, title } : unit, place),
      MAX_NAME,
    );
  }
  if (block.provision) return shorten(provisionLabel(block.provision), MAX_NAME);
  if (!block.headings) return messages.lawTitle();
  const index = block.parent?.provision?.index;
  const labels = block.headings.map(({ title }) => /^\S*/.exec(title)?.[0]);
  return shorten(`${index ? `${messages.inSuppl({ index })} ` : ''}${labels.join(' ')}`, MAX_NAME);
}

/** As a 新旧対照表 names it: 附則（令和二年六月一二日法律第四四号）第3条. */
export const citedName = (block: Block): string =>
  byAmendingLaw(placeName(block), () => lineage(block).find(({ provision }) => provision)?.provision?.amendLawNum);

const headline = (block: Block): string => shorten(block.text + captionOf(block), MAX_NAME);
