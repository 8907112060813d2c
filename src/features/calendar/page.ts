// One page of pending amendments, and on the first the rules that start or end.

import type { NextAction, Notice } from '../../../generated/specs/common_errors.ts';
import {
  type Amendment,
  type Args,
  type LawFailure,
  messages,
  type Result,
} from '../../../generated/specs/get_upcoming_changes.ts';
import type { Call } from '../../runtime/call.ts';
import { continuation, isOutOfTime } from '../../runtime/deadline.ts';
import { ECHOED_BYTES, sameCall } from '../../runtime/next-actions.ts';
import { capped, fits, jsonBytes, shorten } from '../../runtime/reply-size.ts';
import { searchesOtherLaws } from '../../source/links.ts';
import { distinctNotices } from '../../source/status-notices.ts';
import { describeAmendment } from './amendment.ts';
import type { Outlook } from './outlook.ts';

/** For each of `unchanged`, `repealed`, `notices` and the words of `failures`. */
const LIST_BYTES = 3000;
/** For one amendment's `changes`. */
const CHANGES_BYTES = 6000;
/** For `rules`, which share the first page with amendments. A page of their own holds twice as much. */
const RULES_BYTES = 8000;
/** A range can hold a thousand. */
const LISTED_ARTICLES = 100;

export async function upcomingPage(
  call: Call,
  outlook: Outlook,
  args: Args & { at: string; articles: string[] },
): Promise<Result> {
  const { laws, articles, at, until, offset, rules_offset: rulesOffset = 0 } = args;
  const { covered, pending, failures, unchanged, repealed, rulesUnchecked } = outlook;
  const [listBytes, changesBytes] = call.uncut ? [Infinity, Infinity] : [LIST_BYTES, CHANGES_BYTES];
  const limit = call.uncut && call.args.limit === undefined ? Infinity : args.limit;
  // Until every law is listed, no amendment has its place in the order.
  const unlisted = new Set(failures.flatMap(({ index, error }) => (isOutOfTime(error) ? index : []))).size;
  const isDoubt = ({ kind }: Notice): number => Number(kind === 'unconfirmed' || kind === 'provisional_date');
  const allNotices = distinctNotices(outlook.notices).sort((a, b) => isDoubt(b) - isDoubt(a));
  const notices = capped(allNotices, listBytes);
  const titles = unchanged.map(({ title }) => title);
  const isFirst = offset === 0 && rulesOffset === 0;
  const rulesBytes = call.uncut ? Infinity : RULES_BYTES * (isFirst ? 1 : 2);
  const rules = unlisted > 0 ? [] : capped(outlook.rules.slice(rulesOffset), rulesBytes);
  const lastRule = rulesOffset + rules.length;
  const hasMoreRules = unlisted === 0 && lastRule < outlook.rules.length;
  const isNarrowed = covered.some((law) => law.articles);
  const listed = call.uncut
    ? covered
    : covered.map((law) => (law.articles ? { ...law, articles: law.articles.slice(0, LISTED_ARTICLES) } : law));
  const notNarrowed = covered.filter((law) => law.unread_articles).length;

  /** A further page needs only the names that led to these laws, and their ids need no search. */
  function namesFor(lawIds: readonly string[]): Pick<Args, 'laws' | 'articles'> {
    const indexes = new Set(covered.flatMap(({ index, law_id }) => (lawIds.includes(law_id) ? index : [])));
    const named = covered.filter(({ index, role }) => role === 'named' && indexes.has(index));
    return {
      laws: named.map(({ law_id }) => law_id),
      articles: isNarrowed ? named.map(({ index }) => articles[index] ?? '') : undefined,
    };
  }
  const amendedLaws = namesFor(pending.map(({ law }) => law.id));
  const ruledLaws = namesFor(outlook.rules.map(({ law_id }) => law_id));

  /** With long `articles`, the caller's own arguments have to do. */
  function pageAt(start: Partial<Args>, names: typeof amendedLaws, reason: string): NextAction {
    const changes = { at, ...start };
    const narrowed = { ...names, ...changes };
    return sameCall(call, reason, jsonBytes({ ...call.args, ...narrowed }) <= ECHOED_BYTES ? narrowed : changes);
  }

  function reply(amendments: Amendment[]): Result {
    const last = offset + amendments.length;
    const truncated = (rulesOffset === 0 && last < pending.length) || unlisted > 0;
    const failed = failures.filter(({ error }) => !isOutOfTime(error)).length;
    const next = unlisted > 0 ? continuation(call) : pageAt({ offset: last }, amendedLaws, messages.continues());
    const actions = [
      ...(truncated ? [next] : []),
      ...(hasMoreRules ? [pageAt({ rules_offset: lastRule }, ruledLaws, messages.moreRules())] : []),
    ];
    const note = [
      unlisted > 0 ? messages.notYetListed({ done: laws.length - unlisted, count: unlisted }) : '',
      truncated && last > offset ? messages.cutShort({ total: pending.length, first: offset + 1, last }) : '',
      hasMoreRules ? messages.rulesCut({ total: outlook.rules.length, last: lastRule }) : '',
      rulesUnchecked.length > 0 ? messages.rulesUnchecked({ count: rulesUnchecked.length }) : '',
      notNarrowed > 0 ? messages.notNarrowed({ count: notNarrowed }) : '',
      outlook.passedOver > 0 ? messages.passedOver({ count: outlook.passedOver }) : '',
      isNarrowed && !searchesOtherLaws(call) ? messages.ownRulesOnly() : '',
      isFirst && repealed.length > 0 ? messages.someRepealed({ count: repealed.length }) : '',
      failed > 0 ? messages.someFailed({ count: failed }) : '',
      notices.length < allNotices.length ? messages.noticesCut({ count: allNotices.length - notices.length }) : '',
    ].join('');
    return {
      at,
      until: until ?? null,
      total: pending.length,
      amendments,
      truncated,
      ...(offset === 0 && unlisted === 0 && { rules, rules_total: outlook.rules.length }),
      ...(rulesUnchecked.length > 0 && { rules_unchecked: rulesUnchecked }),
      ...((call.uncut || (isFirst && (isNarrowed || args.orders))) && { laws: capped(listed, listBytes) }),
      unchanged: isFirst ? capped(titles, listBytes) : [],
      unchanged_total: unchanged.length,
      ...(isFirst && repealed.length > 0 && { repealed: capped(repealed, listBytes) }),
      failures: describeFailures(failures, unlisted > 0 ? 0 : listBytes),
      confirmed: outlook.confirmed && (outlook.retrievedAt.length > 0 || failures.length === 0),
      retrieved_at: outlook.retrievedAt.toSorted()[0] ?? null,
      ...(notices.length > 0 && { notices }),
      ...(note && { note }),
      ...(actions.length > 0 && { next_actions: actions }),
    };
  }

  const page = unlisted > 0 || rulesOffset > 0 ? [] : pending.slice(offset, offset + limit);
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
