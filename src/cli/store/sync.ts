import { messages } from '../../../generated/specs/cli_sync.ts';
import { addDays, daysBetween, isCalendarDay } from '../../law/dates.ts';
import { commandOnStore } from '../../source/sync/freshness.ts';
import { syncState } from '../../source/sync/status.ts';
import { daysToSync, type SyncedDay, syncDays } from '../../source/sync/sync.ts';
import type { CommandContext } from '../command.ts';
import {
  checkStore,
  countsOf,
  failureText,
  megabytes,
  reportFailures,
  say,
  secondsSince,
  updateRepeals,
} from './report.ts';
import { overdueWarning } from './status.ts';

export async function sync(context: CommandContext): Promise<number> {
  const { lawSource, signal } = context;
  const { storePath, syncLimitDays: limit } = lawSource.config;
  const command = commandOnStore(lawSource.config, '--bulk-download-everything');
  checkStore(context, false);
  const { lastSyncDate: mark, unsettled } = syncState(lawSource);
  if (!mark || !isCalendarDay(mark)) throw new Error(messages.neverSynced({ command }));
  const today = lawSource.today();
  const gap = daysBetween(mark, today);
  if (gap > limit) throw new Error(messages.gapTooLong({ mark, gap, limit, command }));

  say(context, messages.start({ path: storePath }));
  const days = daysToSync(mark, today);
  if (days.length === 0) return 0;
  const again = unsettled.filter((day) => day < mark && day >= addDays(today, -limit)).sort();
  const all = [...again, ...days];
  const started = performance.now();
  let exit = 0;
  let upserted = 0;
  let done = 0;
  let dayStarted = started;
  const recorded = (): string => syncState(lawSource).lastSyncDate ?? mark;
  try {
    for await (const synced of syncDays(lawSource, all, signal)) {
      const step = ++done > again.length ? `${done - again.length}/${days.length}` : messages.again();
      say(context, `[${step}] ${synced.day}: ${outcomeText(synced, dayStarted)}`);
      if (synced.report) exit = Math.max(exit, reportFailures(context, synced.report));
      upserted += synced.report?.upserted ?? 0;
      dayStarted = performance.now();
    }
  } catch (cause) {
    throw new Error(
      messages.stopped({ day: all[done] ?? today, cause: failureText(cause, context), mark: recorded() }),
      { cause },
    );
  }
  exit = Math.max(exit, await updateRepeals(context));
  say(
    context,
    messages.summary({
      days: days.length,
      from: mark,
      to: today,
      upserted,
      seconds: secondsSince(started),
      mark: recorded(),
    }),
  );
  for (const warning of overdueWarning(lawSource)) say(context, warning);
  return exit;
}

function outcomeText({ outcome, report, bytes = 0 }: SyncedDay, started: number): string {
  if (report)
    return messages.applied({ counts: countsOf(report), size: megabytes(bytes), seconds: secondsSince(started) });
  return outcome === 'empty' || outcome === 'unpublished' ? messages[outcome]() : messages.undecided();
}
