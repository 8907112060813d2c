// e-Gov's daily diffs.
import { downloadDay, probeBulk, UpdatesUnknown, type ZipDownload } from '../../egov/bulk.ts';
import { EgovError } from '../../egov/errors.ts';
import { addDays, dayInJapan, daysBetween } from '../../law/dates.ts';
import type { ImportReport } from '../../store/import/import.ts';
import { syncDay } from '../../store/import/updates.ts';
import type { LawSource } from '../law-source.ts';
import { syncState } from './status.ts';
import { withDownload } from './updating.ts';

export interface SyncedDay {
  day: string;
  /** `unpublished`: today's zip is not built yet. `undecided`: no zip, and e-Gov would not say whether there should be. */
  outcome: 'applied' | 'empty' | 'unpublished' | 'undecided';
  bytes?: number;
  report?: ImportReport;
}

/** The day in Japan by e-Gov's own clock. By one that is fast, days still to come would be marked as empty. */
export const egovToday = async (lawSource: LawSource, signal: AbortSignal): Promise<string> =>
  dayInJapan((await probeBulk(lawSource.egov, signal)) ?? lawSource.now());

/** `days` run from the mark through today, both included. `again` are earlier ones that are still in doubt. */
export function daysToSync(lawSource: LawSource, mark: string, today: string): { again: string[]; days: string[] } {
  const oldest = addDays(today, -lawSource.config.syncLimitDays);
  const { unsettled } = syncState(lawSource);
  return {
    again: unsettled.filter((day) => day < mark && day >= oldest).sort(),
    days: Array.from({ length: Math.max(0, daysBetween(mark, today) + 1) }, (_, offset) => addDays(mark, offset)),
  };
}

/** Applies the days' diffs in order, each in a transaction of its own, so a run that stops loses none. */
export async function* syncDays(
  lawSource: LawSource,
  days: string[],
  today: string,
  signal: AbortSignal,
): AsyncGenerator<SyncedDay> {
  const yesterday = addDays(today, -1);
  for (const day of days) {
    yield await withDownload(lawSource, signal, async (download) => {
      const fetched = await fetchDiff(lawSource, day, day === today, download);
      const zipPath = fetched.outcome === 'applied' ? download.path : undefined;
      // Today is visited again in any case, as the mark stays on it.
      const isUnsettled = !zipPath && day <= yesterday && (day === yesterday || fetched.outcome === 'undecided');
      return { ...fetched, report: await syncDay(lawSource.config.storePath, { day, zipPath, isUnsettled }) };
    });
  }
}

async function fetchDiff(
  { egov }: LawSource,
  day: string,
  isToday: boolean,
  download: ZipDownload,
): Promise<SyncedDay> {
  try {
    const bytes = await downloadDay(egov, day, isToday ? { ...download, tries: 1 } : download);
    return { day, outcome: bytes === undefined ? 'empty' : 'applied', bytes };
  } catch (error) {
    if (error instanceof UpdatesUnknown) {
      // The list alone is gone, as long as this answers. In an outage it throws, and the mark stays.
      await egov.laws({ limit: 1 }, download.signal);
      return { day, outcome: isToday ? 'unpublished' : 'undecided' };
    }
    const status = error instanceof EgovError && error.failure.status;
    if (isToday && (status === 500 || status === 404)) return { day, outcome: 'unpublished' };
    throw error;
  }
}
