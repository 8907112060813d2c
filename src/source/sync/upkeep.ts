// All that is done to a store unattended: rebuilding, downloading, syncing and mending.

import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { downloadEverything } from '../../egov/bulk.ts';
import { addDays, daysBetween } from '../../law/dates.ts';
import type { Progress } from '../../store/import/rebuild.ts';
import { importEverything } from '../../store/import/updates.ts';
import type { LawSource } from '../law-source.ts';
import { needsSync } from './due.ts';
import { recorded, takeLock } from './exclusive.ts';
import { reconcile } from './reconcile.ts';
import { readRecord, type Step, updateRecord } from './record.ts';
import { checkRoom, ZIP_MEGABYTES } from './room.ts';
import { needsRebuild, syncState } from './status.ts';
import { daysToSync, egovToday, syncDays } from './sync.ts';
import { rebuildOutdated } from './updating.ts';

const REPORT_EVERY_MS = 1000;

/** Does nothing while another process is at it. */
export async function upkeep(lawSource: LawSource, signal = new AbortController().signal): Promise<void> {
  const unlock = takeLock(lawSource);
  if (!unlock) return;
  try {
    await rebuildOutdated(lawSource, progressOf(lawSource, 'rebuild'));
    // Asked under the lock, since another process may just have done it.
    if (!needsRebuild(lawSource) && needsSync(lawSource)) await recorded(lawSource, () => catchUp(lawSource, signal));
  } finally {
    if (readRecord(lawSource).progress) updateRecord(lawSource, { progress: undefined });
    unlock();
  }
}

async function catchUp(lawSource: LawSource, signal: AbortSignal): Promise<void> {
  const today = await egovToday(lawSource, signal);
  const known = syncState(lawSource).lastSyncDate;
  // A mark past e-Gov's own day was set by a fast clock, and the diffs before it were never applied.
  const canUseDiffs =
    known && known <= addDays(today, 1) && daysBetween(known, today) <= lawSource.config.syncLimitDays;
  if (!canUseDiffs || readRecord(lawSource).isBuildWanted) await downloadAll(lawSource, signal);

  const { again, days } = daysToSync(lawSource, syncState(lawSource).lastSyncDate ?? today, today);
  const all = [...again, ...days];
  const progress = progressOf(lawSource, 'diffs');
  for await (const { day } of syncDays(lawSource, all, today, signal)) progress(all.indexOf(day) + 1, all.length);
  await reconcile(lawSource, today, signal, progressOf(lawSource, 'lists'));
}

/** e-Gov cannot resume a download, but a zip that is whole outlasts a kill, and the next run imports it. */
async function downloadAll(lawSource: LawSource, signal: AbortSignal): Promise<void> {
  const { egov, config } = lawSource;
  const path = `${config.storePath}.zip`;
  let { downloadedAt } = readRecord(lawSource);
  try {
    if (!downloadedAt || !existsSync(path)) {
      await rm(path, { force: true });
      checkRoom(lawSource);
      const progress = progressOf(lawSource, 'download');
      const onProgress = (bytes: number): void => {
        const megabytes = Math.ceil(bytes / 2 ** 20);
        progress(megabytes, Math.max(megabytes + 1, ZIP_MEGABYTES));
      };
      updateRecord(lawSource, { downloadedAt: undefined });
      const { date } = await downloadEverything(egov, { path, signal, tries: config.bulkAttempts, onProgress });
      downloadedAt = (date ?? lawSource.now()).toISOString();
      updateRecord(lawSource, { downloadedAt });
    }
    await importEverything(config.storePath, path, new Date(downloadedAt), progressOf(lawSource, 'import'));
    updateRecord(lawSource, { isBuildWanted: undefined });
  } finally {
    updateRecord(lawSource, { downloadedAt: undefined });
    await rm(path, { force: true });
  }
}

function progressOf(lawSource: LawSource, step: Step): Progress {
  let reportedAt = Number.NEGATIVE_INFINITY;
  return (done, total) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    updateRecord(lawSource, { progress: { step, done, total } });
  };
}
