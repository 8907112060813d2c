import { syncStateOf } from '../store.ts';
import { openBulkZip } from './bulk-zip.ts';
import { type ImportOptions, type ImportReport, importZip } from './import.ts';
import { writeStore } from './writer.ts';

/** Imports a local zip in one transaction. The zip is checked first, so a bad one creates no store. */
export async function importFile(storePath: string, zipPath: string, options: ImportOptions): Promise<ImportReport> {
  const zip = await openBulkZip(zipPath);
  try {
    return await writeStore(storePath, async (transaction) => {
      const report = await importZip(transaction, zip, options);
      // Only a first dated import sets the mark: moving it would skip the days between for every other law.
      if (options.asOf && !syncStateOf(transaction.sql).lastSyncDate)
        transaction.setSyncState({ lastSyncDate: options.asOf });
      return report;
    });
  } finally {
    zip.close();
  }
}
