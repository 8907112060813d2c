// A user's wish, made through a tool, that the store be built or brought up to date.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { messages } from '../../../generated/specs/cli_bulk_download.ts';
import { errors as common } from '../../../generated/specs/common_errors.ts';
import { errors, messages as own } from '../../../generated/specs/manage_store.ts';
import { daysBetween } from '../../law/dates.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import type { LawSource } from '../law-source.ts';
import { isUnderWay, startUpkeep } from './background.ts';
import { storeProblemText } from './problems.ts';
import { isReadOnly, updateRecord } from './record.ts';
import { freeMegabytes, NEEDED_MEGABYTES } from './room.ts';
import { type StoreState, stateForWriting, syncState } from './status.ts';

export function writingProblem(lawSource: LawSource): Exclude<StoreState, 'ready'> | undefined {
  const state = stateForWriting(lawSource);
  return state === 'ready' || state === 'missing' || state === 'empty' ? undefined : state;
}

export function needsFullDownload(lawSource: LawSource): boolean {
  const mark = syncState(lawSource).lastSyncDate;
  return !(mark && daysBetween(mark, lawSource.today()) <= lawSource.config.syncLimitDays);
}

/** The wish is on record before the work starts, so that the next server takes it up if this one is stopped. */
export function requestBuild(lawSource: LawSource): void {
  const { config } = lawSource;
  if (config.offline) throw new ToolError(common.offline());
  const problem = writingProblem(lawSource);
  if (problem)
    throw argumentError('action', errors.cannotWrite({ cause: storeProblemText(problem, config, own.buildCall()) }));
  if (isUnderWay(lawSource)) return;
  const isFull = needsFullDownload(lawSource);
  const free = freeMegabytes(lawSource);
  if (isFull && free < NEEDED_MEGABYTES)
    throw argumentError('action', errors.noRoom({ free, needed: NEEDED_MEGABYTES }));

  const wish = isFull ? { isBuildWanted: true } : { isSyncWanted: true };
  if (
    isReadOnly(lawSource) ||
    !hasFolder(config.storePath) ||
    !updateRecord(lawSource, { ...wish, failure: undefined, progress: undefined })
  )
    throw argumentError('action', errors.cannotWrite({ cause: messages.diskFailed({ detail: config.storePath }) }));
  startUpkeep(lawSource);
}

function hasFolder(path: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return true;
  } catch {
    return false;
  }
}
