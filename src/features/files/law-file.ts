// Which revision a whole-law file is of. Unless the caller pins one, the law is not read and e-Gov chooses.
import {
  errors as commonErrors,
  messages as commonMessages,
  type Meta,
  type NextAction,
} from '../../../generated/specs/common_errors.ts';
import { type Args, errors, messages } from '../../../generated/specs/get_law_file.ts';
import { compact } from '../../law/fold.ts';
import { parseRevisionId, yearOfLawId } from '../../law/identifiers.ts';
import { numArgument } from '../../law/numbering.ts';
import type { Call } from '../../runtime/call.ts';
import { lawMeta, metaOf } from '../../runtime/meta.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import { lawFileUrl } from '../../source/files.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { resolveLaw } from '../../source/names/resolve.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { readLaw, readRevision } from '../../source/read.ts';
import { EARLIEST_DAY, tooEarly } from '../../source/source-errors.ts';

export interface LawFile {
  law: LawRef;
  url: string;
  /** Set when the law had to be read. */
  opened?: OpenedLaw;
  /** The revision that `url` names, if it names one. */
  pinnedId?: string;
  /** The day on which get_law gives the same text. */
  day: string | undefined;
}

export async function findLawFile(call: Call, { law_name, file_type, at, revision_id, pin }: Args): Promise<LawFile> {
  const revision = compact(revision_id ?? '');
  if (revision && at) throw argumentError('revision_id', errors.twoRevisions());
  const law = await resolveLaw(call, law_name, at);
  const pinnedTo = (opened: OpenedLaw, day: string | undefined): LawFile => {
    const pinnedId = opened.revision.id;
    return { law: opened.law, url: lawFileUrl(call, file_type, pinnedId), opened, pinnedId, day };
  };

  if (revision) {
    const parsed = parseRevisionId(revision);
    if (parsed?.lawId !== law.id)
      throw argumentError('revision_id', errors.foreignRevision({ revision, title: law.title || law.id }));
    const isBeforeHistory = parsed.enforcementDate < EARLIEST_DAY;
    return pinnedTo(await readRevision(call, revision), isBeforeHistory ? EARLIEST_DAY : parsed.enforcementDate);
  }
  if (at) refuseImpossibleDate(law_name, law, at);
  if (pin) return pinnedTo(await readLaw(call, law, at), at);
  // A law given by an unknown id has no title until it is read.
  const opened = law.title ? undefined : await readLaw(call, law, at);
  return { law: opened?.law ?? law, url: lawFileUrl(call, file_type, law.id, at), opened, day: at };
}

/** What can be told without asking e-Gov: its history's first day, and the year in a law's id. */
function refuseImpossibleDate(law_name: string, { id, title }: LawRef, at: string): void {
  if (at < EARLIEST_DAY) throw tooEarly();
  if (at >= `${yearOfLawId(id)}`) return;
  throw new ToolError(commonErrors.noTextOnDate({ at, title: title || id }), {
    next_actions: [nextCall('get_law_revisions', { law_name }, commonMessages.seeRevisions())],
  });
}

/** `servedId` is the revision that e-Gov has just sent, if it named one. */
export function lawFileMeta(call: Call, { law, opened }: LawFile, at?: string, servedId?: string): Meta {
  if (opened && !servedId) return metaOf(opened);
  return {
    ...lawMeta(law, call.lawSource.now().toISOString(), at),
    revision_id: servedId ?? null,
    enforcement_date: parseRevisionId(servedId ?? '')?.enforcementDate ?? null,
    source: 'egov',
    confirmed: servedId !== undefined,
  };
}

export function callToReadInstead(law_name: string, { opened, day }: LawFile): NextAction {
  const num = opened
    ? opened.statute.units.find(({ kind, provision }) => kind === 'article' && provision === 0)?.num
    : '1';
  return nextCall('get_law', { law_name, article: num && numArgument(num), at: day }, messages.readArticles());
}
