// Whether a server should sync its store now.
import { dayInJapan, HOUR_MS, isCalendarDay } from '../../law/dates.ts';
import type { LawSource } from '../law-source.ts';
import { isReadOnly, readRecord } from './record.ts';
import { indexState, syncState } from './status.ts';

// As long as e-Gov's block lasts. It doubles with each failure in a row.
export const FIRST_RETRY_MS = HOUR_MS / 4;
const LONGEST_RETRY_MS = 6 * HOUR_MS;

export function needsSync(lawSource: LawSource): boolean {
  const { offline, autoSync } = lawSource.config;
  if (offline || isReadOnly(lawSource)) return false;
  const { failure, success, startedAt, isBuildWanted, isSyncWanted, damaged } = readRecord(lawSource);
  if (failure) {
    const waited = lawSource.now().getTime() - Date.parse(failure.at);
    if (waited >= 0 && waited < Math.min(FIRST_RETRY_MS * 2 ** (failure.count - 1), LONGEST_RETRY_MS)) return false;
  }
  if (isBuildWanted || isSyncWanted) return true;
  const { lastSyncDate: mark, reconciledOn } = syncState(lawSource);
  if (!autoSync || !mark || !isCalendarDay(mark) || indexState(lawSource).isNewer) return false;
  if (failure || startedAt) return true;
  // Once a day by this machine's clock, even if that is wrong and the mark never equals it.
  const isDone = success?.mark === mark && dayInJapan(new Date(success.at)) === lawSource.today();
  return !isDone && (mark !== lawSource.today() || reconciledOn !== mark || damaged !== undefined);
}
