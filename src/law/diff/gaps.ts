import type { Steps } from '../steps.ts';
import type { Block } from './blocks.ts';
import { heaviestChain, type WeightedPair } from './chain.ts';
import { comparable, join, type Matching, type MatchSlot } from './matching.ts';

// How far from its place, counted from either end of a gap, a block is looked for. It keeps long gaps linear.
const REACH = 16;
const SURE = 0.4;
// Weights too small to outweigh any difference in wording.
const SAME_NUMBER = 0.02;
const SAME_PLACE = 0.001;

interface GapRule {
  least: number;
  /** Also pair what was rewritten outright, by its number. Never articles: their numbers are reused. */
  byPlace?: boolean;
}

/** Pairs, in order, the blocks that lie between the same paired neighbours. Their position is evidence, so less similarity is enough. */
export function* pairInGaps(matching: Matching, rule: GapRule): Steps<void> {
  const { olds } = matching;
  for (let start = 0; start < olds.length; start++) {
    if (olds[start]?.partner) continue;
    let end = start;
    while (end < olds.length && !olds[end]?.partner) end++;
    yield* pairGap(matching, start, end, rule);
    start = end;
  }
}

function* pairGap({ olds, news, similarity }: Matching, start: number, end: number, rule: GapRule): Steps<void> {
  const size = end - start;
  // The two runs are one unless a neighbour has moved away.
  const following = openRun(news, (olds[start - 1]?.partner?.index ?? -1) + 1, 1, size + REACH);
  const preceding = openRun(news, (olds[end]?.partner?.index ?? news.length) - 1, -1, size + REACH);
  const near = (run: MatchSlot[], offset: number): MatchSlot[] =>
    run.slice(Math.max(0, offset - REACH), offset + REACH + 1);

  const pairs: WeightedPair[] = [];
  for (const [offset, old] of olds.slice(start, end).entries()) {
    for (const next of new Set([...near(following, offset), ...near(preceding, size - 1 - offset)])) {
      if (!comparable(old.block, next.block)) continue;
      const excess = similarity.of(old.block, next.block) - rule.least;
      const inPlace = next === following[offset];
      if (excess < 0 && !(rule.byPlace && holdsPlace(old.block, next.block))) continue;
      const sameNumber = old.block.num !== '' && old.block.num === next.block.num;
      const weight = Math.max(excess, SAME_PLACE) + (sameNumber ? SAME_NUMBER : 0) + (inPlace ? SAME_PLACE : 0);
      pairs.push({ from: old.index, to: next.index, weight });
    }
    yield;
  }
  for (const { from, to } of heaviestChain(pairs)) {
    const old = olds[from];
    const next = news[to];
    if (old && next) join(old, next, similarity.of(old.block, next.block) < SURE ? 'doubtful' : 'alike');
  }
}

const holdsPlace = (before: Block, after: Block): boolean =>
  before.kind !== 'article' && before.num === after.num && (before.num !== '' || before.kind === 'figure');

function openRun(slots: readonly MatchSlot[], first: number, step: number, longest: number): MatchSlot[] {
  const run: MatchSlot[] = [];
  for (let slot = slots[first]; slot && !slot.partner && run.length < longest; slot = slots[slot.index + step]) {
    run.push(slot);
  }
  return run;
}
