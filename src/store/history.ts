// Which stored revision held on a day, and how sure the store is of it.
import { isProvisionalDay } from '../law/provisional.ts';
import type { StoredLaw, StoredRevision } from './types.ts';

/** Newest first. Within a date, one that e-Gov had put in force leads, then the later amending law. */
export const newestFirst = <Revision extends Pick<StoredRevision, 'id' | 'enforcementDate' | 'pending'>>(
  a: Revision,
  b: Revision,
): number =>
  Number(a.enforcementDate < b.enforcementDate) - Number(a.enforcementDate > b.enforcementDate) ||
  Number(a.pending) - Number(b.pending) ||
  (a.id < b.id ? 1 : -1);

/** The newest revision enforced on or before `day`. `revisions` are one law's, newest first. */
export const revisionOn = (revisions: readonly StoredRevision[], day: string): StoredRevision | undefined =>
  revisions.find(({ enforcementDate }) => enforcementDate <= day);

export const isProvisional = ({
  pending,
  enforcementDate,
  note,
}: Pick<StoredRevision, 'pending' | 'enforcementDate' | 'note'>): boolean =>
  pending && isProvisionalDay(enforcementDate, note);

/** The last day on which e-Gov vouched for what the store has of this law. */
export const syncedUntil = (law: StoredLaw): string | undefined => law.synced.at(-1)?.[1];

/**
 * Whether a revision that the store lacks may have come between `revisionOn(day)` and `day`. A bulk zip holds what
 * is in force on its day and what is pending, so only a day before the newest revision in force can fall in a gap.
 */
export function mayHaveGap(law: StoredLaw, revisions: readonly StoredRevision[], day: string): boolean {
  const held = revisionOn(revisions, day);
  if (!held || held.enforcementDate === day) return false;
  if (revisions.every(({ pending, enforcementDate }) => pending || enforcementDate <= day)) return false;
  return !law.synced.some(([from, until]) => day <= until && (from <= day || revisionOn(revisions, from) === held));
}
