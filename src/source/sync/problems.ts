// Why a store cannot be used or written, in words.

import { basename } from 'node:path';
import { messages as writing } from '../../../generated/specs/cli_bulk_download.ts';
import { messages } from '../../../generated/specs/cli_status.ts';
import type { Config } from '../../runtime/config.ts';
import { WriteRefused } from '../../store/import/errors.ts';
import { asToolError } from '../source-errors.ts';
import { commandOnStore } from './command.ts';
import type { StoreState } from './status.ts';

/** `command` is what builds the store anew. */
export function storeProblemText(
  problem: Exclude<StoreState, 'ready'>,
  config: Config,
  command = commandOnStore(config, '--bulk-download-everything'),
): string {
  if (problem === 'no_driver') return messages.noDriver({ node: process.version });
  const text = {
    missing: messages.notBuilt,
    empty: messages.notBuilt,
    foreign: messages.foreign,
    newer: messages.newer,
    unreadable: messages.unreadable,
  }[problem];
  return text({ path: config.storePath, command });
}

export function failureText(error: unknown, config: Config): string {
  if (!(error instanceof WriteRefused)) return (asToolError(error) ?? (error as Error)).message;
  const detail = error.message;
  switch (error.problem) {
    case 'busy':
      return writing.busy();
    case 'disk':
      return writing.diskFailed({ detail });
    case 'rebuild':
      return writing.rebuildFailed({ detail });
    case 'zip':
      return writing.badZip({ detail });
    case 'listing':
      return writing.badListing({ detail });
    case 'too_large':
      return writing.zipTooLarge({ detail });
    default:
      return storeProblemText(error.problem, config);
  }
}

/** As `failureText` but without local paths, since callers over HTTP are shown it too. */
export function publicFailureText(error: unknown, config: Config): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall) return writing.diskFailed({ detail: code ?? syscall });
  return failureText(error, { ...config, storePath: basename(config.storePath), storePathFrom: undefined });
}
