import { messages } from '../../../generated/specs/history.ts';
import type { Address } from '../../law/address/address.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Statute } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { earlierRevisions, searchEarlierRevisions } from '../../source/history.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { describeAmendingLaws, findGap } from './gap.ts';
import { describeFormer, findFormerArticle, readSuccessor } from './renumbering.ts';

// Past this, each earlier text is a download of many megabytes.
const MAX_UNITS_TO_FETCH = 1500;
// A number this far past the last article is a slip, and worth no request.
const MAX_PAST_LAST = 10;

/** `error`, saying what the history knows of the number if it is that of an article that the main provision lacks. */
export async function explainMissingArticle(
  call: Call,
  law: OpenedLaw,
  { article, suppl }: Address,
  error: unknown,
): Promise<unknown> {
  if (!(error instanceof ToolError) || !article || suppl || law.statute.article(0, article)) return error;
  if (error.failure.code !== 'ARTICLE_NOT_FOUND') return error;
  const found = explainByGap(call, law, article) ?? (await explainByRenumbering(call, law, article));
  if (!found) return error;
  const { failure, extras } = error;
  return new ToolError(
    { ...failure, hint: found.hint + (failure.hint ?? '') },
    { ...extras, next_actions: [found.action, ...(extras.next_actions ?? [])] },
  );
}

function explainByGap(call: Call, law: OpenedLaw, article: string) {
  const gap = findGap(call, law);
  const unit = gap?.next.statute.article(0, article);
  if (!gap || !unit) return undefined;
  const at = gap.next.revision.enforcementDate;
  return {
    hint: messages.gapHasArticle({ date: at, place: placeLabel(unit) + unit.caption }) + describeAmendingLaws(gap),
    action: nextCall('get_law', { law_name: law.law.id, article: placeLabel(unit), at }, messages.readAfterGap()),
  };
}

async function explainByRenumbering(call: Call, law: OpenedLaw, article: string) {
  const revisions = isWorthFetching(law.statute, article)
    ? await searchEarlierRevisions(call, law)
    : earlierRevisions(call.lawSource, law);
  const former = await findFormerArticle(call, law, article, revisions);
  return former && { hint: describeFormer(law, former), action: readSuccessor(law, former) };
}

function isWorthFetching({ units }: Statute, article: string): boolean {
  const last = units.findLast(({ kind, provision }) => kind === 'article' && provision === 0);
  const pastLast = Number.parseInt(article, 10) - Number.parseInt(last?.num ?? '', 10);
  return units.length <= MAX_UNITS_TO_FETCH && pastLast <= MAX_PAST_LAST;
}
