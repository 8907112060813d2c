import { type Amendment, messages, type Touched } from '../../../generated/specs/get_upcoming_changes.ts';
import { blockOf, type Change } from '../../law/diff/compare.ts';
import { inStep } from '../../law/diff/in-step.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { isProvisionalDay } from '../../law/provisional.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { capped, shorten } from '../../runtime/reply-size.ts';
import { orFailure } from '../../source/or-failure.ts';
import { type OpenedLaw, readRevision } from '../../source/read.ts';
import { repealOf } from '../../source/status-notices.ts';
import { compareTexts } from '../amendments/comparisons.ts';
import { changesOf, entriesOf, placeName } from '../amendments/entries.ts';
import type { Pending } from './outlook.ts';

// How many texts further back are tried for one that is in step.
const LOOK_BACK = 3;
const MAX_TEXT = 200;

/** One pending revision with what it touches, listed in at most `bytes`. Fetches its text and the one before. */
export async function describeAmendment(call: Call, pending: Pending, bytes: number): Promise<Amendment> {
  const { law, revision, day, earlier, sameDay, ordered } = pending;
  const id = revision.law_revision_id;
  const amendingId = parseRevisionId(id)?.amendingLawId;
  const text = (value: string | null | undefined): string | null => (value ? shorten(value, MAX_TEXT) : null);
  const rule = text(revision.amendment_enforcement_comment);
  const [previous] = earlier;
  const amendment: Amendment = {
    enforcement_date: day,
    provisional:
      day > call.lawSource.today() && isProvisionalDay(day, rule ?? revision.amendment_scheduled_enforcement_date),
    ...(rule && { date_rule: rule }),
    kind: repealOf(revision) ? 'repeal' : previous || amendingId ? 'amendment' : 'enactment',
    law_id: law.id,
    title: shorten(law.title, MAX_TEXT),
    revision_id: id,
    amending_law: amendingId
      ? { law_id: amendingId, law_num: text(revision.amendment_law_num), title: text(revision.amendment_law_title) }
      : null,
    ...(sameDay > 1 && { same_day: sameDay }),
  };
  if (amendment.kind !== 'amendment') return amendment;
  if (!previous) return { ...amendment, caution: messages.noEarlierText() };

  const example = { law_name: law.id, from: previous.law_revision_id, to: id };
  const found = await orFailure(call, () => touchedBy(call, id, previous.law_revision_id, pending));
  const seeWords = nextCall('compare_law', example, messages.seeWords());
  if (found instanceof Error) {
    return {
      ...amendment,
      error: { code: found.failure.code, error: shorten(found.message, MAX_TEXT) },
      call: seeWords,
    };
  }
  const { touched, lags } = found;
  const caution = (lags ? messages.outOfStep() : '') + (sameDay > 1 && !ordered ? messages.orderUnknown() : '');
  return {
    ...amendment,
    changes: capped(touched, bytes),
    changes_total: touched.length,
    ...(caution && { caution }),
    call: seeWords,
  };
}

async function touchedBy(
  call: Call,
  id: string,
  previousId: string,
  { earlier }: Pending,
): Promise<{ touched: Touched[]; lags: boolean }> {
  const previous = await readRevision(call, previousId);
  const opened = await readRevision(call, id);
  const changesSince = async (base: OpenedLaw): Promise<Change[]> => changesOf(await compareTexts(call, base, opened));
  const earlierIds = earlier.map(({ law_revision_id }) => law_revision_id);
  const agrees = (base: OpenedLaw): boolean => {
    const amendments = earlierIds.slice(earlierIds.indexOf(base.revision.id));
    return inStep(
      base.statute,
      opened.statute,
      amendments.flatMap((one) => parseRevisionId(one)?.amendingLawId ?? []),
    );
  };

  let changes = await changesSince(previous);
  const lags = !agrees(previous);
  // The missing 附則 is the sign of the lag, and no repeal.
  if (lags) changes = changes.filter(({ before, after }) => after || !before?.provision);
  for (const baseId of lags ? earlierIds.slice(1, 1 + LOOK_BACK) : []) {
    const base = await readRevision(call, baseId);
    if (!agrees(base)) continue;
    const confirmed = new Set((await changesSince(base)).map(keyOf));
    changes = changes.filter((change) => confirmed.has(keyOf(change)));
    break;
  }
  const inMain = (change: Change): number =>
    Number(!blockOf(change).provision && !blockOf(change).parent?.provision?.index);
  const touched = entriesOf(changes.toSorted((a, b) => inMain(b) - inMain(a))).map(
    ({ change, from, to, caption, uncertain }) => ({ change, from, to, caption, uncertain }),
  );
  return { touched, lags };
}

const keyOf = (change: Change): string => placeName(blockOf(change));
