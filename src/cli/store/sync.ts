import { messages } from '../../../generated/specs/cli_sync.ts';
import { daysBetween, isCalendarDay } from '../../law/dates.ts';
import { commandOnStore } from '../../source/sync/command.ts';
import { recorded } from '../../source/sync/exclusive.ts';
import { failureText } from '../../source/sync/problems.ts';
import { readRecord } from '../../source/sync/record.ts';
import { syncState } from '../../source/sync/status.ts';
import { daysToSync, egovToday, type SyncedDay, syncDays } from '../../source/sync/sync.ts';
import type { CommandContext } from '../command.ts';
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
import { overdueWarning } from './status.ts';

export function sync(context: CommandContext): Promise<number> {
  const { lawSource } = context;
  const { storePath, syncLimitDays: limit } = lawSource.config;
  const command = commandOnStore(lawSource.config, '--bulk-download-everything');
  checkStore(context, false);
  return afterOthers(context, async () => {
    const mark = syncState(lawSource).lastSyncDate;
    if (!mark || !isCalendarDay(mark)) throw new Error(messages.neverSynced({ command }));
    function checkGap(today: string): void {
      const gap = daysBetween(mark as string, today);
      if (gap > limit) throw new Error(messages.gapTooLong({ mark: mark as string, gap, limit, command }));
    }
    checkGap(lawSource.today());
    say(context, messages.start({ path: storePath }));
    // A mark that e-Gov's own clock gave is not in the future: this machine's is slow.
    if (mark > lawSource.today() && readRecord(lawSource).success?.mark !== mark) return 0;
    return recorded(lawSource, () => syncFrom(context, mark, checkGap));
  });
}

async function syncFrom(context: CommandContext, mark: string, checkGap: (today: string) => void): Promise<number> {
  const { lawSource, signal } = context;
  const markNow = (): string => syncState(lawSource).lastSyncDate ?? mark;
  const stopped = (day: string, cause: unknown): Error =>
    new Error(messages.stopped({ day, cause: failureText(cause, lawSource.config), mark: markNow() }), { cause });
  const started = performance.now();
  const today = await egovToday(lawSource, signal).catch((cause) => Promise.reject(stopped(mark, cause)));
  checkGap(today);
  const { again, days } = daysToSync(lawSource, mark, today);
  const all = [...again, ...days];
  let exit = 0;
  let upserted = 0;
  let done = 0;
  let dayStarted = started;
  try {
    for await (const synced of syncDays(lawSource, all, today, signal)) {
      const step = ++done > again.length ? `${done - again.length}/${days.length}` : messages.again();
      say(context, `[${step}] ${synced.day}: ${outcomeText(synced, dayStarted)}`);
      if (synced.report) exit = Math.max(exit, reportFailures(context, synced.report));
      upserted += synced.report?.upserted ?? 0;
      dayStarted = performance.now();
    }
  } catch (cause) {
    throw stopped(all[done] ?? today, cause);
  }
  exit = Math.max(exit, await reconcileWithLists(context, today));
  const seconds = secondsSince(started);
  say(context, messages.summary({ days: days.length, from: mark, to: today, upserted, seconds, mark: markNow() }));
  for (const warning of overdueWarning(lawSource)) say(context, warning);
  return exit;
}

function outcomeText({ outcome, report, bytes = 0 }: SyncedDay, started: number): string {
  if (report)
    return messages.applied({ counts: countsOf(report), size: megabytes(bytes), seconds: secondsSince(started) });
  return outcome === 'empty' || outcome === 'unpublished' ? messages[outcome]() : messages.undecided();
}
