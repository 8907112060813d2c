// Which revision, and from where: the states of specs/current/sources.

import { EgovError } from '../egov/errors.ts';
import { dayInJapan, startOfDay } from '../law/dates.ts';
import { isProvisionalDay } from '../law/provisional.ts';
import type { Call } from '../runtime/call.ts';
import { isCaughtUp, isDown, noteOutage } from './caught-up.ts';
import {
  type Confirmation,
  changedSince,
  confirm,
  expiryOf,
  freshConfirmation,
  type RevisionQuery,
  wasConfirmed,
} from './confirm.ts';
import { confirmAgain, correctedSince, type Fetched, fetchText, inMemory, isOnDisk, readFromDisk } from './fetched.ts';
import type { LawSource } from './law-source.ts';
import { explainMissingText } from './missing-text.ts';
import { type LawRef, refOf } from './names/law-ref.ts';
import { resolveLaw } from './names/resolve.ts';
import type { OpenedLaw } from './opened-law.ts';
import { confirmedOn, isTrustworthy, notStored, readUnconfirmed, recordFinal } from './read-stored.ts';
import { noteRead } from './reuse.ts';
import { dayOf, repealOf } from './revision-info.ts';
import { EARLIEST_DAY, orLawNotFound, tooEarly } from './source-errors.ts';
import { futureNotices, provisionalNotice, repealNotices, unconfirmedNotice } from './status-notices.ts';

export type { OpenedLaw };

export async function openLaw(call: Call, name: string, at?: string): Promise<OpenedLaw> {
  return readLaw(call, await resolveLaw(call, name, at), at);
}

/** The revision that holds on `at`, or today. */
export const readLaw = (call: Call, law: LawRef, at?: string): Promise<OpenedLaw> =>
  read(call, law, { id: law.id, at });

export const readRevision = (call: Call, revisionId: string): Promise<OpenedLaw> =>
  read(call, refOf({ id: revisionId.slice(0, 15) }), { id: revisionId, at: undefined });

async function read(call: Call, law: LawRef, query: RevisionQuery): Promise<OpenedLaw> {
  const best = await readBestAvailable(call, law, query);
  const opened = best.stored && !best.confirmed ? await withCorrection(call.lawSource, query, best) : best;
  if (opened.confirmed) noteRead(call, expiryOf(new Date(opened.retrievedAt)));
  // What the store answers during an outage is not reused: e-Gov may be back for the next call.
  else noteRead(call, call.lawSource.config.offline ? expiryOf(call.lawSource.now()) : 0);
  return opened;
}

/** The store gets a correction with the next day's sync. Until then, a text that was fetched since is the better one. */
async function withCorrection(lawSource: LawSource, query: RevisionQuery, opened: OpenedLaw): Promise<OpenedLaw> {
  const corrected = await correctedSince(lawSource, query, opened.revision.id, new Date(opened.retrievedAt));
  if (!corrected) return opened;
  return { ...opened, ...textOf(corrected), stored: undefined, stamp: `${opened.stamp} ${corrected.digest}` };
}

async function readBestAvailable(call: Call, law: LawRef, query: RevisionQuery): Promise<OpenedLaw> {
  const { lawSource } = call;
  if (lawSource.config.offline) return readOffline(lawSource, law, query);
  const fallback = (): OpenedLaw | undefined => {
    const opened = isTooEarly(query) ? undefined : readUnconfirmed(lawSource, law, query);
    return opened && isTrustworthy(lawSource, opened) ? opened : undefined;
  };
  try {
    const isMany = call.hasManyLaws && isCaughtUp(lawSource, law.id);
    const unasked = (isMany || isDown(lawSource)) && !freshConfirmation(lawSource, query) && fallback();
    return unasked || (await readConfirmed(call, law, query));
  } catch (failure) {
    const error = await explainMissingText(call, query, failure);
    const opened = error instanceof EgovError && error.isOutage ? fallback() : undefined;
    const known = freshConfirmation(lawSource, query);
    // Once e-Gov has named another revision, the store's is known to be wrong.
    const named =
      error instanceof EgovError && error.failure.kind === 'withheld'
        ? error.failure.cause
        : known?.revision.law_revision_id;
    if (!opened || (named && named !== opened.revision.id)) throw orLawNotFound(error, call, law, query.at);
    noteOutage(call, error as EgovError);
    return opened;
  }
}

const isTooEarly = ({ at }: RevisionQuery): boolean => at !== undefined && at < EARLIEST_DAY;

async function readOffline(lawSource: LawSource, law: LawRef, query: RevisionQuery): Promise<OpenedLaw> {
  if (isTooEarly(query)) throw tooEarly();
  const stored = readUnconfirmed(lawSource, law, query);
  if (stored) return stored;
  const cached = await readFromDisk(lawSource, query);
  if (!cached) throw notStored(lawSource, law, query);
  const opened = fromConfirmation(lawSource, law, query, cached, textOf(cached));
  return { ...opened, confirmed: false, notices: [...opened.notices, unconfirmedNotice(dayInJapan(cached.time))] };
}

async function readConfirmed(call: Call, law: LawRef, query: RevisionQuery): Promise<OpenedLaw> {
  const { lawSource } = call;
  let known = freshConfirmation(lawSource, query);
  let cached: Fetched | undefined;
  if (!known) {
    const mayHold = wasConfirmed(lawSource, query) || lawSource.store()?.law(law.id) !== undefined;
    cached = mayHold || !isOnDisk(lawSource, query) ? undefined : await readFromDisk(lawSource, query);
    // With nothing to confirm, asking for the text is the only request needed.
    if (mayHold || cached) known = await confirm(call, query);
  }
  if (known) {
    const stored = storedText(lawSource, query, known);
    if (stored) return fromConfirmation(lawSource, law, query, known, stored);
    const { law_revision_id: id } = known.revision;
    // Another reader's request may end while the disk is being read.
    const held = inMemory(lawSource, id) ?? cached ?? (await readFromDisk(lawSource, query)) ?? inMemory(lawSource, id);
    if (
      held?.revision.law_revision_id === id &&
      (held.time >= known.time || !changedSince(known.revision, held.time))
    ) {
      confirmAgain(lawSource, query, held, known.time);
      return fromConfirmation(lawSource, law, query, known, textOf(held));
    }
  }
  const fetched = await fetchText(call, query);
  return fromConfirmation(lawSource, law, query, fetched, textOf(fetched));
}

type Text = Pick<OpenedLaw, 'statute' | 'source' | 'stored' | 'attachments' | 'textId'>;

const textOf = ({ statute, attachments, digest }: Fetched): Text => ({
  statute,
  attachments,
  textId: digest,
  source: 'egov',
});

function storedText(lawSource: LawSource, query: RevisionQuery, { revision }: Confirmation): Text | undefined {
  const store = lawSource.store();
  const law = store?.law(revision.law_revision_id.slice(0, 15));
  if (!store || !law) return undefined;
  const revisions = store.revisionsOf(law.id);
  const stored = revisions.find(({ id }) => id === revision.law_revision_id);
  if (!stored) return undefined;
  if (query.id === law.id) recordFinal(store, stored, revisions);
  const isCorrected = changedSince(revision, startOfDay(confirmedOn(law, stored)));
  return isCorrected ? undefined : { statute: store.statute(stored), source: 'store', stored };
}

function fromConfirmation(
  lawSource: LawSource,
  ref: LawRef,
  query: RevisionQuery,
  { law, revision, time }: Confirmation,
  text: Text,
): OpenedLaw {
  const id = revision.law_revision_id;
  const enforcementDate = dayOf(revision);
  const title = revision.law_title || ref.title || text.statute.title;
  const today = lawSource.today();
  const day = query.id === id ? enforcementDate : (query.at ?? today);
  const note = revision.amendment_enforcement_comment ?? '';
  const isProvisional = enforcementDate > today && isProvisionalDay(enforcementDate, note);
  const retrievedAt = time.toISOString();
  return {
    ...text,
    law: { ...ref, title, num: law?.law_num || ref.num || text.statute.lawNum, type: law?.law_type || ref.type },
    revision: { id, enforcementDate, title, amendLawNum: revision.amendment_law_num ?? '' },
    confirmed: true,
    retrievedAt,
    at: query.at,
    notices: [
      ...ref.notices,
      ...repealNotices(title, repealOf(revision), day),
      ...futureNotices(enforcementDate, day, today),
      ...(isProvisional ? [provisionalNotice(id, enforcementDate, note)] : []),
    ],
    sameDayRevisions: [],
    stamp: `${id} ${retrievedAt} ${text.source} ${lawSource.store()?.stamp}`,
  };
}
