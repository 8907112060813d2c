// What e-Gov has said, in the last hour, about which revision of a law holds on a day.

import { AnswerCache, memoize } from '../cache.ts';
import type { LawInfo, RevisionInfo } from '../egov/types.ts';
import { DAY_MS, dayInJapan, HOUR_MS, startOfDay } from '../law/dates.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Call } from '../runtime/call.ts';
import type { LawSource } from './law-source.ts';
import { listedDayOf } from './revision-info.ts';

/** A law on a day (today when `at` is undefined), or one revision by its id. */
export interface RevisionQuery {
  id: string;
  at: string | undefined;
}

export interface Confirmation {
  law: LawInfo;
  revision: RevisionInfo;
  time: Date;
}

export const queryKey = ({ id, at }: RevisionQuery): string => (at ? `${id}@${at}` : id);

const confirmations = memoize((_clockRun: object) => new AnswerCache<Confirmation>());

/** Whether e-Gov has ever confirmed it in this process, so that its text is probably at hand. */
export const wasConfirmed = (lawSource: LawSource, query: RevisionQuery): boolean =>
  confirmations(lawSource.clockRun()).get(queryKey(query)) !== undefined;

export function freshConfirmation(lawSource: LawSource, query: RevisionQuery): Confirmation | undefined {
  const known = confirmations(lawSource.clockRun()).get(queryKey(query));
  return known && isFresh(lawSource, known.time) ? known : listed(lawSource, query);
}

/** A list of revisions confirms each of them by its id. */
function listed(lawSource: LawSource, { id }: RevisionQuery): Confirmation | undefined {
  const list = freshList(lawSource, parseRevisionId(id)?.lawId ?? '');
  const revision = list?.revisions.find(({ law_revision_id }) => law_revision_id === id);
  return list && revision && { law: list.law, revision, time: list.time };
}

export interface RevisionList {
  law: LawInfo;
  /** Newest enforcement date first; within a date, the final state first. */
  revisions: RevisionInfo[];
  time: Date;
}

const lists = memoize((_clockRun: object) => new AnswerCache<RevisionList>());

export function freshList(lawSource: LawSource, lawId: string): RevisionList | undefined {
  const list = lists(lawSource.clockRun()).get(lawId);
  return list && isFresh(lawSource, list.time) ? list : undefined;
}

export async function fetchList(call: Call, lawId: string): Promise<RevisionList> {
  const time = call.lawSource.now();
  const reply = await call.lawSource.egov.revisions(lawId, call);
  const revisions = reply.revisions.toSorted(
    (a, b) => Number(listedDayOf(a) < listedDayOf(b)) - Number(listedDayOf(a) > listedDayOf(b)),
  );
  return lists(call.lawSource.clockRun()).set(lawId, { law: reply.law_info, revisions, time });
}

/** When something that e-Gov said goes stale: an hour on, or at midnight in Japan, when amendments take effect. */
export const expiryOf = (time: Date): number =>
  Math.min(time.getTime() + HOUR_MS, startOfDay(dayInJapan(time)).getTime() + DAY_MS);

export function isFresh(lawSource: LawSource, time: Date): boolean {
  const now = lawSource.now();
  return time <= now && now.getTime() < expiryOf(time);
}

export const recordConfirmation = (
  lawSource: LawSource,
  query: RevisionQuery,
  confirmation: Confirmation,
): Confirmation => confirmations(lawSource.clockRun()).set(queryKey(query), confirmation);

/** One small request. Undefined when e-Gov lists nothing, and only asking for the text can tell why. */
export async function confirm(call: Call, query: RevisionQuery): Promise<Confirmation | undefined> {
  const { lawSource } = call;
  // Taken before the request, so that an answer from before midnight is not used past it.
  const time = lawSource.now();
  const lawId = parseRevisionId(query.id)?.lawId;
  if (lawId) {
    if (!freshList(lawSource, lawId)) await fetchList(call, lawId);
    return freshConfirmation(lawSource, query);
  }
  const { laws } = await lawSource.egov.laws({ law_id: query.id, asof: query.at }, call);
  const row = laws.find(({ law_info }) => law_info.law_id === query.id);
  return row && recordConfirmation(lawSource, query, { law: row.law_info, revision: row.revision_info, time });
}

/** Whether e-Gov has changed a revision's data since `time`. It does so without changing the id. */
export const changedSince = ({ updated }: RevisionInfo, time: Date): boolean =>
  Date.parse(updated ?? '') > time.getTime();
