// What the commands that look after the store need to know of it.
import type { StoreProblem } from '../../store/file.ts';
import { hasDriver } from '../../store/sqlite.ts';
import type { SyncState } from '../../store/types.ts';
import type { IndexState } from '../../store/versions/index.ts';
import type { LawSource } from '../law-source.ts';

export type StoreState = StoreProblem | 'ready';

export const storeState = (lawSource: LawSource): StoreState => lawSource.storeProblem() ?? 'ready';

/** Also finds what would stop a first import, so that nothing is downloaded in vain. */
export function stateForWriting(lawSource: LawSource): StoreState {
  if (!hasDriver()) return 'no_driver';
  return indexState(lawSource).isNewer ? 'newer' : storeState(lawSource);
}

export const indexState = (lawSource: LawSource): IndexState =>
  lawSource.store()?.indexes ?? { outdated: [], isNewer: false };

export function needsRebuild(lawSource: LawSource): boolean {
  const { outdated, isNewer } = indexState(lawSource);
  return outdated.length > 0 && !isNewer;
}

export const syncState = (lawSource: LawSource): SyncState =>
  lawSource.store()?.syncState() ?? { lastSyncDate: null, lastFullDownloadAt: null, unsettled: [] };

export const storeCounts = (lawSource: LawSource): { laws: number; revisions: number; units: number } =>
  lawSource.store()?.counts() ?? { laws: 0, revisions: 0, units: 0 };

export const overdueRevisions = (lawSource: LawSource): number => lawSource.store()?.overdueRevisions() ?? 0;
