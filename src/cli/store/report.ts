// What the commands that write the store say.

import { messages } from '../../../generated/specs/cli_bulk_download.ts';
import { withCommas } from '../../law/render/reading-aid.ts';
import { commandOnStore } from '../../source/sync/command.ts';
import { inTurn } from '../../source/sync/exclusive.ts';
import { failureText, storeProblemText } from '../../source/sync/problems.ts';
import { reconcile } from '../../source/sync/reconcile.ts';
import { stateForWriting } from '../../source/sync/status.ts';
import { type ImportReport, WriteRefused } from '../../source/sync/updating.ts';
import type { CommandContext } from '../command.ts';
import { printable } from '../show.ts';
import { progressOn } from './progress.ts';

export const say = ({ stderr }: CommandContext, line: string): unknown => stderr.write(`${printable(line)}\n`);

export const secondsSince = (started: number): string => ((performance.now() - started) / 1000).toFixed(1);

export const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);

/** Refuses before any request unless the store may be written. Only a full download or an import creates one. */
export function checkStore({ lawSource }: CommandContext, mayCreate: boolean): void {
  const state = stateForWriting(lawSource);
  if (state !== 'ready' && !(mayCreate && (state === 'missing' || state === 'empty')))
    throw new Error(storeProblemText(state, lawSource.config));
}

export function countsOf({ upserted, unchanged, promoted, dropped, failed }: ImportReport): string {
  const counts = {
    upsert: upserted,
    unchanged,
    failed: failed.length,
    [messages.promoted()]: promoted,
    [messages.dropped()]: dropped,
  };
  return Object.entries(counts)
    .flatMap(([name, count]) => (count > 0 || name === 'upsert' ? `${name}: ${withCommas(count)}` : []))
    .join(', ');
}

/** Names each law that was skipped, and gives the exit code. */
export function reportFailures(context: CommandContext, { failed }: ImportReport): number {
  const causes = new Map([
    ['missing', messages.xmlMissing()],
    ['too_large', messages.xmlTooLarge()],
    ['absent', messages.textAbsent()],
    ['row', messages.badRow()],
  ]);
  for (const { id, title, cause } of failed)
    say(context, messages.skipped({ law: `${id} ${title}`.trim(), cause: causes.get(cause) ?? cause }));
  return failed.length > 0 ? 1 : 0;
}

/** Runs `work` as the store's one sync. */
export const afterOthers = (context: CommandContext, work: () => Promise<number>): Promise<number> =>
  inTurn(context.lawSource, () => say(context, messages.waiting()), work).catch((error) =>
    Promise.reject(error instanceof WriteRefused ? new Error(failureText(error, context.lawSource.config)) : error),
  );

/** Gives the exit code. */
export async function reconcileWithLists(context: CommandContext, today: string): Promise<number> {
  const { lawSource, signal } = context;
  const bar = progressOn(context.stderr, messages.listsStep());
  try {
    const report = await reconcile(lawSource, today, signal, bar.update).finally(bar.stop);
    if (report.upserted + report.dropped + report.promoted > 0)
      say(context, messages.reconciled({ counts: countsOf(report) }));
    if (report.repealed > 0) say(context, messages.repealsMarked({ count: report.repealed }));
    return reportFailures(context, report);
  } catch (cause) {
    const command = commandOnStore(lawSource.config, '--sync');
    throw new Error(messages.notReconciled({ cause: failureText(cause, lawSource.config), command }), { cause });
  }
}
