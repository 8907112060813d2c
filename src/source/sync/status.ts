// What the commands that look after the store need to know of it.
import type { StoreProblem } from '../../store/file.ts';
import { hasDriver } from '../../store/sqlite.ts';
import type { SyncState } from '../../store/types.ts';
import type { DamageReport } from '../../store/verify.ts';
import type { IndexState } from '../../store/versions/index.ts';
import type { LawSource } from '../law-source.ts';
import { noteDamaged, readRecord, updateRecord } from './record.ts';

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

export const lawCount = (lawSource: LawSource): number => lawSource.store()?.laws().size ?? 0;

export const storeCounts = (lawSource: LawSource): { laws: number; revisions: number; units: number } =>
  lawSource.store()?.counts() ?? { laws: 0, revisions: 0, units: 0 };

/** The last unbroken run of days for which the store has the law's text. */
export function storedSpan(
  lawSource: LawSource,
  lawId: string,
): { from: string; until: string; revisions: number } | undefined {
  const store = lawSource.store();
  const span = store?.law(lawId)?.synced.at(-1);
  return store && span && { from: span[0], until: span[1], revisions: store.revisionsOf(lawId).length };
}

/** Reads the whole store, and has the next sync mend the laws that are damaged. */
export function verifyStore(
  lawSource: LawSource,
  progress: (done: number, total: number) => void,
): DamageReport | undefined {
  const report = lawSource.store()?.verify(progress);
  const ids = report?.laws.map(({ id }) => id) ?? [];
  if (report && ids.length === 0 && readRecord(lawSource).damaged) updateRecord(lawSource, { damaged: undefined });
  noteDamaged(lawSource, ids);
  return report;
}

export const overdueRevisions = (lawSource: LawSource): number => lawSource.store()?.overdueRevisions() ?? 0;
