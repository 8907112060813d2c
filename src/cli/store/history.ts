import { messages } from '../../../generated/specs/cli_history.ts';
import { ownCall } from '../../runtime/call.ts';
import { resolveLaw } from '../../source/names/resolve.ts';
import { orFailure } from '../../source/or-failure.ts';
import { followLists } from '../../source/sync/lists.ts';
import { failureText } from '../../source/sync/problems.ts';
import { storedSpan } from '../../source/sync/status.ts';
import { egovToday } from '../../source/sync/sync.ts';
import type { CommandContext } from '../command.ts';
import { progressOn } from './progress.ts';
import { afterOthers, checkStore, reportFailures, say } from './report.ts';

export function fetchHistories(context: CommandContext, names: string[]): Promise<number> {
  checkStore(context, false);
  return afterOthers(context, async () => {
    let exit = 0;
    try {
      const today = await egovToday(context.lawSource, context.signal);
      for (const name of new Set(names)) exit = Math.max(exit, await fetchHistory(context, name, today));
    } catch (cause) {
      throw new Error(messages.stopped({ cause: failureText(cause, context.lawSource.config) }), { cause });
    }
    return exit;
  });
}

async function fetchHistory(context: CommandContext, name: string, today: string): Promise<number> {
  const { lawSource, signal } = context;
  const call = ownCall(context, '', {});
  const law = await orFailure(call, () => resolveLaw(call, name));
  if (law instanceof Error) {
    say(context, messages.notResolved({ name, cause: law.message }));
    return 1;
  }
  for (const { message } of law.notices) say(context, message);
  const title = law.title || name;
  const bar = progressOn(context.stderr, title);
  const report = await followLists(lawSource, [law.id], {
    today,
    signal,
    withHistory: true,
    progress: (_, done, total) => total > 0 && bar.update(done, total),
  }).finally(bar.stop);
  const span = storedSpan(lawSource, law.id);
  say(
    context,
    span?.until === today
      ? messages.done({ title, fetched: report.upserted, revisions: span.revisions, from: span.from })
      : messages.incomplete({ title }),
  );
  return Math.max(reportFailures(context, report), Number(span?.until !== today));
}
