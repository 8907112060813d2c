import { DAY_MS } from '../../law/dates.ts';

export interface Age {
  days: number;
  staleness: 'fresh' | 'stale' | 'outdated';
}

/** Whole days since 00:00 UTC of the sync date. Undefined when that is no date. */
export function ageOf(lastSyncDate: string, now: Date): Age | undefined {
  const days = Math.max(0, Math.floor((now.getTime() - Date.parse(lastSyncDate)) / DAY_MS));
  if (Number.isNaN(days)) return undefined;
  return { days, staleness: days < 7 ? 'fresh' : days < 30 ? 'stale' : 'outdated' };
}
