import type { Statute } from '../statute.ts';
import type { Steps } from '../steps.ts';
import { type Block, isVacant, numberOf, sameContent } from './blocks.ts';
import { heaviestChain } from './chain.ts';
import type { Matching, MatchSlot } from './matching.ts';
import { outlineOf } from './outline.ts';
import { pairSiblings } from './pairing.ts';
import { noteTransfers } from './transfers.ts';
import { vacantAmong } from './vacancies.ts';
import { changedWords, type Segment } from './words.ts';

export type ChangeType = 'same' | 'added' | 'deleted' | 'reworded' | 'moved' | 'moved_reworded';

/** What became of one block. One that became 削除 is `deleted` and has both sides; so has one `added` in its place. */
export interface Change {
  type: ChangeType;
  before: Block | undefined;
  after: Block | undefined;
  /** Its index among its old siblings, or -1. */
  from: number;
  /** Its index among its new siblings, or -1. */
  to: number;
  /** The pairing, or the lack of one, is a guess. */
  doubtful: boolean;
  /** Its own line. Empty where the whole block reads as it did. */
  words: Segment[];
  /** Every block below it, in the new order. Empty where a unit or a part of one reads as it did. */
  children: Change[];
  /** Where a `deleted` paragraph or item went, or an `added` one came from, under another parent. */
  elsewhere?: Block;
  /** Its articles read 削除 in both revisions, printed one by one in one and as a span in the other. */
  regrouped?: boolean;
}

/** The change of the whole law. Its children are the title and the provisions, and theirs the headings and units. */
export const compareStatutes = (before: Statute, after: Statute): Steps<Change> =>
  compareBlocks(outlineOf(before), outlineOf(after));

/** Compares two blocks that are known to be a pair. */
export function* compareBlocks(before: Block, after: Block, identical = false): Steps<Change> {
  const open = !identical || before.kind === 'provision';
  const children = open ? yield* compareChildren(before, after) : [];
  const words = open ? changedWords(before.text, after.text) : [];
  const moved = before.num !== after.num && numberOf(before) !== numberOf(after);
  const reworded = before.text !== after.text || (!moved && before.label !== after.label) || children.some(isChanged);
  const type = typeOf(before, after, moved, reworded);
  const change = { type, before, after, from: -1, to: -1, doubtful: false, words, children };
  if (before.kind === 'provision' && reworded) yield* noteTransfers(change);
  return change;
}

export const isChanged = (change: Change): boolean => change.type !== 'same';

/** Whether a reader would call it a change. */
export const isReported = (change: Change): boolean => isChanged(change) && !change.regrouped;

/** Its block in the new revision, or in the old if it has none there. */
export const blockOf = (change: Change): Block => (change.after ?? change.before) as Block;

function typeOf(before: Block, after: Block, moved: boolean, reworded: boolean): ChangeType {
  if (!moved && !reworded) return 'same';
  if (isVacant(after) !== isVacant(before)) return isVacant(after) ? 'deleted' : 'added';
  if (!moved || isVacant(after)) return 'reworded';
  return reworded ? 'moved_reworded' : 'moved';
}

function* compareChildren(before: Block, after: Block): Steps<Change[]> {
  const matching = yield* pairSiblings(before.children, after.children);
  const changes: Change[] = [];
  for (const [old, next] of inReadingOrder(matching)) {
    const change =
      old && next
        ? yield* compareBlocks(old.block, next.block, isIdentical(old, next))
        : yield* oneSided(old?.block, next?.block);
    change.from = old?.index ?? -1;
    change.to = next?.index ?? -1;
    change.doubtful = old?.doubtful ?? false;
    changes.push(change);
    yield;
  }
  markReordered(changes);
  markRegrouped(changes, before, after);
  return changes;
}

function markRegrouped(changes: readonly Change[], before: Block, after: Block): void {
  const regrouped = changes.filter(
    (change) =>
      isChanged(change) &&
      blockOf(change).kind === 'article' &&
      change.before?.num !== change.after?.num &&
      [change.before, change.after].every((block) => !block || isVacant(block)),
  );
  if (regrouped.length === 0) return;
  const [wasVacant, staysVacant] = [vacantAmong(before.children), vacantAmong(after.children)];
  for (const change of regrouped)
    if ((!change.before || staysVacant(change.before)) && (!change.after || wasVacant(change.after)))
      change.regrouped = true;
}

const isIdentical = (old: MatchSlot, next: MatchSlot): boolean =>
  old.identical || (old.block.kind !== 'provision' && sameContent(old.block, next.block));

/** The new order, with each deleted block after the one that it used to follow. */
function inReadingOrder({ olds, news }: Matching): [old: MatchSlot | undefined, next: MatchSlot | undefined][] {
  const order: [MatchSlot | undefined, MatchSlot | undefined][] = [];
  const addDeleted = (first: number): void => {
    for (let old = olds[first]; old && !old.partner; old = olds[old.index + 1]) order.push([old, undefined]);
  };
  addDeleted(0);
  for (const next of news) {
    order.push([next.partner, next]);
    if (next.partner) addDeleted(next.partner.index + 1);
  }
  return order;
}

function* oneSided(before: Block | undefined, after: Block | undefined): Steps<Change> {
  const children: Change[] = [];
  for (const [index, child] of ((after ?? before)?.children ?? []).entries()) {
    const change = yield* oneSided(before && child, after && child);
    change[after ? 'to' : 'from'] = index;
    children.push(change);
  }
  yield;
  const words = changedWords(before?.text ?? '', after?.text ?? '');
  return { type: after ? 'added' : 'deleted', before, after, from: -1, to: -1, doubtful: false, words, children };
}

/** A row or a heading can move with no number to show it. Where one passes an article, the article stayed. */
function markReordered(changes: readonly Change[]): void {
  const kept = changes.filter((change) => !isChanged(change));
  if (kept.every((change, index) => change.from > (kept[index - 1]?.from ?? -1))) return;
  const links = kept.map(({ from, to, after }) => ({
    from,
    to,
    weight: after?.num && after.kind !== 'heading' ? kept.length : 1,
  }));
  const stayed = new Set(heaviestChain(links).map(({ from }) => from));
  for (const change of kept) if (!stayed.has(change.from)) change.type = 'moved';
}
