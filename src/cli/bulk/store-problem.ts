import { messages } from '../../../generated/specs/cli_status.ts';
import { commandOnStore } from '../../library/bulk/freshness.ts';
import type { Config } from '../../library/config.ts';
import type { Library } from '../../library/library.ts';

export type StoreProblem = NonNullable<ReturnType<Library['storeProblem']>>;

export function storeProblemText(problem: StoreProblem, config: Config): string {
  const text = {
    missing: messages.notBuilt,
    empty: messages.notBuilt,
    foreign: messages.foreign,
    newer: messages.newer,
    unreadable: messages.unreadable,
  }[problem];
  return text({ path: config.storePath, command: commandOnStore(config, '--bulk-download-everything') });
}
