import { addTo } from '../../collections.ts';
import type { Steps } from '../steps.ts';
import { comparable, join, type Matching, type MatchSlot, unpaired } from './matching.ts';

// A pair found with no help from its neighbours is a guess if another comes this close.
const CLEAR_MARGIN = 0.08;
const NEAR_MISS = 0.4;

interface CandidatePair {
  old: MatchSlot;
  next: MatchSlot;
  similarity: number;
}

/** Pairs blocks wherever they stand, if they are at `least` so alike and `margin` more alike than any other. */
export function* pairAnywhere(matching: Matching, { least, margin }: { least: number; margin: number }): Steps<void> {
  const candidates = (yield* candidatesOf(matching)).sort((a, b) => b.similarity - a.similarity);
  const bySlot = new Map<MatchSlot, CandidatePair[]>();
  for (const candidate of candidates)
    for (const slot of [candidate.old, candidate.next]) addTo(bySlot, slot, candidate);
  const isOpen = ({ old, next }: CandidatePair): boolean => !old.partner && !next.partner;
  for (const candidate of candidates) {
    const { old, next, similarity } = candidate;
    if (similarity < least) break;
    if (!isOpen(candidate)) continue;
    const runnerUp = (slot: MatchSlot): number =>
      bySlot.get(slot)?.find((other) => other !== candidate && isOpen(other))?.similarity ?? 0;
    const lead = similarity - Math.max(runnerUp(old), runnerUp(next));
    if (lead >= margin) join(old, next, lead < CLEAR_MARGIN ? 'doubtful' : 'alike');
  }
}

/** Marks an old block that is left over while a new one, also left over, somewhat resembles it. */
export function* markNearMisses(matching: Matching): Steps<void> {
  for (const { old, similarity } of yield* candidatesOf(matching)) if (similarity >= NEAR_MISS) old.doubtful = true;
}

function* candidatesOf(matching: Matching): Steps<CandidatePair[]> {
  const olds = unpaired(matching.olds);
  const news = unpaired(matching.news);
  if (olds.length === 0 || news.length === 0) return [];
  const blocks = (slots: MatchSlot[]) => slots.map(({ block }) => block);
  const shortlists = yield* matching.similarity.shortlists(blocks(olds), blocks(news));
  const candidates: CandidatePair[] = [];
  for (const [position, old] of olds.entries()) {
    for (const index of shortlists[position] ?? []) {
      const next = news[index];
      if (next && comparable(old.block, next.block)) {
        candidates.push({ old, next, similarity: matching.similarity.of(old.block, next.block) });
      }
    }
    yield;
  }
  return candidates;
}
