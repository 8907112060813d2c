// The texts that a law is going to have.
import type { Statute } from '../law/statute.ts';
import type { Call } from '../runtime/call.ts';
import { revisionOn } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import type { StoredRevision } from '../store/types.ts';
import type { OpenedLaw } from './opened-law.ts';
import { orFailure } from './or-failure.ts';
import { readLaw, readRevision } from './read.ts';
import { listRevisions } from './revisions.ts';
import { repealOf } from './status-notices.ts';

// A tax Act has a dozen future texts of many megabytes each.
const MAX_FETCHES_PER_LAW = 8;

export interface RevisionText {
  /** `note` is e-Gov's comment on how a provisional day will be fixed. */
  revision: { id: string; enforcementDate: string; note?: string };
  statute: Statute;
  /** Equal for equal texts. */
  stamp: string;
}

export interface Future {
  /** Today, or the day asked about if that is later: what has taken effect by today is not pending. */
  day: string;
  /** The text that holds on `day`. */
  current: RevisionText;
  /** Those that take effect after it, soonest first. */
  texts: RevisionText[];
  /** The day on which the law is to be repealed. */
  repealDate?: string;
  /** Whether no known revision was left unread. */
  isWhole: boolean;
}

export const storedText = (store: Store, revision: StoredRevision): RevisionText => ({
  revision,
  statute: store.statute(revision),
  stamp: `${revision.key} ${store.stamp}`,
});

/** Asks e-Gov only when given a `budget`, from which it takes the texts that it fetches. */
export async function futureTexts(call: Call, law: OpenedLaw, budget?: { fetches: number }): Promise<Future> {
  const today = call.lawSource.today();
  const day = law.at && law.at > today ? law.at : today;
  const future: Future = { day, current: law, texts: [], isWhole: false };
  const store = call.lawSource.store();
  const stored = store?.revisionsOf(law.law.id) ?? [];

  // Where the store has answered for the text, offline or in an outage, it answers for the future too.
  if (!budget || !law.confirmed) {
    if (!store || stored.length === 0) return future;
    const text = (revision: StoredRevision) => storedText(store, revision);
    const inForce = revisionOn(stored, day);
    const texts = stored.filter(({ enforcementDate }) => enforcementDate > day).map(text);
    return { day, current: inForce ? text(inForce) : law, texts: texts.reverse(), isWhole: true };
  }

  const history = await orFailure(call, () => listRevisions(call, law.law));
  if (history instanceof Error) return future;
  future.isWhole = true;
  let fetches = 0;
  for (const revision of history.revisions.toReversed()) {
    const id = revision.law_revision_id;
    const enforcementDate = revision.amendment_enforcement_date ?? '';
    if (enforcementDate <= day) continue;
    if (repealOf(revision)) future.repealDate ??= enforcementDate;
    else if (future.isWhole) {
      const mayRead =
        stored.some((one) => one.id === id) || (++fetches <= MAX_FETCHES_PER_LAW && --budget.fetches >= 0);
      const next = mayRead && (await orFailure(call, () => readRevision(call, id)));
      const note = revision.amendment_enforcement_comment ?? '';
      if (!next || next instanceof Error) future.isWhole = false;
      else future.texts.push({ ...next, revision: { id, enforcementDate, note } });
    }
  }
  if (future.texts.length === 0 || (law.at ?? today) === day) return future;
  const current = await orFailure(call, () => readLaw(call, law.law));
  return current instanceof Error ? { ...future, texts: [], isWhole: false } : { ...future, current };
}
