// Which revision, and from where: the states of specs/current/sources.
import { EgovError } from '../egov/errors.ts';
import type { AttachedFile } from '../egov/types.ts';
import { addDays, dayInJapan, startOfDay } from '../law/dates.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Call } from '../runtime/call.ts';
import {
  type Confirmation,
  changedSince,
  confirm,
  type RevisionQuery,
  recalled,
  reusableUntil,
  wasAsked,
} from './confirm.ts';
import { confirmAgain, type Fetched, fetchText, fromDisk, inMemory } from './fetched.ts';
import { type LawSource, perSource } from './law-source.ts';
import type { LawRef } from './names/law-ref.ts';
import { resolveLaw } from './names/resolve.ts';
import type { OpenedLaw } from './opened-law.ts';
import { confirmedOn, isTrustworthy, notStored, readUnconfirmed } from './read-stored.ts';
import { noteRead } from './reuse.ts';
import { noteFinal, sameDayAs } from './same-day.ts';
import { EARLIEST_DAY, orLawNotFound, tooEarly } from './source-errors.ts';
import { futureNotices, provisionalNotice, repealNotices, repealOf, unconfirmedNotice } from './status-notices.ts';

export type { OpenedLaw };

// For this long after an outage, the store answers at once instead of after every retry.
const OUTAGE_MS = 60_000;
const outage = perSource(() => ({ until: 0 }));

export async function openLaw(call: Call, name: string, at?: string): Promise<OpenedLaw> {
  return readLaw(call, await resolveLaw(call, name, at), at);
}

/** The revision that holds on `at`, or today. */
export const readLaw = (call: Call, law: LawRef, at?: string): Promise<OpenedLaw> =>
  read(call, law, { id: law.id, at });

export function readRevision(call: Call, revisionId: string): Promise<OpenedLaw> {
  const law: LawRef = { id: revisionId.slice(0, 15), title: '', num: '', type: '', resolvedBy: 'law_id', notices: [] };
  return read(call, law, { id: revisionId, at: undefined });
}

/** e-Gov's list of a revision's files, which the store does not hold. Undefined without e-Gov. */
export async function attachedFiles(
  call: Call,
  { attachments, confirmed, revision }: OpenedLaw,
): Promise<AttachedFile[] | undefined> {
  if (attachments || !confirmed) return attachments;
  return (inMemory(call.lawSource, revision.id) ?? (await fetchText(call, { id: revision.id, at: undefined })))
    .attachments;
}

async function read(call: Call, law: LawRef, question: RevisionQuery): Promise<OpenedLaw> {
  const opened = await readBestAvailable(call, law, question);
  noteRead(call, reusableUntil(call.lawSource, opened));
  return opened;
}

async function readBestAvailable(call: Call, law: LawRef, question: RevisionQuery): Promise<OpenedLaw> {
  const { lawSource } = call;
  if (lawSource.config.offline) return readOffline(lawSource, law, question);
  const fallback = (): OpenedLaw | undefined => {
    const reading = isTooEarly(question) ? undefined : readUnconfirmed(lawSource, law, question);
    return reading && isTrustworthy(lawSource, reading) ? reading : undefined;
  };
  try {
    const isDown = lawSource.now().getTime() < outage(lawSource).until && !recalled(lawSource, question);
    return (isDown && fallback()) || (await readConfirmed(call, law, question));
  } catch (error) {
    const reading = error instanceof EgovError && error.isOutage ? fallback() : undefined;
    const known = recalled(lawSource, question);
    // Once e-Gov has named another revision, the store's is known to be wrong.
    if (!reading || (known && known.revision.law_revision_id !== reading.revision.id))
      throw orLawNotFound(error, call, law, question.at);
    outage(lawSource).until = lawSource.now().getTime() + OUTAGE_MS;
    return reading;
  }
}

const isTooEarly = ({ at }: RevisionQuery): boolean => at !== undefined && at < EARLIEST_DAY;

async function readOffline(lawSource: LawSource, law: LawRef, question: RevisionQuery): Promise<OpenedLaw> {
  if (isTooEarly(question)) throw tooEarly();
  const stored = readUnconfirmed(lawSource, law, question);
  if (stored) return stored;
  const kept = await fromDisk(lawSource, question);
  if (!kept) throw notStored(lawSource.store(), law, question, lawSource.today());
  const reading = readingOf(lawSource, law, question, kept, textOf(kept));
  return { ...reading, confirmed: false, notices: [...reading.notices, unconfirmedNotice(dayInJapan(kept.time))] };
}

async function readConfirmed(call: Call, law: LawRef, question: RevisionQuery): Promise<OpenedLaw> {
  const { lawSource } = call;
  let known = recalled(lawSource, question);
  let kept: Fetched | undefined;
  if (!known) {
    const mayHold = wasAsked(lawSource, question) || lawSource.store()?.law(law.id) !== undefined;
    kept = mayHold ? undefined : await fromDisk(lawSource, question);
    // With nothing to confirm, asking for the text is the only request needed.
    if (mayHold || kept) known = await confirm(call, question);
  }
  if (known) {
    const stored = storedText(lawSource, question, known);
    if (stored) return readingOf(lawSource, law, question, known, stored);
    const { law_revision_id: id } = known.revision;
    const held = inMemory(lawSource, id) ?? kept ?? (await fromDisk(lawSource, question));
    if (
      held?.revision.law_revision_id === id &&
      (held.time >= known.time || !changedSince(known.revision, held.time))
    ) {
      confirmAgain(lawSource, question, held, known.time);
      return readingOf(lawSource, law, question, known, textOf(held));
    }
  }
  const fetched = await fetchText(call, question);
  return readingOf(lawSource, law, question, fetched, textOf(fetched));
}

type Text = Pick<OpenedLaw, 'statute' | 'source' | 'stored' | 'attachments'>;

const textOf = ({ statute, attachments }: Fetched): Text => ({ statute, attachments, source: 'egov' });

function storedText(lawSource: LawSource, question: RevisionQuery, { revision }: Confirmation): Text | undefined {
  const store = lawSource.store();
  const law = store?.law(revision.law_revision_id.slice(0, 15));
  if (!store || !law) return undefined;
  const revisions = store.revisionsOf(law.id);
  const stored = revisions.find(({ id }) => id === revision.law_revision_id);
  if (!stored) return undefined;
  if (question.id === law.id) noteFinal(lawSource, stored, sameDayAs(stored, revisions));
  const isCorrected = changedSince(revision, startOfDay(addDays(confirmedOn(law, stored), 1)));
  return isCorrected ? undefined : { statute: store.statute(stored), source: 'store', stored };
}

function readingOf(
  lawSource: LawSource,
  ref: LawRef,
  question: RevisionQuery,
  { law, revision, time }: Confirmation,
  text: Text,
): OpenedLaw {
  const id = revision.law_revision_id;
  const enforcementDate = revision.amendment_enforcement_date || (parseRevisionId(id)?.enforcementDate ?? '');
  const title = revision.law_title || ref.title || text.statute.title;
  const today = lawSource.today();
  const day = question.id === id ? enforcementDate : (question.at ?? today);
  const note = enforcementDate > today && revision.amendment_enforcement_comment;
  const retrievedAt = time.toISOString();
  return {
    ...text,
    law: { ...ref, title, num: law?.law_num || ref.num || text.statute.lawNum, type: law?.law_type || ref.type },
    revision: { id, enforcementDate, title, amendLawNum: revision.amendment_law_num ?? '' },
    confirmed: true,
    retrievedAt,
    at: question.at,
    notices: [
      ...ref.notices,
      ...repealNotices(title, repealOf(revision), day),
      ...futureNotices(enforcementDate, day, today),
      ...(note ? [provisionalNotice(id, enforcementDate, note)] : []),
    ],
    rivals: [],
    stamp: `${id} ${retrievedAt} ${text.source} ${lawSource.store()?.stamp}`,
  };
}
