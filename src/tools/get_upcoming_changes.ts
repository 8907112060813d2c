import type { NextAction } from '../../generated/specs/common_errors.ts';
import {
  type Amendment,
  type Args,
  errors,
  type LawFailure,
  messages,
  type Result,
} from '../../generated/specs/get_upcoming_changes.ts';
import { describeAmendment } from '../features/amendments/amendment.ts';
import { lookAhead, type Outlook } from '../features/amendments/upcoming.ts';
import type { Call } from '../runtime/call.ts';
import { sameCall } from '../runtime/next-actions.ts';
import { fitting, jsonChars, REPLY_CHARS, shorten } from '../runtime/reply-size.ts';
import { argumentError } from '../runtime/tool-error.ts';

/** Characters that each part of a reply may take. */
export interface Room {
  reply: number;
  /** One amendment's `changes`. */
  changes: number;
  /** Each of `unchanged`, `notices` and the words of `failures`. */
  list: number;
}

const ONE_REPLY: Room = { reply: REPLY_CHARS, changes: 2500, list: 1500 };
// An amendment besides its `changes`, and the reply's note.
const AMENDMENT_CHARS = 1800;

export const getUpcomingChanges = (args: Args, call: Call): Promise<Result> => upcomingReport(args, call, ONE_REPLY);

export async function upcomingReport(args: Args, call: Call, room: Room): Promise<Result> {
  const { laws, until, offset, limit, at = call.lawSource.today() } = args;
  if (until && until < at) throw argumentError('until', errors.untilTooEarly({ until, at }));

  let done = 0;
  // How many texts there are to compare is known only once the laws are listed, so that half is scaled.
  const progress = (steps: number): void => call.progress(steps, 2 * laws.length);
  const outlook = await lookAhead(call, laws, { at, until }, () => progress(++done));
  const { pending, failures, unchanged, confirmed } = outlook;
  const allNotices = [...new Map(outlook.notices.map((notice) => [notice.message, notice])).values()];
  const notices = fitting(allNotices, room.list);
  const amendments: Amendment[] = [];
  const result: Result = {
    at,
    until: until ?? null,
    total: pending.length,
    amendments,
    truncated: false,
    unchanged:
      offset > 0
        ? []
        : fitting(
            unchanged.map(({ title }) => title),
            room.list,
          ),
    unchanged_total: unchanged.length,
    failures: describeFailures(failures, room.list),
    confirmed,
    retrieved_at: outlook.retrievedAt.toSorted()[0] ?? null,
    ...(notices.length > 0 && { notices }),
  };

  const continuation = (next: number): NextAction => continuing(call, outlook, { at, offset: next });
  let left = room.reply - jsonChars(result) - (pending.length > offset + 1 ? jsonChars(continuation(offset)) : 0);
  const page = pending.slice(offset, offset + limit);
  for (const one of page) {
    // Stopping while the largest would still fit means that no text is fetched in vain.
    if (amendments.length > 0 && left < room.changes + AMENDMENT_CHARS) break;
    const amendment = await describeAmendment(call, one, Math.min(room.changes, left - AMENDMENT_CHARS));
    amendments.push(amendment);
    left -= jsonChars(amendment) + 1;
    progress(laws.length * (1 + amendments.length / page.length));
  }

  const last = offset + amendments.length;
  const truncated = last < pending.length;
  const note = [
    truncated && messages.cutShort({ total: pending.length, first: offset + 1, last }),
    failures.length > 0 && messages.someFailed({ count: failures.length }),
    notices.length < allNotices.length && messages.noticesCut({ count: allNotices.length - notices.length }),
  ]
    .filter(Boolean)
    .join('');
  return { ...result, truncated, ...(note && { note }), ...(truncated && { next_actions: [continuation(last)] }) };
}

/** The next page needs only the laws that have amendments, and their ids are shorter than names and need no search. */
function continuing(call: Call, { pending }: Outlook, changes: { at: string; offset: number }): NextAction {
  const laws = [...new Set(pending.map(({ law }) => law.id))];
  return sameCall(call, messages.continues(), { laws, ...changes });
}

function describeFailures(failures: Outlook['failures'], chars: number): LawFailure[] {
  const whole = failures.map(({ index, name, error }) => ({
    index,
    law: shorten(name, 100),
    code: error.failure.code,
    error: shorten(error.message, 200),
  }));
  const worded = fitting(whole, chars).length;
  return whole.map((failure, position) => (position < worded ? failure : { index: failure.index, code: failure.code }));
}
