// One sync at a time across all processes on a store, with its outcome on record.
import { setTimeout as sleep } from 'node:timers/promises';
import { asRefusal } from '../../store/import/writer.ts';
import { tryLock } from '../../store/lock.ts';
import type { LawSource } from '../law-source.ts';
import { publicFailureText } from './problems.ts';
import { readRecord, updateRecord } from './record.ts';
import { syncState } from './status.ts';

const POLL_MS = 500;

/** Gives the function that frees the lock, or undefined while another holds it. */
export function takeLock({ config }: LawSource): (() => void) | undefined {
  try {
    return tryLock(config.storePath);
  } catch (error) {
    throw asRefusal(error);
  }
}

/** Runs `work` once any other sync has ended. */
export async function inTurn<T>(lawSource: LawSource, onWait: () => void, work: () => Promise<T>): Promise<T> {
  let unlock = takeLock(lawSource);
  if (!unlock) onWait();
  for (; !unlock; unlock = takeLock(lawSource)) await sleep(POLL_MS);
  return work().finally(unlock);
}

/** For the holder of the lock. */
export async function recorded<T>(lawSource: LawSource, sync: () => Promise<T>): Promise<T> {
  const now = (): string => lawSource.now().toISOString();
  const ended = { startedAt: undefined, progress: undefined };
  updateRecord(lawSource, { ...ended, startedAt: now() });
  try {
    const result = await sync();
    const success = { at: now(), mark: syncState(lawSource).lastSyncDate };
    updateRecord(lawSource, { ...ended, success, failure: undefined, isSyncWanted: undefined });
    return result;
  } catch (error) {
    const count = (readRecord(lawSource).failure?.count ?? 0) + 1;
    const cause = publicFailureText((error as Error).cause ?? error, lawSource.config);
    updateRecord(lawSource, { ...ended, failure: { at: now(), cause, count } });
    throw error;
  }
}
