// What the commands that write the store say.
import { messages } from '../../../generated/specs/cli_bulk_download.ts';
import { withCommas } from '../../law/render/reading-aid.ts';
import { asToolError } from '../../source/source-errors.ts';
import { commandOnStore } from '../../source/sync/freshness.ts';
import { stateForWriting } from '../../source/sync/status.ts';
import { fetchRepeals, type ImportReport, WriteRefused } from '../../source/sync/updating.ts';
import type { CommandContext } from '../command.ts';
import { printable } from '../show.ts';
import { storeProblemText } from './store-problem.ts';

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
    ['row', messages.badRow()],
  ]);
  for (const { id, title, cause } of failed)
    say(context, messages.skipped({ law: `${id} ${title}`.trim(), cause: causes.get(cause) ?? cause }));
  return failed.length > 0 ? 1 : 0;
}

export async function updateRepeals(context: CommandContext): Promise<number> {
  try {
    const count = await fetchRepeals(context.lawSource, context.signal);
    if (count > 0) say(context, messages.repealsMarked({ count }));
    return 0;
  } catch (error) {
    say(
      context,
      messages.repealsUnknown({
        cause: failureText(error, context),
        command: commandOnStore(context.lawSource.config, '--sync'),
      }),
    );
    return 1;
  }
}

export function failureText(error: unknown, { lawSource }: CommandContext): string {
  if (!(error instanceof WriteRefused)) return (asToolError(error) ?? (error as Error)).message;
  const detail = error.message;
  switch (error.problem) {
    case 'busy':
      return messages.busy();
    case 'disk':
      return messages.diskFailed({ detail });
    case 'rebuild':
      return messages.rebuildFailed({ detail });
    case 'zip':
      return messages.badZip({ detail });
    case 'listing':
      return messages.badListing({ detail });
    case 'too_large':
      return messages.zipTooLarge({ detail });
    default:
      return storeProblemText(error.problem, lawSource.config);
  }
}
