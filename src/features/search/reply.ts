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
import { fitList } from '../../runtime/pager/fit.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { SearchCorpus } from '../../source/search.ts';
import { describeFreshness } from './freshness.ts';
import { callToRead, describeHits } from './hit.ts';
import { describeExpansions, type ScopeLaw } from './plan.ts';
import { MAX_ECHOED_CHARS } from './query.ts';
import { type SearchOutcome, searchCorpus } from './search.ts';

export function corpusReply(args: Args, call: Call, corpus: SearchCorpus, within?: ScopeLaw): Promise<Result> {
  const { keyword, mode, law_type, at, limit, offset } = args;
  const today = call.lawSource.today();
  const day = at ?? today;
  const freshness = describeFreshness(call);
  const request = { keyword, mode, within, lawType: law_type, day, count: offset + limit };
  const outcome = searchCorpus(call.lawSource, corpus, request);
  const { total, scope, plan, snapshot } = outcome;
  const page = outcome.best.slice(offset);
  const readFirst = page.slice(0, 1).map((hit) => callToRead(hit, at));
  const scopeLaws = scope.map(({ token, law }) => ({
    token,
    law_title: snapshot.byId.get(law.id)?.title ?? law.title,
    law_id: law.id,
  }));

  return fitList(call, describeHits(outcome, page), (hits): Result => {
    const next_offset = offset + hits.length < total ? offset + hits.length : null;
    const next_actions = [...readFirst, ...furtherCalls(call, args, outcome, next_offset)];
    return {
      keyword: shorten(keyword, MAX_ECHOED_CHARS),
      source: 'bulk',
      count: hits.length,
      total,
      next_offset,
      hits,
      at: day,
      freshness,
      filters: {
        law_type: law_type ?? null,
        domain: { requested: null, applied: false, note: messages.noDomainFilter() },
      },
      expanded_keywords: plan && describeExpansions(plan),
      law_scope: scope.length > 0 ? scopeLaws : undefined,
      note: notes(outcome, args, today).join('') || undefined,
      short_tokens: shortTokens(outcome, hits),
      next_actions: next_actions.length > 0 ? next_actions : undefined,
    };
  });
}

function notes({ snapshot, scope, total }: SearchOutcome, { mode, offset }: Args, today: string): string[] {
  const { day, byId, uncovered } = snapshot;
  return [
    ...scope.flatMap(({ law }) => law.notices.map(({ message }) => message)),
    ...scope.flatMap(({ law }) => (byId.has(law.id) ? [] : messages.notInStore({ title: law.title || law.id, day }))),
    ...(scope.length === 0 && uncovered > 0 ? [messages.lawsNotCovered({ count: uncovered, day })] : []),
    ...(day < today ? [messages.pastText({ day })] : []),
    ...(total > 0 && offset >= total ? [messages.pastTheEnd({ total })] : []),
    ...(mode === 'question' ? [messages.candidatesOnly()] : []),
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
  const tokens = plan ? words.filter((word) => word.length <= 2) : [];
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
