import { messages } from '../../../generated/specs/cli_rebuild.ts';
import { failureText } from '../../source/sync/problems.ts';
import { readRecord } from '../../source/sync/record.ts';
import { indexState, needsRebuild } from '../../source/sync/status.ts';
import { rebuildOutdated } from '../../source/sync/updating.ts';
import type { CommandContext } from '../command.ts';
import { progressOn } from './progress.ts';
import { checkStore, say, secondsSince } from './report.ts';
import { damageWarning } from './status.ts';

export async function rebuildCommand(context: CommandContext): Promise<number> {
  checkStore(context, false);
  if (needsRebuild(context.lawSource)) return (await rebuild(context)) ? 0 : 1;
  say(context, messages.current());
  return 0;
}

/** Reports a failure and gives false: the store's texts can still be read. */
export async function rebuild(context: CommandContext): Promise<boolean> {
  const started = performance.now();
  const progress = progressOn(context.stderr, messages.step());
  say(context, messages.start({ indexes: indexState(context.lawSource).outdated.join(', ') }));
  try {
    await rebuildOutdated(context.lawSource, progress.update).finally(progress.stop);
    say(context, messages.done({ seconds: secondsSince(started) }));
    const { damaged } = readRecord(context.lawSource);
    if (damaged) say(context, damageWarning(context.lawSource, damaged));
    return true;
  } catch (error) {
    say(context, `[WARN] ${messages.failed({ cause: failureText(error, context.lawSource.config) })}`);
    return false;
  }
}
