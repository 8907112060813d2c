import { DAY_MS } from '../../law/dates.ts';
import type { Config } from '../../runtime/config.ts';

export interface Age {
  days: number;
  staleness: 'fresh' | 'stale' | 'outdated';
}

/** Whole days since 00:00 UTC of the sync date. Undefined when that is no date. */
export function ageOf(lastSyncDate: string, now: Date): Age | undefined {
  const days = Math.max(0, Math.floor((now.getTime() - Date.parse(lastSyncDate)) / DAY_MS));
  if (Number.isNaN(days)) return undefined;
  return { days, staleness: days < 7 ? 'fresh' : days < 30 ? 'stale' : 'outdated' };
}

/** A command for a shell, with the variable that chose the store: a terminal may not share the server's environment. */
export function commandOnStore(
  { storePathFrom, storePath, home }: Config,
  flag: string,
  platform = process.platform,
): string {
  if (!storePathFrom) return `houki ${flag}`;
  const path = storePathFrom.variable === 'HOUKI_EGOV_DB_PATH' ? storePath : storePathFrom.value;
  // PowerShell, which doubles every kind of single quote.
  if (platform === 'win32')
    return `$env:${storePathFrom.variable}='${path.replace(/['‘’‚‛]/g, '$&$&')}'; houki ${flag}`;
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const rest = home.length > 1 && path.startsWith(`${home}/`) ? path.slice(home.length) : undefined;
  const value = rest === undefined ? quoted(path) : /["$`\\!]/.test(rest) ? `"$HOME"${quoted(rest)}` : `"$HOME${rest}"`;
  return `${storePathFrom.variable}=${value} houki ${flag}`;
}
