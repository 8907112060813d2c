// The texts on either side of an opened one.
import { addDays } from '../law/dates.ts';
import type { Call } from '../runtime/call.ts';
import { isProvisional, mayHaveGap, revisionOn } from '../store/history.ts';
import { type RevisionText, storedText } from './future.ts';
import type { LawSource } from './law-source.ts';
import type { OpenedLaw } from './opened-law.ts';
import { orFailure } from './or-failure.ts';
import { readRevision } from './read.ts';
import { listRevisions } from './revisions.ts';

export interface EarlierRevision {
  id: string;
  enforcementDate: string;
  /** The enforcement date of the next one in the list, or of the opened text. */
  replacedBy: string;
  /** Whether it held right up to `replacedBy`. Otherwise revisions may lie between. */
  isAdjacent: boolean;
  /** Undefined when e-Gov fails. */
  read(): Promise<RevisionText | undefined>;
}

/** The revisions before an opened one that can be read without a request, newest first, one for each date. */
export function earlierRevisions(lawSource: LawSource, { law, revision }: OpenedLaw): EarlierRevision[] {
  const store = lawSource.store();
  const storedLaw = store?.law(law.id);
  if (!store || !storedLaw) return [];
  const stored = store.revisionsOf(law.id);
  const earlier = finalBefore(revision.enforcementDate, stored);
  return earlier.map((one, index) => {
    const replacedBy = (earlier[index - 1] ?? revision).enforcementDate;
    const isNextStored = stored.some(({ enforcementDate }) => enforcementDate === replacedBy);
    const isAdjacent = isNextStored && !mayHaveGap(storedLaw, stored, addDays(replacedBy, -1));
    return { ...one, replacedBy, isAdjacent, read: async () => storedText(store, one) };
  });
}

/** As `earlierRevisions`, and from e-Gov, where it may be asked, the previous revision, today's and the oldest. */
export async function searchEarlierRevisions(call: Call, opened: OpenedLaw): Promise<EarlierRevision[]> {
  const history = opened.confirmed && (await orFailure(call, () => listRevisions(call, opened.law)));
  if (!history || history instanceof Error) return earlierRevisions(call.lawSource, opened);
  const all = finalBefore(
    opened.revision.enforcementDate,
    history.revisions.map((one) => ({
      id: one.law_revision_id,
      enforcementDate: one.amendment_enforcement_date ?? '',
    })),
  );
  const stored = call.lawSource.store()?.revisionsOf(opened.law.id) ?? [];
  const wanted = [all[0], all.at(-1), ...stored].map((one) => one?.id).concat(history.inForce?.law_revision_id);
  const chosen = all.filter(({ id }) => wanted.includes(id));
  return chosen.map((one, index) => ({
    ...one,
    replacedBy: (chosen[index - 1] ?? opened.revision).enforcementDate,
    isAdjacent: chosen[index - 1] === all[all.indexOf(one) - 1],
    async read() {
      const text = await orFailure(call, () => readRevision(call, one.id));
      return text instanceof Error ? undefined : text;
    },
  }));
}

export interface LaterRevision {
  id: string;
  enforcementDate: string;
  /** Whether the one before it held right up to its day, and that day is certain. */
  isAdjacent: boolean;
  read(): RevisionText;
}

/** The stored revisions that took effect after the past day for which a law was opened, oldest first, one for each date. */
export function laterRevisions(lawSource: LawSource, { law, at }: OpenedLaw): LaterRevision[] {
  const today = lawSource.today();
  const store = at && at < today ? lawSource.store() : undefined;
  const storedLaw = store?.law(law.id);
  if (!at || !store || !storedLaw) return [];
  const stored = store.revisionsOf(law.id);
  const later = finalBefore(addDays(today, 1), stored).filter(({ enforcementDate }) => enforcementDate > at);
  return later.reverse().map((one) => {
    const eve = addDays(one.enforcementDate, -1);
    const isAdjacent = !isProvisional(one) && !!revisionOn(stored, eve) && !mayHaveGap(storedLaw, stored, eve);
    return { ...one, isAdjacent, read: () => storedText(store, one) };
  });
}

/** The next stored text, when the day for which a law was opened lies in a gap in the stored history. */
export function textAfterGap(lawSource: LawSource, { law, revision, notices }: OpenedLaw): RevisionText | undefined {
  const store = notices.some(({ kind }) => kind === 'history_gap') ? lawSource.store() : undefined;
  const next = store?.revisionsOf(law.id).findLast(({ enforcementDate }) => enforcementDate > revision.enforcementDate);
  return store && next && storedText(store, next);
}

/** `revisions` are newest first, so the first of a date is the text at the end of that day. */
const finalBefore = <Revision extends { enforcementDate: string }>(day: string, revisions: Revision[]): Revision[] =>
  revisions.filter(
    ({ enforcementDate: date }, index) => date !== '' && date < day && date !== revisions[index - 1]?.enforcementDate,
  );
