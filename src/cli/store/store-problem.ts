import { messages } from '../../../generated/specs/cli_status.ts';
import type { Config } from '../../runtime/config.ts';
import type { LawSource } from '../../source/law-source.ts';
import { commandOnStore } from '../../source/sync/freshness.ts';

export type StoreProblem = NonNullable<ReturnType<LawSource['storeProblem']>>;

export function storeProblemText(problem: StoreProblem, config: Config): string {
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
