// What e-Gov has said, in the last hour, about which revision of a law holds on a day.
import { LRUCache } from 'lru-cache';
import type { LawInfo, RevisionInfo } from '../egov/types.ts';
import { DAY_MS, dayInJapan, HOUR_MS, startOfDay } from '../law/dates.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Call } from '../runtime/call.ts';
import { type LawSource, perSource } from './law-source.ts';
import type { OpenedLaw } from './opened-law.ts';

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

export const keyOf = ({ id, at }: RevisionQuery): string => (at ? `${id}@${at}` : id);

const confirmations = perSource(
  () =>
    new LRUCache<string, Confirmation>({
      maxSize: 8 << 20,
      sizeCalculation: (entry) => 2 * JSON.stringify(entry).length,
    }),
);

export const wasAsked = (lawSource: LawSource, question: RevisionQuery): boolean =>
  confirmations(lawSource).has(keyOf(question));

export function recalled(lawSource: LawSource, question: RevisionQuery): Confirmation | undefined {
  const known = confirmations(lawSource).get(keyOf(question));
  const now = lawSource.now();
  return known && known.time <= now && now.getTime() < expiryOf(known.time) ? known : undefined;
}

/** An hour on, or at midnight in Japan, when amendments take effect. */
export const expiryOf = (time: Date): number =>
  Math.min(time.getTime() + HOUR_MS, startOfDay(dayInJapan(time)).getTime() + DAY_MS);

export function remember(lawSource: LawSource, question: RevisionQuery, confirmation: Confirmation): Confirmation {
  confirmations(lawSource).set(keyOf(question), confirmation);
  return confirmation;
}

/** One small request. Undefined when e-Gov lists nothing, and only asking for the text can tell why. */
export async function confirm({ lawSource, signal }: Call, question: RevisionQuery): Promise<Confirmation | undefined> {
  // Taken before the request, so that an answer from before midnight is not kept past it.
  const time = lawSource.now();
  const lawId = parseRevisionId(question.id)?.lawId;
  if (lawId) {
    const { law_info, revisions } = await lawSource.egov.revisions(lawId, signal);
    for (const revision of revisions)
      remember(lawSource, { id: revision.law_revision_id, at: undefined }, { law: law_info, revision, time });
    return recalled(lawSource, question);
  }
  const { laws } = await lawSource.egov.laws({ law_id: question.id, asof: question.at }, signal);
  const row = laws.find(({ law_info }) => law_info.law_id === question.id);
  return row && remember(lawSource, question, { law: row.law_info, revision: row.revision_info, time });
}

/** Whether e-Gov has changed a revision's data since `time`. It does so without changing the id. */
export const changedSince = ({ updated }: RevisionInfo, time: Date): boolean =>
  Date.parse(updated ?? '') > time.getTime();

/** Until when (ms) a reply made from this law may be given again, if `lawSource.version()` stays the same. */
export function reusableUntil(lawSource: LawSource, law: Pick<OpenedLaw, 'confirmed' | 'retrievedAt'>): number {
  if (law.confirmed) return expiryOf(new Date(law.retrievedAt));
  // What the store answers during an outage is not reused: e-Gov may be back for the next call.
  return lawSource.config.offline ? expiryOf(lawSource.now()) : 0;
}
