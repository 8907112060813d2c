// No zip tells of a repeal or a withdrawn revision, and the full one lacks some laws. e-Gov's lists do tell.

import type { RevisionInfo } from '../../egov/types.ts';
import { addDays, daysBetween } from '../../law/dates.ts';
import { unlessDamaged } from '../../store/damage.ts';
import { revisionOn, syncedUntil } from '../../store/history.ts';
import type { ImportReport } from '../../store/import/import.ts';
import type { Progress } from '../../store/import/rebuild.ts';
import { settle } from '../../store/import/updates.ts';
import type { StoredLaw, StoredRevision } from '../../store/types.ts';
import type { LawSource } from '../law-source.ts';
import { repealOf } from '../revision-info.ts';
import { followLists, missedCorrection, repealIn } from './lists.ts';
import { readRecord, updateRecord } from './record.ts';
import { syncState } from './status.ts';

/** The furthest day for which e-Gov is known to answer. It shows each law's last revision, or its coming repeal. */
const FAR_FUTURE = '2099-12-31';
// A law with one pending revision is asked about in turn, in case e-Gov has put another before it with no diff.
const LISTS_A_DAY = 120;
// By then every law with pending revisions has been asked about, whatever that day's diff held.
const UNSETTLED_DAYS = 14;

export interface Reconciled extends ImportReport {
  repealed: number;
}

/** Ends every sync and full download. `today` is by e-Gov's clock. */
export async function reconcile(
  lawSource: LawSource,
  today: string,
  signal: AbortSignal,
  progress?: Progress,
): Promise<Reconciled> {
  async function listOn(asof?: string): Promise<Map<string, RevisionInfo>> {
    const rows = await lawSource.egov.allLaws({ asof, omit_current_revision_info: true }, signal);
    return new Map(rows.map(({ law_info, revision_info }) => [law_info.law_id, revision_info]));
  }
  const [current, last] = [await listOn(), await listOn(FAR_FUTURE)];
  const lawIds = lawsToAskAbout(lawSource, current, last, today);
  const report = await followLists(lawSource, lawIds, {
    today,
    signal,
    progress: (done) => progress?.(done, lawIds.length),
  });
  const repealed = await settle(lawSource.config.storePath, {
    repeals: new Map([...current].map(([id, info]) => [id, repealIn([last.get(id) ?? info, info])])),
    forgetBefore: addDays(today, -UNSETTLED_DAYS),
  });
  forgetMended(lawSource);
  return { ...report, repealed };
}

export function forgetMended(lawSource: LawSource): void {
  const { damaged } = readRecord(lawSource);
  const left = damaged?.filter((id) => lawSource.store()?.findDamage(id));
  if (damaged) updateRecord(lawSource, { damaged: left?.length ? left : undefined });
}

function lawsToAskAbout(
  lawSource: LawSource,
  current: Map<string, RevisionInfo>,
  last: Map<string, RevisionInfo>,
  today: string,
): string[] {
  const store = lawSource.store();
  if (!store) return [];
  const laws = store.laws();
  const due = new Set(readRecord(lawSource).damaged);
  const waiting: StoredLaw[] = [];

  function agrees(law: StoredLaw, revisions: StoredRevision[], info: RevisionInfo | undefined, day: string): boolean {
    if (!info || repealOf(info)) return true;
    // Without `asof`, a law that is not yet in force shows its first revision.
    const held = revisionOn(revisions, day) ?? revisions.at(-1);
    return held?.id === info.law_revision_id && !missedCorrection(lawSource, law, held, info, today);
  }

  for (const law of laws.values()) {
    const revisions = unlessDamaged(() => store.revisionsOf(law.id)) ?? [];
    const pending = revisions.filter((revision) => revision.pending);
    const info = current.get(law.id);
    const isInStep =
      law.listedOn !== '' &&
      (law.repeal !== undefined || !repealIn([last.get(law.id)])) &&
      pending.every(({ enforcementDate }) => enforcementDate > today) &&
      agrees(law, revisions, info, today) &&
      agrees(law, revisions, last.get(law.id), FAR_FUTURE) &&
      (!info || repealOf(info) !== undefined || (syncedUntil(law) ?? '') >= today);
    const isLeftToRepeal = pending.length === 0 && law.repeal === undefined && info && repealOf(info);
    // Only a law's own list shows that a revision between its current and its last is gone.
    const mayHaveLostOne = pending.length > 1 && (law.listedOn ?? '') < today;
    if (info && (mayHaveLostOne || (!isInStep && !isLeftToRepeal))) due.add(law.id);
    else if (pending.length === 1 && info) waiting.push(law);
  }
  // A store of chosen laws stays one.
  if (syncState(lawSource).lastFullDownloadAt)
    for (const [id, info] of current) if (!laws.has(id) && !repealOf(info)) due.add(id);
  for (const lawId of store.damage.lawIds) due.add(lawId);

  const lastListed = waiting.reduce((day, { listedOn = '' }) => (listedOn > day ? listedOn : day), '');
  const turn = waiting
    .filter(({ listedOn = '' }) => listedOn < today)
    .sort((a, b) => (a.listedOn ?? '').localeCompare(b.listedOn ?? ''))
    .slice(0, LISTS_A_DAY * Math.max(1, daysBetween(lastListed || today, today)));
  return [...new Set([...due, ...turn.map(({ id }) => id)])];
}
