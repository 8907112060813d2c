import { parseRevisionId } from '../../law/identifiers.ts';
import { isProvisional } from '../history.ts';
import type { StoredRevision } from '../types.ts';
import type { Listed } from './listing.ts';

export const haveSameAmendingLaw = (a: { id: string }, b: { id: string }): boolean =>
  parseRevisionId(a.id)?.amendingLawId === parseRevisionId(b.id)?.amendingLawId;

/**
 * The stored provisional revisions that a zip replaces. When a date is fixed or moves, the revision comes again under
 * a new id with the same amending law, and the old id is never mentioned again. `stored` is newest first.
 */
export function replacedProvisionals(stored: readonly StoredRevision[], rows: readonly Listed[]): StoredRevision[] {
  const inForceSince = stored.find(({ pending }) => !pending)?.enforcementDate ?? '';
  const orphans = stored
    .filter((revision) => isProvisional(revision) && !rows.some(({ id }) => id === revision.id))
    .reverse();
  const replaced: StoredRevision[] = [];
  for (const row of rows) {
    // An earlier stage of the same amendment, from a zip of past revisions, replaces nothing.
    if (row.enforcementDate < inForceSince || stored.some(({ id }) => id === row.id)) continue;
    const stages = orphans.filter((orphan) => haveSameAmendingLaw(orphan, row) && !replaced.includes(orphan));
    const stage =
      stages.find(({ note }) => note === row.note) ??
      stages.find(({ enforcementDate }) => enforcementDate >= row.enforcementDate) ??
      stages[0];
    if (stage) replaced.push(stage);
  }
  return replaced;
}

/**
 * The stored pending revisions that the full zip no longer lists. One with a fixed date, no later than that of the
 * revision now in force, came and went between two downloads. Any other has taken another date, and so another id.
 */
export function unlistedPending(
  stored: readonly StoredRevision[],
  rows: readonly Listed[],
): { superseded: StoredRevision[]; replaced: StoredRevision[] } {
  const unlisted = stored.filter(({ id, pending }) => pending && !rows.some((row) => row.id === id));
  const superseded = unlisted.filter(
    (revision) =>
      !isProvisional(revision) && rows.some((row) => !row.pending && revision.enforcementDate <= row.enforcementDate),
  );
  return { superseded, replaced: unlisted.filter((revision) => !superseded.includes(revision)) };
}
