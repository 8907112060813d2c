import { daysBetween } from '../../law/dates.ts';
import type { LawSource } from '../law-source.ts';

// The first look waits for the handshake to be over.
const FIRST_LOOK_MS = 1000;
const LOOK_EVERY_MS = 3_600_000;

export function needsSync(lawSource: LawSource): boolean {
  const { offline, autoSync, syncLimitDays } = lawSource.config;
  const mark = !offline && autoSync && lawSource.store()?.syncState().lastSyncDate;
  const behind = mark ? daysBetween(mark, lawSource.today()) : 0;
  return behind > 1 && behind <= syncLimitDays;
}

/** Starts `sync` whenever the store is more than a day behind. The timers keep no process alive. */
export function keepSynced(lawSource: LawSource, sync: () => void): void {
  const look = (): void => {
    if (needsSync(lawSource)) sync();
  };
  setTimeout(look, FIRST_LOOK_MS).unref();
  setInterval(look, LOOK_EVERY_MS).unref();
}
