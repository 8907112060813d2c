import { messages } from '../../../generated/specs/cli_status.ts';
import { errors, type SearchFreshness } from '../../../generated/specs/search_fulltext.ts';
import type { Call } from '../../runtime/call.ts';
import type { Config } from '../../runtime/config.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { ageOf } from '../../source/sync/freshness.ts';
import { storeState, syncState } from '../../source/sync/status.ts';
import { storeRemedy } from '../../source/sync/store-hint.ts';

export function describeFreshness(call: Call): SearchFreshness {
  const { lawSource, remote } = call;
  const { lastSyncDate, lastFullDownloadAt } = syncState(lawSource);
  const age = lastSyncDate ? ageOf(lastSyncDate, lawSource.now()) : undefined;
  const everything = storeRemedy(call, '--bulk-download-everything');
  if (lastSyncDate && !age) {
    const failure = errors.unreadableSyncDate({ value: lastSyncDate, command: everything });
    throw new ToolError(failure, { detail: { cause: `last_sync_date=${lastSyncDate}` } });
  }
  const remedy = { sync: storeRemedy(call, '--sync'), limit: lawSource.config.syncLimitDays, everything };
  return {
    last_sync_date: lastSyncDate,
    last_full_dl_at: lastFullDownloadAt,
    staleness: age?.staleness ?? null,
    days_since_sync: age?.days ?? null,
    db_path: storeState(lawSource) === 'ready' && !remote ? shownStorePath(lawSource.config) : null,
    warning: age?.staleness === 'outdated' ? messages.outdated({ days: age.days, ...remedy }) : undefined,
  };
}

export const shownStorePath = ({ storePath, home }: Config): string =>
  home.length > 1 && storePath.startsWith(`${home}/`) ? `~${storePath.slice(home.length)}` : storePath;
