// Gives the store the revisions in e-Gov's list for a law, through the API.

import { EgovError } from '../../egov/errors.ts';
import type { LawInfo, RevisionInfo } from '../../egov/types.ts';
import { dayInJapan } from '../../law/dates.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { isProvisionalDay } from '../../law/provisional.ts';
import { isRepealedOn, type Repeal } from '../../law/repeal.ts';
import { unlessDamaged } from '../../store/damage.ts';
import { emptyReport, type ImportReport } from '../../store/import/import.ts';
import type { Listed } from '../../store/import/listing.ts';
import { applyLists, type ListedRevisions } from '../../store/import/reconcile.ts';
import type { StoredLaw, StoredRevision } from '../../store/types.ts';
import { checkTree } from '../fetched.ts';
import type { LawSource } from '../law-source.ts';
import { confirmedOn } from '../read-stored.ts';
import { repealOf } from '../revision-info.ts';
import { syncState } from './status.ts';

// A commit costs a second or two on the whole statute book, and a run that is killed loses what came since the last.
const BATCH = { requests: 40, bytes: 40e6 };

export interface ListOptions {
  /** By e-Gov's clock. */
  today: string;
  signal: AbortSignal;
  /** Past revisions too, and not only the current and future ones. */
  withHistory?: boolean;
  /** In laws, and in the texts of the law at hand. */
  progress?(laws: number, texts: number, textsInAll: number): void;
}

/** One request at a time, so that a server's calls need not wait. What was fetched before a failure is kept. */
export async function followLists(lawSource: LawSource, lawIds: string[], options: ListOptions): Promise<ImportReport> {
  const { egov, config } = lawSource;
  const { today, signal, withHistory = false, progress } = options;
  const report = emptyReport();
  let batch: ListedRevisions[] = [];
  let held = { requests: 0, bytes: 0 };

  async function commit(): Promise<void> {
    const laws = batch;
    batch = [];
    held = { requests: 0, bytes: 0 };
    if (laws.length === 0) return;
    const { failed, ...counts } = await applyLists(config.storePath, laws, today);
    report.failed.push(...failed);
    for (const name of ['upserted', 'promoted', 'dropped'] as const) report[name] += counts[name];
  }

  async function follow(lawId: string, done: number): Promise<void> {
    const list = await egov.revisions(lawId, signal).catch(unlessAbsent);
    const infos = new Map(list?.revisions.map((info) => [info.law_revision_id, info]));
    const rows = list ? rowsOf(list.law_info, list.revisions, today) : [];
    const inForce = rows.find(({ enforcementDate }) => enforcementDate <= today);
    const repeal = repealIn(list?.revisions ?? []);
    if (rows.length === 0) return;
    const isStanding = (row: Listed): boolean =>
      row.enforcementDate > today || (row === inForce && !isRepealedOn(repeal, today));
    const lacks = lacksText(lawSource, lawId, today);
    const wanted = rows.filter((row) => lacks(infos.get(row.id) as RevisionInfo, withHistory || isStanding(row)));

    const next = (): ListedRevisions => {
      batch.push({ lawId, rows, repeal, texts: new Map() });
      return batch.at(-1) as ListedRevisions;
    };
    let part = next();
    const absent: Listed[] = [];
    for (const [at, row] of wanted.entries()) {
      progress?.(done, at, wanted.length);
      if (held.requests++ >= BATCH.requests || held.bytes >= BATCH.bytes) {
        await commit();
        part = next();
      }
      const text = await egov.lawData(row.id, {}, signal).catch(unlessAbsent);
      if (text?.value.revision_info.law_revision_id === row.id) {
        checkTree(text.value.law_full_text, 1);
        part.texts.set(row.id, text.value.law_full_text);
        held.bytes += text.size;
      } else absent.push(row);
    }
    for (const { id, title } of absent) report.failed.push({ id, title, cause: 'absent' });
    part.lacksFrom = absent.findLast(isStanding)?.enforcementDate;
    const since = withHistory && rows.findLast((row) => row.enforcementDate > (absent[0]?.enforcementDate ?? ''));
    if (!part.lacksFrom) part.wholeFrom = since && since.enforcementDate < today ? since.enforcementDate : today;
    progress?.(done + 1, wanted.length, wanted.length);
  }

  try {
    for (const [done, lawId] of lawIds.entries()) {
      await follow(lawId, done);
      if (++held.requests >= BATCH.requests) await commit();
    }
  } finally {
    await commit();
  }
  return report;
}

/** A law's repeal, past or to come, if any of these revisions is one. */
export const repealIn = (revisions: (RevisionInfo | undefined)[]): Repeal | undefined =>
  revisions.map((info) => info && repealOf(info)).find(Boolean);

function unlessAbsent(error: unknown): undefined {
  if (error instanceof EgovError && error.failure.kind !== 'html' && error.failure.status === 404) return undefined;
  throw error;
}

/** Whether to fetch a revision: one that is stored when it is damaged or corrected, and any other if `isWanted`. */
function lacksText(lawSource: LawSource, lawId: string, today: string) {
  const store = lawSource.store();
  const damage = store?.findDamage(lawId);
  const law = unlessDamaged(() => store?.law(lawId));
  const stored = unlessDamaged(() => store?.revisionsOf(lawId));
  return (info: RevisionInfo, isWanted: boolean): boolean => {
    const isThis = ({ id }: StoredRevision): boolean => id === info.law_revision_id;
    if (damage?.texts.some(isThis)) return true;
    const held = stored?.find(isThis);
    return law && held
      ? missedCorrection(lawSource, law, held, info, today)
      : isWanted || Boolean(damage && law?.hasHistory);
  };
}

/** Whether e-Gov changed a text on a day whose diff the store has not had, and will not get from the next sync. */
export function missedCorrection(
  lawSource: LawSource,
  law: StoredLaw,
  stored: StoredRevision,
  { updated }: RevisionInfo,
  today: string,
): boolean {
  const time = Date.parse(updated ?? '');
  if (Number.isNaN(time)) return false;
  const day = dayInJapan(new Date(time));
  const isMissed = day >= confirmedOn(law, stored) || syncState(lawSource).unsettled.includes(day);
  return isMissed && stored.obtainedOn <= day && day < today;
}

/** As the bulk CSV would have them, newest first. */
function rowsOf(law: LawInfo, revisions: RevisionInfo[], today: string): Listed[] {
  const rows = revisions.flatMap((info): Listed[] => {
    const { lawId, enforcementDate = '' } = parseRevisionId(info.law_revision_id) ?? {};
    if (lawId !== law.law_id) return [];
    const note = info.amendment_enforcement_comment ?? '';
    const isLate = info.current_revision_status === 'UnEnforced' && isProvisionalDay(enforcementDate, note);
    const row = {
      id: info.law_revision_id,
      lawId,
      enforcementDate,
      kind: '',
      title: info.law_title,
      kana: info.law_title_kana ?? '',
      formerTitles: [],
      promulgated: law.promulgation_date || undefined,
      amendLawTitle: info.amendment_law_title ?? '',
      amendLawNum: info.amendment_law_num ?? '',
      amendPromulgated: (info.amendment_law_num && info.amendment_promulgate_date) || '',
      note,
      pending: enforcementDate > today || isLate,
    };
    return [row];
  });
  return rows.sort((a, b) => b.enforcementDate.localeCompare(a.enforcementDate));
}
