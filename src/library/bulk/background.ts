import { daysBetween } from '../../law/dates.ts';
import type { Library } from '../library.ts';

// The first look waits for the handshake to be over.
const FIRST_LOOK_MS = 1000;
const LOOK_EVERY_MS = 3_600_000;

export function needsSync(library: Library): boolean {
  const { offline, autoSync, syncLimitDays } = library.config;
  const mark = !offline && autoSync && library.store()?.syncState().lastSyncDate;
  const behind = mark ? daysBetween(mark, library.today()) : 0;
  return behind > 1 && behind <= syncLimitDays;
}

/** Starts `sync` whenever the store is more than a day behind. The timers keep no process alive. */
export function keepSynced(library: Library, sync: () => void): void {
  const look = (): void => {
    if (needsSync(library)) sync();
  };
  setTimeout(look, FIRST_LOOK_MS).unref();
  setInterval(look, LOOK_EVERY_MS).unref();
}
