// Whether the store has caught up with e-Gov, and what follows from that for a call.

import type { Notice } from '../../generated/specs/common_errors.ts';
import { messages } from '../../generated/specs/sources.ts';
import { memoize } from '../cache.ts';
import type { EgovError } from '../egov/errors.ts';
import { daysBetween } from '../law/dates.ts';
import type { Call } from '../runtime/call.ts';
import { shorten } from '../runtime/reply-size.ts';
import { syncedUntil } from '../store/history.ts';
import type { LawSource } from './law-source.ts';
import { syncFailure } from './sync/record.ts';

/** Up to this many laws, each is confirmed with e-Gov. */
const FEW_LAWS = 5;
// e-Gov publishes a day's changes only once it is over.
const CAUGHT_UP_DAYS = 1;
const OUTAGE_DAYS = 7;
const MAX_CAUSE = 120;

/** Says how many laws a call is about. For many, a store that has caught up answers, and requests are bulk work. */
export function expectLaws(call: Call, count: number): void {
  if (count > FEW_LAWS) call.hasManyLaws = true;
}

function daysBehind(lawSource: LawSource, lawId: string): number {
  const law = lawSource.store()?.law(lawId);
  const day = law && syncedUntil(law);
  return day ? daysBetween(day, lawSource.today()) : Number.POSITIVE_INFINITY;
}

export const isCaughtUp = (lawSource: LawSource, lawId: string): boolean =>
  daysBehind(lawSource, lawId) <= CAUGHT_UP_DAYS;

/** Whether the store may answer for a law while e-Gov cannot. */
export const servesInOutage = (lawSource: LawSource, lawId: string): boolean =>
  daysBehind(lawSource, lawId) <= OUTAGE_DAYS;

// For this long after an outage, the store answers at once instead of after every retry.
const OUTAGE_MS = 60_000;
const outage = memoize((_clockRun: object) => ({ until: 0 }));

export const isDown = (lawSource: LawSource): boolean => lawSource.now().getTime() < outage(lawSource.clockRun()).until;

export function noteOutage({ lawSource, hasManyLaws }: Call, { failure: { kind } }: EgovError): void {
  // One missing text, or one long job's running out of time, says nothing of e-Gov as a whole.
  if (kind === 'withheld' || (kind === 'deadline' && hasManyLaws)) return;
  outage(lawSource.clockRun()).until = lawSource.now().getTime() + OUTAGE_MS;
}

/** For every reply that rests on a store that has not caught up. */
export function behindNotice({ lawSource, remote }: Call): Notice | undefined {
  const day = lawSource.store()?.syncState().lastSyncDate;
  if (day === undefined || (day && daysBetween(day, lawSource.today()) <= CAUGHT_UP_DAYS)) return undefined;
  const failure = syncFailure(lawSource);
  // A cause can hold local paths.
  const cause = failure && (remote ? messages.causeInStatus() : shorten(failure.cause, MAX_CAUSE));
  const behind = day ? messages.storeBehind({ day }) : messages.storeUndated();
  return { kind: 'store_behind', message: behind + (cause ? messages.syncFailing({ cause }) : '') };
}
