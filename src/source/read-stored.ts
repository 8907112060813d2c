// Answering from the store without e-Gov's word.

import type { Notice } from '../../generated/specs/common_errors.ts';
import { errors, messages } from '../../generated/specs/sources.ts';
import { startOfDay } from '../law/dates.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { isProvisional, mayHaveGap, revisionOn, syncedUntil } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import type { StoredLaw, StoredRevision } from '../store/types.ts';
import { servesInOutage } from './caught-up.ts';
import type { RevisionQuery } from './confirm.ts';
import type { LawSource } from './law-source.ts';
import type { LawRef } from './names/law-ref.ts';
import type { OpenedLaw } from './opened-law.ts';
import { futureNotices, provisionalNotice, repealNotices, unconfirmedNotice } from './status-notices.ts';

const DOUBTS: Notice['kind'][] = ['history_gap', 'provisional_date'];

/** The store's best answer, with a notice for each doubt. Undefined when it lacks the law or the revision. */
export function readUnconfirmed(lawSource: LawSource, ref: LawRef, { id, at }: RevisionQuery): OpenedLaw | undefined {
  const store = lawSource.store();
  const law = store?.law(ref.id);
  if (!store || !law) return undefined;
  const revisions = store.revisionsOf(law.id);
  const today = lawSource.today();
  const byDate = id === law.id;
  const found = byDate ? revisionOn(revisions, at ?? today) : revisions.find((revision) => revision.id === id);
  if (!found) return undefined;

  const day = byDate ? (at ?? today) : found.enforcementDate;
  const sameDay = byDate ? sameDayAs(found, revisions) : [found];
  const final = sameDay.length > 1 ? soleFinal(store, sameDay) : found;
  const stored = final ?? found;
  const sameDayRevisions = final ? [] : sameDay.filter((revision) => revision !== stored);
  const notices = [
    ...repealNotices(stored.title, law.repeal, day),
    ...futureNotices(stored.enforcementDate, day, today),
    ...(byDate ? doubtsAbout(law, revisions, stored, day) : []),
    unconfirmedNotice(syncedUntil(law)),
  ];
  if (sameDayRevisions.length > 0) {
    const message = messages.sameDay({
      revisions: sameDay.map((revision) => revision.id).join('、'),
      chosen: stored.id,
    });
    notices.unshift({ kind: 'same_day_revisions', message });
  }
  return {
    law: { ...ref, title: stored.title, num: law.num, type: law.type },
    statute: store.statute(stored),
    revision: stored,
    source: 'store',
    stored,
    confirmed: false,
    retrievedAt: startOfDay(confirmedOn(law, stored)).toISOString(),
    at,
    notices: [...ref.notices, ...notices],
    sameDayRevisions: sameDayRevisions.map((revision) => store.statute(revision)),
    stamp: `${stored.id} ${today} ${store.stamp} ${sameDayRevisions.length}`,
  };
}

/** The bulk zips don't say which revision of a date is the last, so e-Gov's order is recorded when it is seen. */
export function recordFinal(store: Store, final: StoredRevision, revisions: readonly StoredRevision[]): void {
  const { length } = sameDayAs(final, revisions);
  if (length > 1 && !store.isFinal(final.id, length)) store.markFinal(final.id, length);
}

function soleFinal(store: Store, sameDay: readonly StoredRevision[]): StoredRevision | undefined {
  const marked = sameDay.filter(({ id }) => store.isFinal(id, sameDay.length));
  return marked.length === 1 ? marked[0] : undefined;
}

const sameDayAs = (revision: StoredRevision, revisions: readonly StoredRevision[]): StoredRevision[] =>
  revisions.filter(({ enforcementDate }) => enforcementDate === revision.enforcementDate);

/** In an outage the store answers only if it is fresh and sure of the revision. */
export function isTrustworthy(lawSource: LawSource, { law, notices }: OpenedLaw): boolean {
  return servesInOutage(lawSource, law.id) && !notices.some(({ kind }) => DOUBTS.includes(kind));
}

/** A sync confirms a text, but only from the day on which the store began to follow its law. */
export function confirmedOn(law: StoredLaw, { obtainedOn }: StoredRevision): string {
  return law.synced.find(([from, until]) => from <= obtainedOn && obtainedOn <= until)?.[1] ?? obtainedOn;
}

export function notStored(lawSource: LawSource, law: LawRef, { id, at }: RevisionQuery): ToolError {
  if (lawSource.storeProblem() === 'no_driver') return new ToolError(errors.noDriver());
  const earliest = id === law.id ? lawSource.store()?.revisionsOf(id).at(-1) : undefined;
  if (!earliest) return new ToolError(errors.notStored({ law: id === law.id ? law.title || id : id }));
  return new ToolError(
    errors.dayNotStored({ day: at ?? lawSource.today(), title: earliest.title, earliest: earliest.enforcementDate }),
  );
}

function doubtsAbout(law: StoredLaw, revisions: StoredRevision[], held: StoredRevision, day: string): Notice[] {
  const doubts: Notice[] = [];
  if (mayHaveGap(law, revisions, day))
    doubts.push({ kind: 'history_gap', message: messages.historyGap({ date: held.enforcementDate, day }) });
  if (isProvisional(held)) doubts.push(provisionalNotice(held.id, held.enforcementDate, held.note));
  return doubts;
}
