// Filling the store from a local zip or from e-Gov.
import { rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bulkUrl, downloadDay, downloadEverything, probeBulk, type ZipDownload } from '../../egov/bulk.ts';
import { WriteRefused } from '../../store/import/errors.ts';
import type { ImportReport } from '../../store/import/import.ts';
import type { Progress } from '../../store/import/rebuild.ts';
import { importDiff, importEverything, importLocal, rebuildIndexes } from '../../store/import/updates.ts';
import type { LawSource } from '../law-source.ts';
import { noteDamaged, updateRecord } from './record.ts';
import { needsRebuild } from './status.ts';

// Commands cannot import the store.
export { type ImportReport, WriteRefused };

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const MAX_REBUILD_WAIT_MS = 600_000;

export interface DownloadListener {
  downloading(url: string, path: string): void;
  downloaded(bytes: number, isDone: boolean): void;
  importing: Progress;
}

/** Waits for any other writer, which rebuilds too, and takes over if that one stops. */
export async function rebuildOutdated(lawSource: LawSource, progress: Progress): Promise<void> {
  const deadline = performance.now() + MAX_REBUILD_WAIT_MS;
  while (needsRebuild(lawSource)) {
    try {
      return noteDamaged(lawSource, await rebuildIndexes(lawSource.config.storePath, progress));
    } catch (error) {
      // Each try has already waited for the lock.
      if (!(error instanceof WriteRefused && error.problem === 'busy') || performance.now() > deadline) throw error;
    }
  }
}

export const importZipFile = (
  lawSource: LawSource,
  zipPath: string,
  asOf: string | undefined,
  progress: Progress,
): Promise<ImportReport> =>
  importLocal(lawSource.config.storePath, zipPath, { today: lawSource.today(), asOf, progress });

export function fetchEverything(
  lawSource: LawSource,
  listener: DownloadListener,
  signal: AbortSignal,
): Promise<ImportReport> {
  const startedAt = lawSource.now();
  return withDownload(lawSource, signal, async (download) => {
    listener.downloading(bulkUrl(lawSource.egov), download.path);
    const onProgress = (bytes: number): void => listener.downloaded(bytes, false);
    const { bytes, date = startedAt } = await downloadEverything(lawSource.egov, { ...download, onProgress });
    listener.downloaded(bytes, true);
    const report = await importEverything(lawSource.config.storePath, download.path, date, listener.importing);
    updateRecord(lawSource, { isBuildWanted: undefined });
    return report;
  });
}

/** Undefined when the day has no diff. */
export function fetchDay(
  lawSource: LawSource,
  day: string,
  listener: DownloadListener,
  signal: AbortSignal,
): Promise<ImportReport | undefined> {
  return withDownload(lawSource, signal, async (download) => {
    await probeBulk(lawSource.egov, signal);
    listener.downloading(bulkUrl(lawSource.egov, day), download.path);
    const bytes = await downloadDay(lawSource.egov, day, download);
    if (bytes === undefined) return undefined;
    listener.downloaded(bytes, true);
    return importDiff(lawSource.config.storePath, download.path, day);
  });
}

export async function withDownload<T>(
  { config }: LawSource,
  signal: AbortSignal,
  work: (download: ZipDownload) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'houki-zip-'));
  function interrupt(name: NodeJS.Signals): void {
    rmSync(folder, { recursive: true, force: true });
    process.kill(process.pid, name);
  }
  for (const name of INTERRUPTS) process.once(name, interrupt);
  try {
    return await work({ path: join(folder, 'laws.zip'), signal, tries: config.bulkAttempts });
  } finally {
    for (const name of INTERRUPTS) process.off(name, interrupt);
    await rm(folder, { recursive: true, force: true });
  }
}
