// One page of pending amendments. Only their texts are fetched.

import type { Notice } from '../../../generated/specs/common_errors.ts';
import {
  type Amendment,
  type Args,
  type LawFailure,
  messages,
  type Result,
} from '../../../generated/specs/get_upcoming_changes.ts';
import type { Call } from '../../runtime/call.ts';
import { continuation, isOutOfTime } from '../../runtime/deadline.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { capped, fits, shorten } from '../../runtime/reply-size.ts';
import { distinctNotices } from '../../source/status-notices.ts';
import { describeAmendment } from './amendment.ts';
import type { Outlook } from './outlook.ts';

/** For each of `unchanged`, `notices` and the words of `failures`. */
const LIST_BYTES = 3000;
/** For one amendment's `changes`. */
const CHANGES_BYTES = 4000;

export async function upcomingPage(call: Call, outlook: Outlook, args: Args & { at: string }): Promise<Result> {
  const { laws, at, until, offset } = args;
  const { pending, failures, unchanged } = outlook;
  const [listBytes, changesBytes] = call.uncut ? [Infinity, Infinity] : [LIST_BYTES, CHANGES_BYTES];
  const limit = call.uncut && call.args.limit === undefined ? Infinity : args.limit;
  // Until every law is listed, no amendment has its place in the order.
  const unlisted = failures.filter(({ error }) => isOutOfTime(error)).length;
  const isDoubt = ({ kind }: Notice): number => Number(kind === 'unconfirmed' || kind === 'provisional_date');
  const allNotices = distinctNotices(outlook.notices).sort((a, b) => isDoubt(b) - isDoubt(a));
  const notices = capped(allNotices, listBytes);
  const titles = unchanged.map(({ title }) => title);
  // The next page needs only the laws that have amendments, and their ids need no search.
  const amendedLaws = [...new Set(pending.map(({ law }) => law.id))];

  function reply(amendments: Amendment[]): Result {
    const last = offset + amendments.length;
    const truncated = last < pending.length || unlisted > 0;
    const failed = failures.length - unlisted;
    const next =
      unlisted > 0 ? continuation(call) : sameCall(call, messages.continues(), { laws: amendedLaws, at, offset: last });
    const note = [
      unlisted > 0 ? messages.notYetListed({ done: laws.length - unlisted, count: unlisted }) : '',
      truncated && last > offset ? messages.cutShort({ total: pending.length, first: offset + 1, last }) : '',
      failed > 0 ? messages.someFailed({ count: failed }) : '',
      notices.length < allNotices.length ? messages.noticesCut({ count: allNotices.length - notices.length }) : '',
    ].join('');
    return {
      at,
      until: until ?? null,
      total: pending.length,
      amendments,
      truncated,
      unchanged: offset > 0 ? [] : capped(titles, listBytes),
      unchanged_total: unchanged.length,
      failures: describeFailures(failures, unlisted > 0 ? 0 : listBytes),
      confirmed: outlook.confirmed && (outlook.retrievedAt.length > 0 || failures.length === 0),
      retrieved_at: outlook.retrievedAt.toSorted()[0] ?? null,
      ...(notices.length > 0 && { notices }),
      ...(note && { note }),
      ...(truncated && {
        next_actions: [next],
      }),
    };
  }

  const page = unlisted > 0 ? [] : pending.slice(offset, offset + limit);
  const amendments: Amendment[] = [];
  // A few are under way at once. One that the page has no room for is kept for the next.
  const ahead = call.lawSource.config.concurrency;
  const underWay: Promise<Amendment>[] = [];
  for (const index of page.keys()) {
    for (const one of page.slice(underWay.length, index + ahead))
      underWay.push(describeAmendment(call, one, changesBytes));
    // Should the call end first, nobody awaits them.
    for (const one of underWay.slice(index)) one.catch(() => {});
    const amendment = await (underWay[index] as Promise<Amendment>);
    if (amendment.error && call.deadline?.hasCut) break;
    if (amendments.length > 0 && !fits(call, reply([...amendments, amendment]))) break;
    amendments.push(amendment);
    // Listing the laws was the first half.
    call.progress(laws.length * (1 + amendments.length / page.length), 2 * laws.length);
  }
  return reply(amendments);
}

function describeFailures(failures: Outlook['failures'], bytes: number): LawFailure[] {
  const whole = failures.map(({ index, name, error }) => ({
    index,
    law: shorten(name, 100),
    code: error.failure.code,
    error: shorten(error.message, 200),
  }));
  const worded = capped(whole, bytes).length;
  return whole.map((failure, position) => (position < worded ? failure : { index: failure.index, code: failure.code }));
}
