import type { NextAction } from '../../generated/specs/common_errors.ts';
import {
  type Args,
  messages,
  type Result,
  type SearchHit,
  type ShortTokens,
} from '../../generated/specs/search_fulltext.ts';
import { ECHOED_CHARS, echoed, expansionOf } from '../features/search/echo.ts';
import { fallBack } from '../features/search/fallback.ts';
import { freshnessOf } from '../features/search/freshness.ts';
import { readingOf, searchHitOf } from '../features/search/hit.ts';
import { excerptsOf, type Found, searchStore } from '../features/search/search.ts';
import type { Call } from '../runtime/call.ts';
import { sameCall } from '../runtime/next-actions.ts';
import { fitting, jsonChars, REPLY_CHARS } from '../runtime/reply-size.ts';
import { lookUpName } from '../source/names/dictionary.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import { outOfScope } from '../source/names/unresolved.ts';
import { EARLIEST_DAY, tooEarly } from '../source/source-errors.ts';

/** Room for what is added once the page is known: counts and next actions. */
const PAGE_CHARS = 2_500;

export async function searchFulltext(args: Args, call: Call): Promise<Result> {
  const { lawSource } = call;
  const { mode, law_name, law_type, at, limit, offset } = args;
  const keyword = args.keyword.trim();
  const entry = lookUpName(keyword)?.entry;
  if (entry?.owner === 'houki-nta') throw outOfScope(entry);
  if (at && at < EARLIEST_DAY) throw tooEarly();
  const within = law_name ? { token: law_name, law: await resolveLaw(call, law_name, at) } : undefined;
  const store = lawSource.store();
  if (!store) return fallBack({ ...args, keyword }, call, within);

  const freshness = freshnessOf(call);
  const day = at ?? lawSource.today();
  const found = searchStore(lawSource, store, { keyword, mode, within, lawType: law_type, day, count: offset + limit });
  const { total, scope, plan, shelf } = found;
  const frame = {
    at: day,
    freshness,
    filters: {
      law_type: law_type ?? null,
      domain: { requested: null, applied: false, note: messages.noDomainFilter() },
    },
    expanded_keywords: plan && expansionOf(plan),
    law_scope:
      scope.length > 0
        ? scope.map(({ token, law }) => ({
            token,
            law_title: shelf.byId.get(law.id)?.revision.title ?? law.title,
            law_id: law.id,
          }))
        : undefined,
    note: notesOn(found, args, lawSource.today()).join('') || undefined,
  };

  const excerptOf = excerptsOf(found);
  const page = found.best.slice(offset).map((hit) => ({ hit, excerpt: excerptOf(hit) }));
  const hits = fitting(page.map(searchHitOf), REPLY_CHARS - PAGE_CHARS - jsonChars([frame, echoed(keyword)]));
  const next_offset = offset + hits.length < total ? offset + hits.length : null;
  const next_actions = [page[0] && readingOf(page[0], at), ...furtherCalls(call, args, found, next_offset)].filter(
    (action) => action !== undefined,
  );
  return {
    keyword: echoed(keyword),
    source: 'bulk',
    count: hits.length,
    total,
    next_offset,
    hits,
    ...frame,
    short_tokens: shortTokensOf(found, hits),
    next_actions: next_actions.length > 0 ? next_actions : undefined,
  };
}

function notesOn({ shelf, scope, total }: Found, { mode, offset }: Args, today: string): string[] {
  const { day, byId, uncovered } = shelf;
  return [
    ...scope.flatMap(({ law }) => law.notices.map(({ message }) => message)),
    ...scope.flatMap(({ law }) => (byId.has(law.id) ? [] : messages.notInStore({ title: law.title || law.id, day }))),
    ...(scope.length === 0 && uncovered > 0 ? [messages.lawsNotCovered({ count: uncovered, day })] : []),
    ...(day < today ? [messages.pastText({ day })] : []),
    ...(total > 0 && offset >= total ? [messages.pastTheEnd({ total })] : []),
    ...(mode === 'question' ? [messages.candidatesOnly()] : []),
  ];
}

function furtherCalls(
  call: Call,
  { keyword, at }: Args,
  { total, scope, plan, shelf }: Found,
  next: number | null,
): NextAction[] {
  // Repeating a long question would crowd out the hits.
  if (keyword.length > ECHOED_CHARS) return [];
  if (next !== null) return [sameCall(call, messages.nextPage(), { offset: next })];
  if (total > 0 || !plan) return [];
  const law = scope[0]?.law;
  return [
    ...(plan.condition.all.length > 0 && (!law || shelf.byId.has(law.id))
      ? [sameCall(call, messages.askAsQuestion(), { mode: 'question' })]
      : []),
    ...(law ? [{ action: 'get_toc', reason: messages.readContents(), example: { law_name: law.id, at } }] : []),
  ];
}

function shortTokensOf({ plan, words }: Found, hits: readonly SearchHit[]): ShortTokens | undefined {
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
