// search_fulltext's reply from a corpus.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import {
  type Args,
  messages,
  type Result,
  type SearchHit,
  type ShortTokens,
} from '../../../generated/specs/search_fulltext.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall, sameCall } from '../../runtime/next-actions.ts';
import { paced, pacer } from '../../runtime/pace.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { SearchCorpus } from '../../source/search.ts';
import { distinctNotices, provisionalNotice } from '../../source/status-notices.ts';
import { describeFreshness } from './freshness.ts';
import { callToRead, describeHit, describeUpcoming } from './hit.ts';
import { describeExpansions, type ScopeLaw } from './plan.ts';
import { MAX_ECHOED_CHARS } from './query.ts';
import { type SearchOutcome, searchCorpus } from './search.ts';
import { uncoveredLaws, uncoveredNotice } from './uncovered.ts';

export async function corpusReply(args: Args, call: Call, corpus: SearchCorpus, within?: ScopeLaw): Promise<Result> {
  const { keyword, mode, laws, terms, law_type, at, limit, offset } = args;
  const today = call.lawSource.today();
  const day = at ?? today;
  const freshness = describeFreshness(call);
  const request = { keyword, mode, laws, terms, within, lawType: law_type, day, count: offset + limit };
  const outcome = await paced(searchCorpus(call.lawSource, corpus, request), call.signal);
  const { total, scope, plan, snapshot, weak } = outcome;
  const page = outcome.best.slice(offset);
  const pause = pacer(call.signal);
  const described: SearchHit[] = [];
  for (const hit of page) {
    await pause();
    described.push(describeHit(outcome, hit));
  }
  const upcoming = offset === 0 ? outcome.upcoming.map((hit) => describeUpcoming(outcome, hit)) : [];
  const readFirst = page.slice(0, 1).map((hit) => callToRead(hit, at, described[0]?.item));
  const unsearched = uncoveredLaws(call.lawSource, snapshot, plan ? [] : (laws ?? []));
  const notices = distinctNotices([
    ...unsearched.map((law) => uncoveredNotice(law, day)),
    ...page.flatMap(({ law: { revision } }) => {
      const rule = revision.details().provisional;
      return rule === undefined ? [] : provisionalNotice(revision.revisionId, revision.enforcementDate, rule);
    }),
  ]);
  const scopeLaws = scope.map(({ token, law }) => ({
    token,
    law_title: snapshot.byId.get(law.id)?.title ?? law.title,
    law_id: law.id,
  }));

  return fitList(call, described, (hits): Result => {
    const next_offset = offset + hits.length < total ? offset + hits.length : null;
    const next_actions = [...readFirst, ...furtherCalls(call, args, outcome, next_offset)];
    return {
      keyword: shorten(keyword, MAX_ECHOED_CHARS),
      source: 'bulk',
      count: hits.length,
      total,
      next_offset,
      weak,
      hits,
      upcoming: upcoming.length > 0 ? upcoming : undefined,
      notices: notices.length > 0 ? notices : undefined,
      at: day,
      freshness,
      filters: {
        law_type: law_type ?? null,
        domain: { requested: null, applied: false, note: messages.noDomainFilter() },
      },
      expanded_keywords: plan && describeExpansions(plan),
      law_scope: scope.length > 0 ? scopeLaws : undefined,
      note: notes(outcome, args, today, [...hits, ...upcoming]).join('') || undefined,
      short_tokens: shortTokens(outcome, hits),
      next_actions: next_actions.length > 0 ? next_actions : undefined,
    };
  });
}

function notes(
  outcome: SearchOutcome,
  args: Args,
  today: string,
  shown: readonly Pick<SearchHit, 'basis'>[],
): string[] {
  const { snapshot, scope, total, weak, upcoming, unknownLaws } = outcome;
  const { mode, offset, laws, terms } = args;
  const hasHints = Boolean(laws?.length || terms?.length);
  const { day, byId, uncovered } = snapshot;
  return [
    ...scope.flatMap(({ law }) => law.notices.map(({ message }) => message)),
    ...scope.flatMap(({ law }) => (byId.has(law.id) ? [] : messages.notInStore({ title: law.title || law.id, day }))),
    ...(scope.length === 0 && uncovered > 0 ? [messages.lawsNotCovered({ count: uncovered, day })] : []),
    ...(day < today ? [messages.pastText({ day })] : []),
    ...(total > 0 && offset >= total ? [messages.pastTheEnd({ total })] : []),
    ...(weak ? [hasHints ? messages.weakWithHints() : messages.weak()] : []),
    ...(mode === 'question' ? [messages.candidatesOnly()] : hasHints ? [messages.hintsUnused()] : []),
    ...(unknownLaws.length > 0 ? [messages.unknownLaws({ names: unknownLaws.join('、') })] : []),
    ...(offset === 0 && upcoming.length > 0 ? [messages.upcomingText({ day })] : []),
    ...(shown.some(({ basis }) => basis) ? [messages.editorial()] : []),
  ];
}

function furtherCalls(call: Call, { keyword, at }: Args, outcome: SearchOutcome, next: number | null): NextAction[] {
  const { total, scope, plan, snapshot } = outcome;
  // Repeating a long question would crowd out the hits.
  if (keyword.length > MAX_ECHOED_CHARS) return [];
  if (next !== null) return [sameCall(call, messages.nextPage(), { offset: next })];
  if (total > 0 || !plan) return [];
  const law = scope[0]?.law;
  const mayAsk = plan.condition.all.length > 0 && (!law || snapshot.byId.has(law.id));
  return [
    ...(mayAsk ? [sameCall(call, messages.askAsQuestion(), { mode: 'question' })] : []),
    ...(law ? [nextCall('get_toc', { law_name: law.id, at }, messages.readContents())] : []),
  ];
}

/** houki-egov-mcp cannot index terms this short, and its clients look here to see how they were searched. */
function shortTokens({ plan, words }: SearchOutcome, hits: readonly SearchHit[]): ShortTokens | undefined {
  const tokens = plan ? [...words.keys()].filter((word) => word.length <= 2) : [];
  if (tokens.length === 0) return undefined;
  const article = hits.filter(({ match_type }) => match_type === 'article').length;
  return {
    tokens,
    fts_min_token_length: 1,
    body_search: 'indexed',
    truncated: false,
    hits_by_match_type: { article, law_meta: hits.length - article },
    note: messages.shortTerms(),
  };
}
