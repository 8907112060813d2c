import { groupBy } from '../../collections.ts';
import type { BulkZip } from './bulk-zip.ts';
import { importLaw } from './import-law.ts';
import type { BadLaw } from './prepare.ts';
import { prepareEach } from './preparers.ts';
import type { Progress } from './rebuild.ts';
import { setupFor } from './setup.ts';
import type { Transaction } from './writer.ts';

export interface ImportOptions {
  today: string;
  /** The day on which e-Gov gave out the zip. Its laws then count as synced on that day. */
  asOf?: string;
  /**
   * - `diff`: one day's changes, which bring a law that the store already has up to date only if no day was missed
   * - `everything`: the full zip, which lists every pending revision that still stands
   */
  source?: 'diff' | 'everything';
  progress?: Progress;
}

export interface ImportReport {
  upserted: number;
  unchanged: number;
  /** Unchanged revisions whose 未施行 flag was cleared. */
  promoted: number;
  /** Pending revisions that were replaced or withdrawn. */
  dropped: number;
  /** `cause` is `missing`, `too_large`, `row`, or what the parser said. */
  failed: (BadLaw & { title: string })[];
}

export const emptyReport = (): ImportReport => ({ upserted: 0, unchanged: 0, promoted: 0, dropped: 0, failed: [] });

/** Adds a zip's revisions to the store. A bad law is skipped and reported; a bad zip throws. */
export async function importZip(transaction: Transaction, zip: BulkZip, options: ImportOptions): Promise<ImportReport> {
  const { rows, unreadable } = zip.listing;
  const failed = unreadable.map((title) => ({ id: '', title, cause: 'row' }));
  const report: ImportReport = { ...emptyReport(), failed };
  const byLaw = groupBy(rows, ({ lawId }) => lawId);

  const xmlBytes = [...zip.entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  let done = 0;
  await prepareEach([...byLaw], await setupFor(transaction.sql, zip), xmlBytes, async ([lawId, listed], prepare) => {
    await importLaw({ transaction, zip, options, prepare, report }, lawId, listed);
    done += listed.length;
    options.progress?.(done, rows.length);
  });
  return report;
}
