import { messages } from '../../../generated/specs/cli_status.ts';
import type { Config } from '../../runtime/config.ts';
import { commandOnStore } from '../../source/sync/freshness.ts';
import type { StoreState } from '../../source/sync/status.ts';

export function storeProblemText(problem: Exclude<StoreState, 'ready'>, config: Config): string {
  if (problem === 'no_driver') return messages.noDriver({ node: process.version });
  const text = {
    missing: messages.notBuilt,
    empty: messages.notBuilt,
    foreign: messages.foreign,
    newer: messages.newer,
    unreadable: messages.unreadable,
  }[problem];
  return text({ path: config.storePath, command: commandOnStore(config, '--bulk-download-everything') });
}
