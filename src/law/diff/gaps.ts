import type { Steps } from '../steps.ts';
import type { Block } from './blocks.ts';
import { type Board, comparable, join, type Seat } from './board.ts';
import { heaviestChain, type Link } from './chain.ts';

// How far from its place, counted from either end of a gap, a block is looked for. It keeps long gaps linear.
const REACH = 16;
const SURE = 0.4;
// Weights too small to outweigh any difference in wording.
const SAME_NUMBER = 0.02;
const SAME_PLACE = 0.001;

interface Rule {
  least: number;
  /** Also pair what was rewritten outright, by its number. Never articles: their numbers are reused. */
  byPlace?: boolean;
}

/** Pairs, in order, the blocks that lie between the same paired neighbours. Place being evidence, less likeness does. */
export function* pairInGaps(board: Board, rule: Rule): Steps<void> {
  const { olds } = board;
  for (let start = 0; start < olds.length; start++) {
    if (olds[start]?.partner) continue;
    let end = start;
    while (end < olds.length && !olds[end]?.partner) end++;
    yield* pairGap(board, start, end, rule);
    start = end;
  }
}

function* pairGap({ olds, news, likeness }: Board, start: number, end: number, rule: Rule): Steps<void> {
  const size = end - start;
  // The two runs are one unless a neighbour has moved away.
  const following = openRun(news, (olds[start - 1]?.partner?.index ?? -1) + 1, 1, size + REACH);
  const preceding = openRun(news, (olds[end]?.partner?.index ?? news.length) - 1, -1, size + REACH);
  const near = (run: Seat[], offset: number): Seat[] => run.slice(Math.max(0, offset - REACH), offset + REACH + 1);

  const links: Link[] = [];
  for (const [offset, old] of olds.slice(start, end).entries()) {
    for (const next of new Set([...near(following, offset), ...near(preceding, size - 1 - offset)])) {
      if (!comparable(old.block, next.block)) continue;
      const excess = likeness.of(old.block, next.block) - rule.least;
      const inPlace = next === following[offset];
      if (excess < 0 && !(rule.byPlace && holdsPlace(old.block, next.block))) continue;
      const sameNumber = old.block.num !== '' && old.block.num === next.block.num;
      const weight = Math.max(excess, SAME_PLACE) + (sameNumber ? SAME_NUMBER : 0) + (inPlace ? SAME_PLACE : 0);
      links.push({ from: old.index, to: next.index, weight });
    }
    yield;
  }
  for (const { from, to } of heaviestChain(links)) {
    const old = olds[from];
    const next = news[to];
    if (old && next) join(old, next, likeness.of(old.block, next.block) < SURE ? 'doubtful' : 'alike');
  }
}

const holdsPlace = (before: Block, after: Block): boolean =>
  before.kind !== 'article' && before.num === after.num && (before.num !== '' || before.kind === 'figure');

function openRun(seats: readonly Seat[], first: number, step: number, longest: number): Seat[] {
  const run: Seat[] = [];
  for (let seat = seats[first]; seat && !seat.partner && run.length < longest; seat = seats[seat.index + step]) {
    run.push(seat);
  }
  return run;
}
