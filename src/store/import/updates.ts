// The ways in which a store changes. Each is one transaction.
import { addDays, dayInJapan } from '../../law/dates.ts';
import { readLaws, readSyncState, writeLawRow } from '../rows.ts';
import type { StoredLaw } from '../types.ts';
import { type BulkZip, openBulkZip } from './bulk-zip.ts';
import { type ImportOptions, type ImportReport, importZip } from './import.ts';
import { withSynced } from './law-rows.ts';
import type { Progress } from './rebuild.ts';
import { tuneV8 } from './v8-flags.ts';
import { type Transaction, writeStore } from './writer.ts';

// Laws leave the full zip when they are repealed, so it never lists quite all that a store has.
const WHOLE_BOOK_SHARE = 0.9;

/** Every write starts by rebuilding what is outdated, so this one does nothing more. Gives the damaged laws' ids. */
export function rebuildIndexes(storePath: string, progress?: Progress): Promise<string[]> {
  tuneV8();
  return writeStore(storePath, async ({ damaged }) => damaged, progress);
}

/** A local zip. A dated one moves the sync mark only if it covers the store, or other laws would skip the days between. */
export function importLocal(storePath: string, zipPath: string, options: ImportOptions): Promise<ImportReport> {
  return withZip(storePath, zipPath, async (transaction, zip) => {
    const report = await importZip(transaction, zip, options);
    const { asOf } = options;
    const { lastSyncDate } = readSyncState(transaction.sql);
    const coversStore =
      new Set(zip.listing.rows.map(({ lawId }) => lawId)).size >= WHOLE_BOOK_SHARE * readLaws(transaction.sql).length;
    if (asOf && (!lastSyncDate || (lastSyncDate < asOf && coversStore)))
      transaction.setSyncState({ lastSyncDate: asOf });
    return report;
  });
}

/** The full zip, as downloaded from `startedAt` by e-Gov's clock. */
export function importEverything(
  storePath: string,
  zipPath: string,
  startedAt: Date,
  progress: ImportOptions['progress'],
): Promise<ImportReport> {
  const today = dayInJapan(startedAt);
  return withZip(storePath, zipPath, (transaction, zip) => {
    // The zip is rebuilt some time after midnight, so it may lack yesterday.
    transaction.setSyncState({
      lastSyncDate: today,
      lastFullDownloadAt: startedAt.toISOString(),
      unsettled: [addDays(today, -1)],
      reconciledOn: undefined,
    });
    // The first release took the day from the local clock, which may have been fast.
    for (const law of readLaws(transaction.sql))
      if (law.synced.some(([, until]) => until > today)) writeLawRow(transaction.sql, { ...law, synced: [] });
    return importZip(transaction, zip, { today, asOf: today, source: 'everything', progress });
  });
}

export interface Diff {
  day: string;
  /** Undefined when the day has none. */
  zipPath: string | undefined;
  /** Ask for this day again next time. */
  isUnsettled: boolean;
}

/** One day of a sync: its diff, and the mark moved up to it for every law that has missed nothing. */
export function syncDay(storePath: string, { day, zipPath, isUnsettled }: Diff): Promise<ImportReport | undefined> {
  async function apply(transaction: Transaction, zip?: BulkZip): Promise<ImportReport | undefined> {
    const report = zip && (await importZip(transaction, zip, { today: day, asOf: day, source: 'diff' }));
    const failed = report?.failed ?? [];
    const state = readSyncState(transaction.sql);
    const unsettled = [
      ...state.unsettled.filter((other) => other !== day),
      ...(isUnsettled || failed.length > 0 ? [day] : []),
    ];
    const mark = state.lastSyncDate ?? day;
    transaction.setSyncState({ lastSyncDate: day > mark ? day : mark, unsettled, reconciledOn: undefined });
    for (const law of day > mark ? readLaws(transaction.sql) : []) {
      const isFollowed = law.synced.some(([from, until]) => from <= mark && mark <= until);
      if (isFollowed && !failed.some(({ id }) => id.startsWith(law.id)))
        writeLawRow(transaction.sql, withSynced(law, mark, day));
    }
    return report;
  }
  return zipPath ? withZip(storePath, zipPath, apply) : writeStore(storePath, apply);
}

/** One day's diff out of turn. The sync mark stays. */
export const importDiff = (storePath: string, zipPath: string, day: string): Promise<ImportReport> =>
  withZip(storePath, zipPath, (transaction, zip) =>
    importZip(transaction, zip, { today: day, asOf: day, source: 'diff' }),
  );

export interface Settlement {
  /** Of every law that e-Gov lists. */
  repeals: Map<string, StoredLaw['repeal']>;
  /** Unsettled days before this one are no longer asked for. */
  forgetBefore: string;
}

/** Ends a reconciliation. Gives how many laws were newly marked as repealed. */
export function settle(storePath: string, { repeals, forgetBefore }: Settlement): Promise<number> {
  return writeStore(storePath, async ({ sql, setSyncState }) => {
    const { lastSyncDate, unsettled } = readSyncState(sql);
    setSyncState({
      reconciledOn: lastSyncDate ?? undefined,
      unsettled: unsettled.filter((day) => day >= forgetBefore),
    });
    const changed = readLaws(sql).filter(
      ({ id, repeal }) => repeals.has(id) && JSON.stringify(repeal) !== JSON.stringify(repeals.get(id)),
    );
    for (const law of changed) writeLawRow(sql, { ...law, repeal: repeals.get(law.id) });
    return changed.filter(({ id }) => repeals.get(id)).length;
  });
}

/** The zip is checked first, so a bad one creates no store. */
async function withZip<T>(
  storePath: string,
  zipPath: string,
  work: (transaction: Transaction, zip: BulkZip) => Promise<T>,
): Promise<T> {
  tuneV8();
  const zip = await openBulkZip(zipPath);
  try {
    return await writeStore(storePath, (transaction) => work(transaction, zip));
  } finally {
    await zip.close();
  }
}
