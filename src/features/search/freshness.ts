import { messages } from '../../../generated/specs/cli_status.ts';
import { errors, type SearchFreshness } from '../../../generated/specs/search_fulltext.ts';
import type { Call } from '../../runtime/call.ts';
import type { Config } from '../../runtime/config.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { ageOf, commandOnStore } from '../../source/sync/freshness.ts';
import { storeState, syncState } from '../../source/sync/status.ts';

export function describeFreshness(call: Call): SearchFreshness {
  const { lawSource, remote } = call;
  const { lastSyncDate, lastFullDownloadAt } = syncState(lawSource);
  const age = lastSyncDate ? ageOf(lastSyncDate, lawSource.now()) : undefined;
  const everything = storeCommand(call, '--bulk-download-everything');
  if (lastSyncDate && !age) {
    const failure = errors.unreadableSyncDate({ value: lastSyncDate, command: everything });
    throw new ToolError(failure, { detail: { cause: `last_sync_date=${lastSyncDate}` } });
  }
  const remedy = { sync: storeCommand(call, '--sync'), limit: lawSource.config.syncLimitDays, everything };
  return {
    last_sync_date: lastSyncDate,
    last_full_dl_at: lastFullDownloadAt,
    staleness: age?.staleness ?? null,
    days_since_sync: age?.days ?? null,
    db_path: storeState(lawSource) === 'ready' && !remote ? shownStorePath(lawSource.config) : null,
    warning: age?.staleness === 'outdated' ? messages.outdated({ days: age.days, ...remedy }) : undefined,
  };
}

/** A caller on another machine is shown no path. */
export const storeCommand = ({ lawSource: { config }, remote }: Call, flag: string): string =>
  commandOnStore(remote ? { ...config, storePathFrom: undefined } : config, flag);

export const shownStorePath = ({ storePath, home }: Config): string =>
  home.length > 1 && storePath.startsWith(`${home}/`) ? `~${storePath.slice(home.length)}` : storePath;
