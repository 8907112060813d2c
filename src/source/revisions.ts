import type { Notice } from '../../generated/specs/common_errors.ts';
import { messages } from '../../generated/specs/sources.ts';
import { EgovError } from '../egov/errors.ts';
import type { RevisionInfo } from '../egov/types.ts';
import { startOfDay } from '../law/dates.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Repeal } from '../law/repeal.ts';
import type { Call } from '../runtime/call.ts';
import { hasWholeHistory, isProvisional, mayLackAfter, revisionOn, syncedUntil } from '../store/history.ts';
import type { StoredRevision } from '../store/types.ts';
import { isCaughtUp, isDown, noteOutage, servesInOutage } from './caught-up.ts';
import { expiryOf, fetchList, freshList, type RevisionList } from './confirm.ts';
import type { LawSource } from './law-source.ts';
import type { LawRef } from './names/law-ref.ts';
import { confirmedOn, notStored, recordFinal } from './read-stored.ts';
import { noteRead } from './reuse.ts';
import { listedDayOf, repealOf } from './revision-info.ts';
import { orLawNotFound } from './source-errors.ts';
import { repealNotices, unconfirmedNotice } from './status-notices.ts';

export type { RevisionInfo };

export interface History {
  law: LawRef;
  /** Newest enforcement date first; within a date, the final state first. */
  revisions: RevisionInfo[];
  /** Today's, by date. */
  inForce: RevisionInfo | undefined;
  /** Past or to come. The store has no revision for it. */
  repeal: Repeal | undefined;
  /** False where the store has answered, and only its revisions are known. */
  complete: boolean;
  retrievedAt: string;
  notices: Notice[];
}

/** Whether the store's list of a law's revisions may lack one that took effect after `day`. */
export function storeMayLackAfter(lawSource: LawSource, lawId: string, day: string): boolean {
  const store = lawSource.store();
  const law = store?.law(lawId);
  return !!store && !!law && mayLackAfter(law, store.revisionsOf(lawId), day);
}

/**
 * From e-Gov, or from what it said in the last hour. The store answers offline; in an outage and for many laws it does
 * so only if it has every revision that took effect after `since`.
 */
export async function listRevisions(call: Call, ref: LawRef, since?: string): Promise<History> {
  const { lawSource } = call;
  if (lawSource.config.offline) return offlineHistory(lawSource, ref);
  const known = freshList(lawSource, ref.id);
  if (known) {
    noteRead(call, expiryOf(known.time));
    return historyFrom(lawSource, ref, known);
  }
  const canServe = servesInOutage(lawSource, ref.id) && !(since && storeMayLackAfter(lawSource, ref.id, since));
  const stored = canServe ? storedHistory(lawSource, ref) : undefined;
  // The store has no revision for a repeal that is to come, and cannot fix a provisional day.
  const isSure = stored?.notices.every(({ kind }) => kind !== 'provisional_date' && kind !== 'pending_change');
  if (stored && isSure && call.hasManyLaws && isCaughtUp(lawSource, ref.id)) return stored;
  noteRead(call, 0);
  if (stored && isDown(lawSource)) return stored;
  try {
    return historyFrom(lawSource, ref, await fetchList(call, ref.id));
  } catch (error) {
    if (!stored || !(error instanceof EgovError && error.isOutage)) throw orLawNotFound(error, call, ref);
    noteOutage(call, error);
    return stored;
  }
}

/** Asks e-Gov on every call, unless offline. */
export async function askRevisions(call: Call, ref: LawRef): Promise<History> {
  if (call.lawSource.config.offline) return offlineHistory(call.lawSource, ref);
  const list = await fetchList(call, ref.id).catch((error) => Promise.reject(orLawNotFound(error, call, ref)));
  return historyFrom(call.lawSource, ref, list);
}

function historyFrom(lawSource: LawSource, ref: LawRef, { law, revisions, time }: RevisionList): History {
  const today = lawSource.today();
  const inForce = revisions.find((revision) => listedDayOf(revision) <= today);

  const store = lawSource.store();
  const stored = store?.revisionsOf(ref.id) ?? [];
  for (const [index, revision] of revisions.entries()) {
    const isFinal = index === 0 || listedDayOf(revisions[index - 1] as RevisionInfo) !== listedDayOf(revision);
    const twin = isFinal && stored.find(({ id }) => id === revision.law_revision_id);
    if (store && twin) recordFinal(store, twin, stored);
  }

  const title = ref.title || ((inForce ?? revisions.at(-1))?.law_title ?? '');
  return {
    law: { ...ref, title, num: ref.num || law.law_num, type: ref.type || law.law_type },
    revisions,
    inForce,
    repeal: revisions
      .slice(0, inForce && revisions.indexOf(inForce) + 1)
      .map(repealOf)
      .find(Boolean),
    complete: true,
    retrievedAt: time.toISOString(),
    notices: [...ref.notices, ...repealNotices(title, inForce && repealOf(inForce), today)],
  };
}

function offlineHistory(lawSource: LawSource, ref: LawRef): History {
  const history = storedHistory(lawSource, ref);
  const law = lawSource.store()?.law(ref.id);
  if (law && hasWholeHistory(law)) return history;
  return { ...history, notices: [...history.notices, { kind: 'history_gap', message: messages.historyIncomplete() }] };
}

function storedHistory(lawSource: LawSource, ref: LawRef): History {
  const store = lawSource.store();
  const law = store?.law(ref.id);
  const today = lawSource.today();
  if (!store || !law) throw notStored(lawSource, ref, { id: ref.id, at: undefined });
  const stored = store.revisionsOf(law.id);
  const held = revisionOn(stored, today);
  const passed = stored.filter((revision) => isProvisional(revision) && revision.enforcementDate <= today);
  const repealDate = law.repeal?.date ?? '';
  const statusOf = (revision: StoredRevision): string =>
    revision === held ? 'CurrentEnforced' : revision.enforcementDate > today ? 'UnEnforced' : 'PreviousEnforced';
  const revisions = stored.map((revision) => ({
    law_revision_id: revision.id,
    law_title: revision.title,
    amendment_promulgate_date: revision.amendPromulgated || null,
    amendment_enforcement_date: revision.enforcementDate,
    amendment_enforcement_comment: revision.note || null,
    amendment_law_num: revision.amendLawNum || null,
    amendment_law_title: revision.amendLawTitle || null,
    amendment_law_id: parseRevisionId(revision.id)?.amendingLawId ?? null,
    current_revision_status: statusOf(revision),
  }));
  return {
    law: { ...ref, title: held?.title ?? law.title, num: law.num, type: law.type },
    revisions,
    inForce: revisions.find(({ law_revision_id }) => law_revision_id === held?.id),
    repeal: law.repeal,
    complete: false,
    retrievedAt: startOfDay(confirmedOn(law, stored[0] as StoredRevision)).toISOString(),
    notices: [
      ...ref.notices,
      ...repealNotices(law.title, law.repeal, today),
      ...passed.map(({ enforcementDate: date }) => ({
        kind: 'provisional_date' as const,
        message: messages.provisionalPassed({ title: law.title, date }),
      })),
      ...(repealDate > today
        ? [{ kind: 'pending_change' as const, message: messages.repealComing({ title: law.title, date: repealDate }) }]
        : []),
      unconfirmedNotice(syncedUntil(law)),
    ],
  };
}
