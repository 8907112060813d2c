// Votes that the leading candidates give to the articles that citations tie them to. A vote shrinks with the leader's points.
import type { Steps } from '../../../law/steps.ts';
import type { SearchSnapshot } from '../snapshot.ts';
import type { Candidate } from './candidates.ts';
import { weigh } from './signals.ts';
import { WEIGHTS } from './weights.ts';

const MAX_LEADERS = 6;
/** The citations of a law take time to read, so only those of the laws among this many candidates are. */
const MAX_CITING_CANDIDATES = 20;
const MIN_VOTE = 0.1;

/** By row: votes for being cited by a leader, and for citing one from within its group. */
export function* neighbourVotes(snapshot: SearchSnapshot, candidates: readonly Candidate[]): Steps<Votes> {
  const ranked = candidates
    .filter(({ row }) => !snapshot.isInSuppl(row) && !snapshot.lawAt(row).changedUnits)
    .map(({ row, group, signals }) => ({ row, group, points: weigh(signals, WEIGHTS.asked) }))
    .sort((a, b) => b.points - a.points)
    .slice(0, MAX_CITING_CANDIDATES);
  const votes: Votes = { cited: new Map(), citing: new Map() };
  for (const { row, group, points } of ranked.slice(0, MAX_LEADERS)) {
    const vote = Math.exp((points - (ranked[0]?.points ?? 0)) / 2);
    if (vote < MIN_VOTE) break;
    function shareOut(to: Map<number, number>, rows: (number | undefined)[]): void {
      for (const other of rows)
        if (other !== undefined && other !== row) to.set(other, (to.get(other) ?? 0) + vote / Math.sqrt(rows.length));
    }
    const law = snapshot.lawAt(row);
    const num = law.revision.statute().unit(row - law.first)?.num ?? '';
    const targets = law.revision.citations().citedBy(num);
    shareOut(
      votes.cited,
      targets.map((target) => snapshot.articleRow(target.lawId, target.num)),
    );
    for (const other of new Set(ranked.flatMap((one) => (one.group === group ? snapshot.lawAt(one.row) : [])))) {
      yield;
      const citers = other.revision.citations().citing({ lawId: law.id, num });
      shareOut(
        votes.citing,
        citers.map((citer) => snapshot.articleRow(other.id, citer)),
      );
    }
  }
  return votes;
}

type Votes = Record<'cited' | 'citing', Map<number, number>>;
