// What the processes on one store tell each other about looking after it. It lies beside the store, since a full
// disk or a first download leaves no store to write it in.
import { accessSync, constants, existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { threadId } from 'node:worker_threads';
import { messages } from '../../../generated/specs/cli_sync.ts';
import { isLocked } from '../../store/lock.ts';
import type { LawSource } from '../law-source.ts';

export type Step = 'download' | 'import' | 'diffs' | 'lists' | 'rebuild';

/** Times are ISO 8601, by this machine's clock. */
export interface SyncRecord {
  /** Set while a sync runs, and left behind by one that was killed. */
  startedAt?: string;
  progress?: { step: Step; done: number; total: number };
  /** Of the last sync that ran to its end, with the mark that it left. */
  success?: { at: string; mark: string | null };
  /** `count` is how many have failed in a row. */
  failure?: { at: string; cause: string; count: number };
  /** The user has asked for a full download, and it has not been imported yet. */
  isBuildWanted?: boolean;
  /** The user has asked for a sync, and none has finished since. */
  isSyncWanted?: boolean;
  /** e-Gov's time at the start of a full download that is on disk, whole. */
  downloadedAt?: string;
  /** Ids of laws in which damage was found, and not yet mended. */
  damaged?: string[];
}

const pathOf = ({ config }: LawSource): string => `${config.storePath}.sync.json`;

export function readRecord(lawSource: LawSource): SyncRecord {
  const path = pathOf(lawSource);
  try {
    return statSync(path, { throwIfNoEntry: false }) ? { ...JSON.parse(readFileSync(path, 'utf8')) } : {};
  } catch {
    return {};
  }
}

/** Undefined removes a field. False when the folder cannot be written. */
export function updateRecord(lawSource: LawSource, changes: SyncRecord): boolean {
  const draft = `${pathOf(lawSource)}.${process.pid}-${threadId}`;
  try {
    writeFileSync(draft, JSON.stringify({ ...readRecord(lawSource), ...changes }));
    renameSync(draft, pathOf(lawSource));
    return true;
  } catch {
    return false;
  }
}

/** Has the next sync mend these laws. */
export function noteDamaged(lawSource: LawSource, lawIds: string[]): void {
  const { damaged = [] } = readRecord(lawSource);
  const all = [...new Set([...damaged, ...lawIds])];
  // Without a success on record for today, a server syncs at its next check.
  if (all.length > damaged.length) updateRecord(lawSource, { damaged: all, success: undefined });
}

/** Whether any process is downloading into the store or syncing it. */
export const isSyncing = ({ config }: LawSource): boolean => isLocked(config.storePath);

/** Why the last sync, by any process, did not finish. */
export function syncFailure(lawSource: LawSource): { at: string; cause: string } | undefined {
  const { failure, startedAt } = readRecord(lawSource);
  if (startedAt && !isSyncing(lawSource)) return { at: startedAt, cause: messages.interrupted() };
  const { autoSync, offline } = lawSource.config;
  // No failure can be recorded beside a read-only store.
  if (autoSync && !offline && isReadOnly(lawSource))
    return { at: lawSource.now().toISOString(), cause: messages.readOnly() };
  return failure && { at: failure.at, cause: failure.cause };
}

export function isReadOnly({ config: { storePath } }: LawSource): boolean {
  try {
    if (existsSync(storePath)) for (const path of [storePath, dirname(storePath)]) accessSync(path, constants.W_OK);
    return false;
  } catch {
    return true;
  }
}
