// The revisions of one law that take effect within a span, and what each changes.

import type { Watched } from '../../../generated/specs/get_upcoming_changes.ts';
import { blockOf, type Change } from '../../law/diff/compare.ts';
import { inStep } from '../../law/diff/in-step.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { isProvisionalDay } from '../../law/provisional.ts';
import type { Call } from '../../runtime/call.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { type OpenedLaw, readRevision } from '../../source/read.ts';
import { dayOf, repealOf } from '../../source/revision-info.ts';
import type { History, RevisionInfo } from '../../source/revisions.ts';
import { compareTexts } from '../amendments/comparisons.ts';
import { changesOf, placeName } from '../amendments/entries.ts';

// How many texts further back are tried for one that is in step.
const LOOK_BACK = 3;

export interface DaySpan {
  at: string;
  until: string | undefined;
}

export interface Pending {
  law: LawRef;
  revision: RevisionInfo;
  day: string;
  /** The revisions before it, newest first, back to the one in force when the span begins. */
  earlier: RevisionInfo[];
  /** How many revisions of its law share its day. */
  sameDay: number;
  /** Whether their order is e-Gov's. */
  ordered: boolean;
  /** The articles asked about that each change bears on, by `changeKey`. With `only`, no other change is listed. */
  watched?: { byChange: Map<string, Watched[]>; only: boolean };
}

export function hasProvisionalDay(revision: RevisionInfo, today: string): boolean {
  const day = dayOf(revision);
  const rule = revision.amendment_enforcement_comment || revision.amendment_scheduled_enforcement_date;
  return day > today && isProvisionalDay(day, rule);
}

/** Whether an order may yet bring a later amendment forward to `until`. */
export const mayChangeBy = ({ revisions }: History, until: string, today: string): boolean =>
  until > today && revisions.some((revision) => dayOf(revision) > until && hasProvisionalDay(revision, today));

export const revisionOnDay = ({ revisions }: History, day: string): RevisionInfo | undefined =>
  revisions.find((revision) => dayOf(revision) <= day);

/** Where e-Gov gives a repeal no day, the revision that makes it has one. */
export function repealDayOf({ repeal, revisions }: History): string | undefined {
  const revision = revisions.findLast(repealOf);
  return repeal?.date ?? (revision && dayOf(revision));
}

export const isRepealedBy = (history: History, day: string): boolean =>
  !!history.repeal && (repealDayOf(history) ?? '') <= day;

/** With one for a repeal that is to come and has none, as in the store. */
function revisionsWithRepeal(history: History, at: string): RevisionInfo[] {
  const { revisions, repeal } = history;
  const day = repeal?.date;
  const last = day && day > at && revisionOnDay(history, day);
  if (!last || revisions.some((revision) => repealOf(revision) && dayOf(revision) > at)) return revisions;
  if (dayOf(last) === day) return revisions.with(revisions.indexOf(last), { ...last, repeal_status: 'Repeal' });
  const { law_revision_id, law_title } = last;
  const repealing = { law_revision_id, law_title, amendment_enforcement_date: day, repeal_status: 'Repeal' };
  return revisions.toSpliced(revisions.indexOf(last), 0, repealing);
}

/** In the order of taking effect. */
export function pendingOf(history: History, { at, until }: DaySpan): Pending[] {
  const { law, complete } = history;
  const newestFirst = revisionsWithRepeal(history, at);
  const days = newestFirst.map(dayOf);
  const future = days.findLastIndex((day) => day > at) + 1;
  return newestFirst
    .slice(0, future)
    .map((revision, index) => ({
      law,
      revision,
      day: days[index] ?? '',
      earlier: newestFirst.slice(index + 1, future + 1),
      sameDay: days.filter((day) => day === days[index]).length,
      ordered: complete,
    }))
    .filter(({ day }) => day > at && (!until || day <= until))
    .reverse();
}

export const changeKey = ({ before, after }: Change): string =>
  `${before ? placeName(before) : null}>${after ? placeName(after) : null}`;

/** Main provision first. `earlier` must not be empty. `lags`: one of the two texts lacks another amendment. */
export async function changesMadeBy(
  call: Call,
  { revision, earlier }: Pending,
): Promise<{ changes: Change[]; lags: boolean; previous: OpenedLaw; opened: OpenedLaw }> {
  const earlierIds = earlier.map(({ law_revision_id }) => law_revision_id);
  const previous = await readRevision(call, earlierIds[0] as string);
  const opened = await readRevision(call, revision.law_revision_id);
  const changesSince = async (base: OpenedLaw): Promise<Change[]> => changesOf(await compareTexts(call, base, opened));
  const agrees = (base: OpenedLaw): boolean => {
    const amendments = earlierIds.slice(earlierIds.indexOf(base.revision.id));
    return inStep(
      base.statute,
      opened.statute,
      amendments.flatMap((one) => parseRevisionId(one)?.amendingLawId ?? []),
    );
  };
  const nameOf = (change: Change): string => placeName(blockOf(change));

  let changes = await changesSince(previous);
  const lags = !agrees(previous);
  // The missing 附則 is the sign of the lag, and no repeal.
  if (lags) changes = changes.filter(({ before, after }) => after || !before?.provision);
  for (const baseId of lags ? earlierIds.slice(1, 1 + LOOK_BACK) : []) {
    const base = await readRevision(call, baseId);
    if (!agrees(base)) continue;
    const confirmed = new Set((await changesSince(base)).map(nameOf));
    changes = changes.filter((change) => confirmed.has(nameOf(change)));
    break;
  }
  const inMain = (change: Change): number =>
    Number(!blockOf(change).provision && !blockOf(change).parent?.provision?.index);
  return { changes: changes.toSorted((a, b) => inMain(b) - inMain(a)), lags, previous, opened };
}
