import {
  errors as commonErrors,
  messages as commonMessages,
  type Meta,
  type NextAction,
} from '../../generated/specs/common_errors.ts';
import { type Args, errors, messages, type Result } from '../../generated/specs/get_law_file.ts';
import { typeOf } from '../features/files/file-types.ts';
import { deliveryNote, refuseRemoteSave, sentences } from '../features/files/notes.ts';
import { compact } from '../law/fold.ts';
import { parseRevisionId, yearOfLawId } from '../law/identifiers.ts';
import { numArgument } from '../law/numbering.ts';
import type { Call } from '../runtime/call.ts';
import { lawUrl, metaOf } from '../runtime/meta.ts';
import { argumentError, ToolError } from '../runtime/tool-error.ts';
import { type LawRef, resolveLaw } from '../source/names/resolve.ts';
import { type OpenedLaw, readLaw, readRevision } from '../source/read.ts';
import { EARLIEST_DAY, orLawNotFound, tooEarly } from '../source/source-errors.ts';

export async function getLawFile(
  { law_name, file_type, at, revision_id, pin, save }: Args,
  call: Call,
): Promise<Result> {
  const asked = compact(revision_id ?? '');
  refuseRemoteSave(call, save);
  if (asked && at) throw argumentError('revision_id', errors.twoRevisions());
  const ref = await resolveLaw(call, law_name, at);
  if (at) refuseImpossibleDate(call, ref, at);

  const reading = asked
    ? await revisionOf(call, ref, asked)
    : pin || !ref.title
      ? await readLaw(call, ref, at)
      : undefined;
  const law = reading?.law ?? ref;
  const pinned = asked || pin ? reading?.revision.id : undefined;
  const url = pinned
    ? call.lawSource.egov.lawFileUrl(file_type, pinned)
    : call.lawSource.egov.lawFileUrl(file_type, law.id, at);
  const saved = save
    ? await (await import('../features/files/download.ts'))
        .saveLawFile(call, url, law.id, file_type)
        .catch((error) => Promise.reject(orLawNotFound(error, call, law, at)))
    : undefined;

  const served = saved?.law_revision_id ?? undefined;
  const revision = served ?? pinned;
  const subject = { title: law.title, type: file_type };
  return {
    meta: reading && !served ? metaOf(reading) : unreadMeta(call, law, at, served),
    ...typeOf(`.${file_type}`),
    url,
    ...(saved && { saved }),
    note: sentences(
      revision
        ? messages.pinned({ ...subject, revision })
        : at
          ? messages.asOf({ ...subject, at })
          : messages.latest(subject),
      !reading && !saved && messages.howToPin(),
      deliveryNote(call, saved, file_type),
      messages.noFigures(),
    ),
    notices: (reading ?? ref).notices,
    ...((file_type === 'xml' || file_type === 'json') && {
      next_actions: [readInstead(law_name, reading, asked ? dayOf(asked) : at)],
    }),
  };
}

/** What can be told without asking e-Gov: its history's first day, and the year in a law's id. */
function refuseImpossibleDate(call: Call, { id, title }: LawRef, at: string): void {
  if (at < EARLIEST_DAY) throw tooEarly();
  const year = yearOfLawId(id);
  if (at >= `${year}`) return;
  const example = { law_name: call.args.law_name };
  throw new ToolError(commonErrors.noTextOnDate({ at, title: title || id }), {
    next_actions: [{ action: 'get_law_revisions', reason: commonMessages.seeRevisions(), example }],
  });
}

function revisionOf(call: Call, law: LawRef, revision: string): Promise<OpenedLaw> {
  if (parseRevisionId(revision)?.lawId === law.id) return readRevision(call, revision);
  throw argumentError('revision_id', errors.foreignRevision({ revision, title: law.title || law.id }));
}

/** `served` is the revision that e-Gov has just sent, if it named one. */
const unreadMeta = ({ lawSource }: Call, law: LawRef, at: string | undefined, served: string | undefined): Meta => ({
  law_id: law.id,
  title: law.title,
  law_num: law.num,
  retrieved_at: lawSource.now().toISOString(),
  url: lawUrl(law.id),
  at: at ?? null,
  revision_id: served ?? null,
  enforcement_date: parseRevisionId(served ?? '')?.enforcementDate ?? null,
  source: 'egov',
  confirmed: served !== undefined,
});

/** The first day on which e-Gov can give a revision by date. */
const dayOf = (revisionId: string): string | undefined =>
  [parseRevisionId(revisionId)?.enforcementDate, EARLIEST_DAY].sort()[1];

function readInstead(law_name: string, reading: OpenedLaw | undefined, at: string | undefined): NextAction {
  const num = reading
    ? reading.statute.units.find(({ kind, provision }) => kind === 'article' && provision === 0)?.num
    : '1';
  return {
    action: 'get_law',
    reason: messages.readArticles(),
    example: { law_name, ...(num && { article: numArgument(num) }), ...(at && { at }) },
  };
}
