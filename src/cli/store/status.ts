import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messages, type Status } from '../../../generated/specs/cli_status.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { withCommas } from '../../law/render/reading-aid.ts';
import type { LawSource } from '../../source/law-source.ts';
import { commandOnStore } from '../../source/sync/command.ts';
import { ageOf } from '../../source/sync/freshness.ts';
import { storeProblemText } from '../../source/sync/problems.ts';
import { isSyncing, readRecord, syncFailure } from '../../source/sync/record.ts';
import {
  indexState,
  overdueRevisions,
  storeCounts,
  storeState,
  syncState,
  verifyStore,
} from '../../source/sync/status.ts';
import type { CommandContext } from '../command.ts';
import { printable } from '../show.ts';
import { progressOn } from './progress.ts';

/** Makes no request and leaves the store as it is. */
export function showStatus(
  { lawSource, stdout, stderr }: CommandContext,
  { json = false, verify = false }: { json?: boolean; verify?: boolean },
): number {
  const bar = progressOn(stderr, messages.verifyStep());
  const verified = verify ? verifyStore(lawSource, bar.update) : undefined;
  bar.stop();
  const status = { ...statusOf(lawSource), verified };
  const lines = (): string[] => [...linesOf(status, lawSource), ...troubleLines(status, lawSource)];
  stdout.write(`${json ? JSON.stringify(status) : lines().join('\n')}\n`);
  const { state, last_sync_date, staleness } = status;
  if (state !== 'ready' && state !== 'missing' && state !== 'empty')
    throw new Error(storeProblemText(state, lawSource.config));
  if (last_sync_date && !staleness) throw new Error(messages.badSyncDate({ value: last_sync_date }));
  return verified && verified.file.length + verified.laws.length > 0 ? 1 : 0;
}

function statusOf(lawSource: LawSource): Status {
  const { storePath, storePathFrom } = lawSource.config;
  const state = storeState(lawSource);
  const { laws, revisions, units } = storeCounts(lawSource);
  const { lastSyncDate, lastFullDownloadAt } = syncState(lawSource);
  const age = lastSyncDate ? ageOf(lastSyncDate, lawSource.now()) : undefined;
  return {
    version: manifest.version,
    db_path: storePath,
    db_path_from: storePathFrom?.variable ?? null,
    state,
    bytes: state === 'ready' ? statSync(storePath).size : 0,
    laws,
    revisions,
    articles: units,
    outdated_indexes: indexState(lawSource).outdated,
    last_sync_date: lastSyncDate,
    last_full_dl_at: lastFullDownloadAt,
    days_since_sync: age?.days ?? null,
    staleness: age?.staleness ?? null,
    syncing: isSyncing(lawSource),
    sync_failure: syncFailure(lawSource) ?? null,
    damaged_laws: readRecord(lawSource).damaged ?? [],
  };
}

function linesOf(status: Status, lawSource: LawSource): string[] {
  const { config } = lawSource;
  const { state, last_sync_date: mark, days_since_sync: days, staleness } = status;
  const from = config.storePathFrom;
  const lines = [
    `[status] ${manifest.name} v${manifest.version}`,
    `  DB: ${from?.variable === 'HOUKI_EGOV_DB_PATH' ? from.value : config.storePath}`,
    from ? messages.chosenBy({ variable: from.variable }) : messages.chosenByDefault(),
    ...otherDatabases(config.storePath),
  ];
  if (state === 'missing' || state === 'empty') return [...lines, `  ${storeProblemText(state, config)}`];
  if (state !== 'ready') return lines;

  lines.push(
    messages.counts({
      laws: withCommas(status.laws),
      revisions: withCommas(status.revisions),
      articles: withCommas(status.articles),
    }),
  );
  if (indexState(lawSource).isNewer) lines.push(`[WARN] ${storeProblemText('newer', config)}`);
  else if (status.outdated_indexes.length > 0)
    lines.push(messages.outdatedIndexes({ indexes: status.outdated_indexes.join(', ') }));
  const commands = {
    sync: commandOnStore(config, '--sync'),
    everything: commandOnStore(config, '--bulk-download-everything'),
  };
  if (!mark) return [...lines, messages.neverSynced(commands)];
  if (days === null || !staleness) return lines;
  lines.push(messages.sync({ mark, full: status.last_full_dl_at ?? '-', days, staleness }));
  if (staleness === 'outdated')
    lines.push(`[WARN] ${messages.outdated({ days, limit: config.syncLimitDays, ...commands })}`);
  else if (days > 0) lines.push(messages.syncHint(commands));
  return [...lines, ...overdueWarning(lawSource)];
}

function troubleLines({ syncing, sync_failure, damaged_laws, verified }: Status, lawSource: LawSource): string[] {
  const command = commandOnStore(lawSource.config, '--bulk-download-everything');
  const lines = [
    syncing && messages.syncing(),
    sync_failure && messages.syncFailed(sync_failure),
    ...(verified?.laws ?? []).map(({ id, title, revisions }) =>
      messages.damagedLaw({ law: `${id} ${title}`.trim(), parts: revisions.join('、') || messages.lawRecord() }),
    ),
    damaged_laws.length > 0 && damageWarning(lawSource, damaged_laws),
    verified?.file.length && messages.damagedFile({ detail: verified.file.join(' / '), command }),
    verified && verified.file.length + verified.laws.length === 0 && messages.sound(),
  ];
  return lines.flatMap((line) => (line ? printable(line) : []));
}

export const damageWarning = ({ config }: LawSource, lawIds: string[]): string =>
  messages.damaged({ count: lawIds.length, command: commandOnStore(config, '--sync') });

/** Revisions still flagged 未施行 after their date, which a missed diff leaves behind. */
export function overdueWarning(lawSource: LawSource): string[] {
  const count = overdueRevisions(lawSource);
  return count > 0
    ? [messages.overdue({ count, command: commandOnStore(lawSource.config, '--bulk-download-everything') })]
    : [];
}

/** A server and a terminal with different environments end up with different files. These are listed, never opened. */
function otherDatabases(storePath: string): string[] {
  const folder = dirname(storePath);
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => /^(?:laws|store).*\.db$/.test(name) && name !== basename(storePath))
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats
        ? messages.otherDatabase({ name, bytes: withCommas(stats.size), modified: stats.mtime.toLocaleString('sv-SE') })
        : [];
    });
}
