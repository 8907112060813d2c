// Which stored revision held on a day, and how sure the store is of it.
import { addDays } from '../law/dates.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import { isProvisionalDay } from '../law/provisional.ts';
import type { StoredLaw, StoredRevision } from './types.ts';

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

/** Whether the store has every revision that e-Gov listed on the last day that it vouched for the law. */
export const hasWholeHistory = (law: StoredLaw): boolean => law.hasHistory === true && law.synced.length === 1;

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

/**
 * Whether the store may lack a revision that took effect after `day`. It does if it met an amendment of that span
 * only once it was in force, since the zip no longer held what that one replaced.
 */
export function mayLackAfter(law: StoredLaw, revisions: readonly StoredRevision[], day: string): boolean {
  if (hasWholeHistory(law)) return false;
  return revisions.some(({ id, pending, enforcementDate: date }) => {
    if (pending || date <= day || !parseRevisionId(id)?.amendingLawId) return false;
    return !law.synced.some(([from, until]) => from < date && addDays(date, -1) <= until);
  });
}
