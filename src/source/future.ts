// The texts that a law is going to have.

import { memoize } from '../cache.ts';
import { unchangedUnit } from '../law/diff/follow.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Statute, Unit } from '../law/statute.ts';
import type { Call } from '../runtime/call.ts';
import { pacer } from '../runtime/pace.ts';
import type { ToolError } from '../runtime/tool-error.ts';
import { revisionOn } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import type { StoredRevision } from '../store/types.ts';
import { isCaughtUp } from './caught-up.ts';
import { freshList, wasConfirmed } from './confirm.ts';
import { isOnDisk } from './fetched.ts';
import { askForLastText, mainProvisionOf } from './future-parts.ts';
import type { LawRef } from './names/law-ref.ts';
import type { OpenedLaw } from './opened-law.ts';
import { orFailure } from './or-failure.ts';
import { readLaw, readRevision } from './read.ts';
import { dayOf, repealOf } from './revision-info.ts';
import { type History, listRevisions, type RevisionInfo } from './revisions.ts';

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
  /** Whether no revision that matters was left unread. */
  isWhole: boolean;
}

export const storedText = (store: Store, revision: StoredRevision): RevisionText => ({
  revision,
  statute: store.statute(revision),
  stamp: `${revision.key} ${store.stamp}`,
});

/** What one call has asked for. A pager builds its reply several times, and a failure is not tried again. */
const askedBy = memoize((_: Call) => ({
  histories: new Map<string, Promise<History | ToolError>>(),
  failed: new Set<string>(),
}));

function historyOf(call: Call, law: LawRef): Promise<History | ToolError> {
  const { histories } = askedBy(call);
  const history = histories.get(law.id) ?? orFailure(call, () => listRevisions(call, law));
  histories.set(law.id, history);
  return history;
}

/** As `readLaw`, for a caller that will want `futureTexts`: the requests for both go out together. */
export async function readLookingAhead(call: Call, law: LawRef, at?: string): Promise<OpenedLaw> {
  const { lawSource } = call;
  if (lawSource.config.offline || isCaughtUp(lawSource, law.id)) return readLaw(call, law, at);
  const query = { id: law.id, at };
  const isNew =
    !lawSource.isLocal(law.id) &&
    !freshList(lawSource, law.id) &&
    !wasConfirmed(lawSource, query) &&
    !isOnDisk(lawSource, query);
  const opened = readLaw(call, law, at);
  const history = historyOf(call, law);
  const giveUp = isNew ? askForLastText(call, law.id) : () => {};
  // Most laws have no future text, and the short list says so before the long text is in.
  const hasFuture = ({ revisions }: History): boolean => revisions.some((one) => dayOf(one) > lawSource.today());
  history.then((list) => (list instanceof Error || !hasFuture(list)) && giveUp(), giveUp);
  opened.catch(giveUp);
  return opened;
}

/** Waits for the list of revisions if the call has asked for it. It dates rules whose day was left to an order. */
export async function revisionsArrived(call: Call, law: LawRef): Promise<void> {
  await askedBy(call).histories.get(law.id);
}

interface FutureOptions {
  /** Texts that tell nothing about these may be left out, which saves fetching them. */
  units?: readonly Unit[] | undefined;
  /** Asks e-Gov about a single law even though the store has caught up, and so learns of today's promulgations. */
  asks?: boolean;
}

export async function futureTexts(call: Call, law: OpenedLaw, { units, asks }: FutureOptions = {}): Promise<Future> {
  const { lawSource } = call;
  const today = lawSource.today();
  const day = law.at && law.at > today ? law.at : today;
  const unknown: Future = { day, current: law, texts: [], isWhole: false };
  const stored = storedFuture(call, law, day);
  const isStoreSure = (!asks || call.hasManyLaws) && law.source === 'store' && isCaughtUp(lawSource, law.law.id);
  // Where the store has answered for the text, offline or in an outage, it answers for the future too.
  if (!law.confirmed || isStoreSure) return stored ?? unknown;

  const history = await historyOf(call, law.law);
  if (history instanceof Error || !history.complete)
    return { ...(stored ?? unknown), isWhole: isCaughtUp(lawSource, law.law.id) && law.source === 'store' };
  const coming = history.revisions.filter((revision) => dayOf(revision) > day).reverse();
  const repeal = coming.find(repealOf);
  const amended = coming.filter((revision) => !repealOf(revision));
  const future: Future = { ...unknown, isWhole: true, ...(repeal && { repealDate: dayOf(repeal) }) };
  if (amended.length === 0) return future;

  // Most places never change, and then not even today's text is needed.
  const mayChange = !units || stored || (await changeInTheEnd(call, law.statute, units, amended));
  if (!mayChange) return { ...future, isWhole: mayChange === false };

  const isCurrent = (law.at ?? today) === day || law.revision.id === history.inForce?.law_revision_id;
  const current = isCurrent ? law : await orFailure(call, () => readLaw(call, law.law));
  if (current instanceof Error) return { ...future, isWhole: false };
  const own = units?.flatMap((unit) =>
    current === law ? unit : (unchangedUnit(law.statute, current.statute, unit) ?? []),
  );
  const wanted = own && !stored ? await revisionsChanging(call, current.statute, own, amended) : amended;
  const read = await Promise.all((wanted ?? []).map((revision) => textOf(call, revision)));
  // A change must not be dated by a later text for want of an earlier one.
  const texts = read.slice(0, read.includes(undefined) ? read.indexOf(undefined) : undefined) as RevisionText[];
  return { ...future, current, texts, isWhole: texts.length === wanted?.length };
}

function storedFuture({ lawSource }: Call, law: OpenedLaw, day: string): Future | undefined {
  const store = lawSource.store();
  const revisions = store?.revisionsOf(law.law.id) ?? [];
  if (!store || revisions.length === 0) return undefined;
  const text = (revision: StoredRevision) => storedText(store, revision);
  const inForce = revisionOn(revisions, day);
  const texts = revisions.filter(({ enforcementDate }) => enforcementDate > day).map(text);
  const repealDate = store.law(law.law.id)?.repeal?.date ?? '';
  return {
    day,
    // Between revisions of one date, e-Gov's word is better than the store's guess.
    current: inForce && inForce.enforcementDate !== law.revision.enforcementDate ? text(inForce) : law,
    texts: texts.reverse(),
    isWhole: true,
    ...(repealDate > day && { repealDate }),
  };
}

/** Those of the units that read otherwise in a revision. Undefined, here and below, when e-Gov fails. */
async function changedIn(
  call: Call,
  held: Statute,
  units: readonly Unit[],
  revision: RevisionInfo,
): Promise<Unit[] | undefined> {
  if (units.length === 0) return [];
  const isMain = units.every(({ provision, kind }) => provision === 0 && ['article', 'paragraphs'].includes(kind));
  const statute = isMain
    ? await once(call, `main ${revision.law_revision_id}`, () => mainProvisionOf(call, revision))
    : (await textOf(call, revision))?.statute;
  if (!statute) return undefined;
  const pause = pacer(call.signal);
  const changed: Unit[] = [];
  for (const unit of units) {
    await pause();
    if (!unchangedUnit(held, statute, unit)) changed.push(unit);
  }
  return changed;
}

/** Amendments add up, so what the last texts leave as it is does not change at all. */
async function changeInTheEnd(
  call: Call,
  held: Statute,
  units: readonly Unit[],
  coming: readonly RevisionInfo[],
): Promise<boolean | undefined> {
  const last = coming.filter((one, index) => !coming.slice(index + 1).some((later) => takesIn(later, one)));
  const changes = await Promise.all(last.map((revision) => changedIn(call, held, units, revision)));
  return changes.includes(undefined) ? undefined : changes.flat().length > 0;
}

/** Of `coming`, soonest first, those in which one of the units first differs. */
async function revisionsChanging(
  call: Call,
  current: Statute,
  units: readonly Unit[],
  coming: readonly RevisionInfo[],
): Promise<readonly RevisionInfo[] | undefined> {
  const changes = await Promise.all(coming.map((revision) => changedIn(call, current, units, revision)));
  if (!changes.every((changed) => changed !== undefined)) return undefined;
  // A difference that goes away again may be a lag in one text, which takes all of them to tell.
  const isUndone = changes.some((changed, index) => changes[index - 1]?.some((unit) => !changed.includes(unit)));
  return coming.filter((_, index) => isUndone || changes[index]?.length !== (changes[index - 1]?.length ?? 0));
}

/** A text may lack an amendment that takes effect before it but was not yet promulgated when it was. */
function takesIn(later: RevisionInfo, earlier: RevisionInfo): boolean {
  const [mine, theirs] = [later, earlier].map(({ law_revision_id: id }) => parseRevisionId(id)?.amendingLawId);
  return mine === theirs || (later.amendment_promulgate_date ?? '') > (earlier.amendment_promulgate_date || '9999');
}

async function textOf(call: Call, revision: RevisionInfo): Promise<RevisionText | undefined> {
  const { law_revision_id: id, amendment_enforcement_comment: note } = revision;
  const text = await once(call, id, () => readRevision(call, id));
  return text && { ...text, revision: { id, enforcementDate: dayOf(revision), note: note ?? '' } };
}

async function once<T>(call: Call, key: string, read: () => Promise<T>): Promise<T | undefined> {
  const { failed } = askedBy(call);
  const result = failed.has(key) ? undefined : await orFailure(call, read);
  if (!(result instanceof Error)) return result;
  failed.add(key);
  return undefined;
}
