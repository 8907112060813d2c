import type { Args, Result } from '../../generated/specs/search_fulltext.ts';
import { fallbackReply } from '../features/search/fallback.ts';
import { corpusReply } from '../features/search/reply.ts';
import type { Call } from '../runtime/call.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import { refuseOutOfScope } from '../source/names/unresolved.ts';
import { storedCorpus } from '../source/search.ts';
import { EARLIEST_DAY, tooEarly } from '../source/source-errors.ts';

export async function searchFulltext(given: Args, call: Call): Promise<Result> {
  const isQuestion = call.args.mode === undefined && Boolean(given.laws?.length || given.terms?.length);
  const args = { ...given, keyword: given.keyword.trim(), mode: isQuestion ? 'question' : given.mode };
  const { keyword, law_name, at } = args;
  refuseOutOfScope(keyword);
  if (at && at < EARLIEST_DAY) throw tooEarly();
  const within = law_name ? { token: law_name, law: await resolveLaw(call, law_name, at) } : undefined;
  const corpus = storedCorpus(call.lawSource);
  return typeof corpus === 'string'
    ? fallbackReply(args, call, corpus, within)
    : corpusReply(args, call, corpus, within);
}
