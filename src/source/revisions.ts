import type { Notice } from '../../generated/specs/common_errors.ts';
import { messages } from '../../generated/specs/sources.ts';
import type { RevisionInfo } from '../egov/types.ts';
import { startOfDay } from '../law/dates.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Call } from '../runtime/call.ts';
import { revisionOn } from '../store/history.ts';
import type { StoredRevision } from '../store/types.ts';
import { recordConfirmation } from './confirm.ts';
import type { LawSource } from './law-source.ts';
import type { LawRef } from './names/law-ref.ts';
import { confirmedOn, notStored, recordFinal } from './read-stored.ts';
import { orLawNotFound } from './source-errors.ts';
import { repealNotices, repealOf } from './status-notices.ts';

export type { RevisionInfo };

export interface History {
  law: LawRef;
  /** Newest enforcement date first; within a date, the final state first. */
  revisions: RevisionInfo[];
  /** Today's, by date. */
  inForce: RevisionInfo | undefined;
  /** False offline, where only the stored revisions are known. */
  complete: boolean;
  retrievedAt: string;
  notices: Notice[];
}

/** Asks e-Gov on every call, unless offline. */
export async function listRevisions(call: Call, ref: LawRef): Promise<History> {
  const { lawSource, signal } = call;
  if (lawSource.config.offline) return storedHistory(lawSource, ref);
  const time = lawSource.now();
  const reply = await lawSource.egov
    .revisions(ref.id, signal)
    .catch((error) => Promise.reject(orLawNotFound(error, call, ref)));
  const dateOf = (revision: RevisionInfo): string => revision.amendment_enforcement_date || '9999';
  const revisions = reply.revisions.toSorted((a, b) => Number(dateOf(a) < dateOf(b)) - Number(dateOf(a) > dateOf(b)));
  const today = lawSource.today();
  const inForce = revisions.find((revision) => dateOf(revision) <= today);

  const store = lawSource.store();
  const stored = store?.revisionsOf(ref.id) ?? [];
  for (const [index, revision] of revisions.entries()) {
    recordConfirmation(
      lawSource,
      { id: revision.law_revision_id, at: undefined },
      { law: reply.law_info, revision, time },
    );
    const isFinal = index === 0 || dateOf(revisions[index - 1] as RevisionInfo) !== dateOf(revision);
    const twin = isFinal && stored.find(({ id }) => id === revision.law_revision_id);
    if (store && twin) recordFinal(store, twin, stored);
  }

  const title = ref.title || ((inForce ?? revisions.at(-1))?.law_title ?? '');
  return {
    law: { ...ref, title, num: ref.num || reply.law_info.law_num, type: ref.type || reply.law_info.law_type },
    revisions,
    inForce,
    complete: true,
    retrievedAt: time.toISOString(),
    notices: [...ref.notices, ...repealNotices(title, inForce && repealOf(inForce), today)],
  };
}

function storedHistory(lawSource: LawSource, ref: LawRef): History {
  const store = lawSource.store();
  const law = store?.law(ref.id);
  const today = lawSource.today();
  if (!store || !law) throw notStored(lawSource, ref, { id: ref.id, at: undefined });
  const stored = store.revisionsOf(law.id);
  const held = revisionOn(stored, today);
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
    complete: false,
    retrievedAt: startOfDay(confirmedOn(law, stored[0] as StoredRevision)).toISOString(),
    notices: [
      ...ref.notices,
      ...repealNotices(law.title, law.repeal, today),
      { kind: 'history_gap', message: messages.historyIncomplete() },
    ],
  };
}
