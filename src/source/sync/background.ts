import { daysBetween, HOUR_MS } from '../../law/dates.ts';
import type { LawSource } from '../law-source.ts';
import { needsRebuild, syncState } from './status.ts';

// The first check waits for the handshake to be over.
const FIRST_CHECK_MS = 1000;

export function needsSync(lawSource: LawSource): boolean {
  const { offline, autoSync, syncLimitDays } = lawSource.config;
  const mark = !offline && autoSync && syncState(lawSource).lastSyncDate;
  const behind = mark ? daysBetween(mark, lawSource.today()) : 0;
  return behind > 1 && behind <= syncLimitDays;
}

/** Every hour, rebuilds outdated indexes and syncs a store that is over a day behind. Keeps no process alive. */
export function keepUpToDate(lawSource: LawSource, jobs: { rebuild(): Promise<void>; sync(): Promise<void> }): void {
  async function check(): Promise<void> {
    if (needsRebuild(lawSource)) await jobs.rebuild();
    if (needsSync(lawSource)) await jobs.sync();
  }
  const start = (): unknown => check().catch(console.error);
  setTimeout(start, FIRST_CHECK_MS).unref();
  setInterval(start, HOUR_MS).unref();
}
