import { messages } from '../../../generated/specs/cli_bulk_download.ts';
import { recorded } from '../../source/sync/exclusive.ts';
import { failureText } from '../../source/sync/problems.ts';
import { forgetMended } from '../../source/sync/reconcile.ts';
import { ZIP_MEGABYTES } from '../../source/sync/room.ts';
import { syncState } from '../../source/sync/status.ts';
import {
  type DownloadListener,
  fetchDay,
  fetchEverything,
  type ImportReport,
  importZipFile,
} from '../../source/sync/updating.ts';
import type { CommandContext } from '../command.ts';
import { progressOn } from './progress.ts';
import {
  afterOthers,
  checkStore,
  countsOf,
  megabytes,
  reconcileWithLists,
  reportFailures,
  say,
  secondsSince,
} from './report.ts';

export function downloadEverything(context: CommandContext): Promise<number> {
  const { lawSource, signal } = context;
  checkStore(context, true);
  return afterOthers(context, () =>
    recorded(lawSource, async () => {
      const exit = await withProgress(context, (listener) => fetchEverything(lawSource, listener, signal));
      return Math.max(exit, await reconcileWithLists(context, syncState(lawSource).lastSyncDate ?? lawSource.today()));
    }),
  );
}

export function downloadOneDay(context: CommandContext, day: string): Promise<number> {
  checkStore(context, false);
  return afterOthers(context, () =>
    withProgress(context, (listener) => fetchDay(context.lawSource, day, listener, context.signal)),
  );
}

export async function importLocalZip(
  context: CommandContext,
  zipPath: string,
  asOf: string | undefined,
): Promise<number> {
  checkStore(context, true);
  const exit = await withProgress(context, (listener) =>
    importZipFile(context.lawSource, zipPath, asOf, listener.importing),
  );
  forgetMended(context.lawSource);
  if (!asOf) say(context, messages.undated());
  return exit;
}

async function withProgress(
  context: CommandContext,
  work: (listener: DownloadListener) => Promise<ImportReport | undefined>,
): Promise<number> {
  const started = performance.now();
  const download = progressOn(context.stderr, messages.downloadStep());
  const ingest = progressOn(context.stderr, messages.importStep());
  say(context, `DB: ${context.lawSource.config.storePath}`);
  let report: ImportReport | undefined;
  try {
    report = await work({
      downloading: (url, path) => say(context, messages.downloading({ url, path })),
      downloaded(bytes, isDone) {
        const size = Math.ceil(bytes / 2 ** 20);
        download.update(size, isDone ? size : Math.max(size, ZIP_MEGABYTES));
        if (!isDone) return;
        download.stop();
        say(context, messages.downloaded({ size: megabytes(bytes), seconds: secondsSince(started) }));
      },
      importing: ingest.update,
    });
  } catch (cause) {
    throw new Error(messages.nothingChanged({ cause: failureText(cause, context.lawSource.config) }), { cause });
  } finally {
    download.stop();
    ingest.stop();
  }
  say(
    context,
    report ? messages.imported({ counts: countsOf(report), seconds: secondsSince(started) }) : messages.noDiff(),
  );
  return report ? reportFailures(context, report) : 0;
}
