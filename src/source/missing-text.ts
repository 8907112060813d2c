import { EgovError } from '../egov/errors.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Call } from '../runtime/call.ts';
import { fetchList, freshList, type RevisionQuery } from './confirm.ts';
import { listedDayOf } from './revision-info.ts';

const NO_TEXT = '404004';

/**
 * On the morning of an amendment e-Gov can answer "no such text" for a law that is in force. That becomes a passing
 * failure where its own list has the revision, and the list's failure where it cannot be had. Anything else stays.
 */
export async function explainMissingText(call: Call, { id, at }: RevisionQuery, error: unknown): Promise<unknown> {
  if (!(error instanceof EgovError) || error.failure.status !== 404 || error.failure.code !== NO_TEXT) return error;
  const lawId = parseRevisionId(id)?.lawId ?? id;
  const day = at ?? call.lawSource.today();
  try {
    const { revisions } = freshList(call.lawSource, lawId) ?? (await fetchList(call, lawId));
    const listed = revisions.find((one) => (id === lawId ? listedDayOf(one) <= day : one.law_revision_id === id));
    return listed ? new EgovError({ ...error.failure, kind: 'withheld', cause: listed.law_revision_id }) : error;
  } catch (failure) {
    return failure instanceof EgovError && !failure.isOutage ? error : failure;
  }
}
