import type { Steps } from '../steps.ts';
import { type Board, comparable, join, type Seat, unpaired } from './board.ts';

// A pair found with no help from its neighbours is a guess if a rival comes this close.
const CLEAR_MARGIN = 0.08;
const NEAR_MISS = 0.4;

interface Candidate {
  old: Seat;
  next: Seat;
  likeness: number;
}

/** Pairs blocks wherever they stand, if they are at `least` so alike and `margin` more alike than any rival. */
export function* pairAnywhere(board: Board, { least, margin }: { least: number; margin: number }): Steps<void> {
  const candidates = (yield* candidatesOf(board)).sort((a, b) => b.likeness - a.likeness);
  const bySeat = new Map<Seat, Candidate[]>();
  for (const candidate of candidates) {
    for (const seat of [candidate.old, candidate.next]) {
      const list = bySeat.get(seat);
      if (list) list.push(candidate);
      else bySeat.set(seat, [candidate]);
    }
  }
  const isOpen = ({ old, next }: Candidate): boolean => !old.partner && !next.partner;
  for (const candidate of candidates) {
    const { old, next, likeness } = candidate;
    if (likeness < least) break;
    if (!isOpen(candidate)) continue;
    const rival = (seat: Seat): number =>
      bySeat.get(seat)?.find((other) => other !== candidate && isOpen(other))?.likeness ?? 0;
    const lead = likeness - Math.max(rival(old), rival(next));
    if (lead >= margin) join(old, next, lead < CLEAR_MARGIN ? 'doubtful' : 'alike');
  }
}

/** Marks an old block that is left over while a new one, also left over, somewhat resembles it. */
export function* doubtNearMisses(board: Board): Steps<void> {
  for (const { old, likeness } of yield* candidatesOf(board)) if (likeness >= NEAR_MISS) old.doubtful = true;
}

function* candidatesOf(board: Board): Steps<Candidate[]> {
  const olds = unpaired(board.olds);
  const news = unpaired(board.news);
  if (olds.length === 0 || news.length === 0) return [];
  const blocks = (seats: Seat[]) => seats.map(({ block }) => block);
  const shortlists = yield* board.likeness.shortlists(blocks(olds), blocks(news));
  const candidates: Candidate[] = [];
  for (const [position, old] of olds.entries()) {
    for (const index of shortlists[position] ?? []) {
      const next = news[index];
      if (next && comparable(old.block, next.block)) {
        candidates.push({ old, next, likeness: board.likeness.of(old.block, next.block) });
      }
    }
    yield;
  }
  return candidates;
}
