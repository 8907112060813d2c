import { downloadDay, probeBulk, type ZipDownload } from '../../egov/bulk.ts';
import { EgovError } from '../../egov/errors.ts';
import { addDays, daysBetween } from '../../law/dates.ts';
import type { ImportReport } from '../../store/import/import.ts';
import { syncDay } from '../../store/import/updates.ts';
import type { LawSource } from '../law-source.ts';
import { withDownload } from './updating.ts';

export interface SyncedDay {
  day: string;
  /** `unpublished`: today's zip is not built yet. `undecided`: no zip, and e-Gov would not say whether there should be. */
  outcome: 'applied' | 'empty' | 'unpublished' | 'undecided';
  bytes?: number;
  report?: ImportReport;
}

/** From the mark through today, both included. */
export function daysToSync(mark: string, today: string): string[] {
  return Array.from({ length: Math.max(0, daysBetween(mark, today) + 1) }, (_, offset) => addDays(mark, offset));
}

/** Applies the days' diffs in order, each in a transaction of its own, so a run that stops loses none. */
export async function* syncDays(lawSource: LawSource, days: string[], signal: AbortSignal): AsyncGenerator<SyncedDay> {
  await probeBulk(lawSource.egov, signal);
  const yesterday = addDays(lawSource.today(), -1);
  for (const day of days) {
    yield await withDownload(lawSource, signal, async (download) => {
      const fetched = await fetchDiff(lawSource, day, download);
      const zipPath = fetched.outcome === 'applied' ? download.path : undefined;
      // Today is visited again in any case, as the mark stays on it.
      const isUnsettled = !zipPath && day <= yesterday && (day === yesterday || fetched.outcome === 'undecided');
      return { ...fetched, report: await syncDay(lawSource.config.storePath, { day, zipPath, isUnsettled }) };
    });
  }
}

async function fetchDiff(
  lawSource: LawSource,
  day: string,
  download: ZipDownload,
  tries = download.tries ?? 1,
): Promise<SyncedDay> {
  const isToday = day === lawSource.today();
  try {
    const bytes = await downloadDay(lawSource.egov, day, isToday ? { ...download, tries: 1 } : download);
    return { day, outcome: bytes === undefined ? 'empty' : 'applied', bytes };
  } catch (error) {
    if (!(error instanceof EgovError)) throw error;
    const { url, status } = error.failure;
    const isListRefused = url.includes('/updatelawlists/') && (status === 404 || status === 410);
    if (isToday && (isListRefused || status === 500 || status === 404)) return { day, outcome: 'unpublished' };
    if (!isListRefused) throw error;
    return tries > 1 ? fetchDiff(lawSource, day, download, tries - 1) : { day, outcome: 'undecided' };
  }
}
