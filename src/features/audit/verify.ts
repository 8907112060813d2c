// A list of citations given as data, judged and fitted into one reply.

import { type CitationInput, messages, type Result, type Verdict } from '../../../generated/specs/verify_citations.ts';
import type { Call } from '../../runtime/call.ts';
import { capped, fits, shorten } from '../../runtime/reply-size.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { LawBatch } from '../../source/law-batch.ts';
import { distinctNotices } from '../../source/status-notices.ts';
import { settleLaw } from './cited-law.ts';
import { verifyPlace } from './cited-place.ts';

// Clients cut an error at about 11,000 characters.
const MAX_ERROR_CHARS = 8000;
const MAX_NOTICE_BYTES = 3000;

export async function verify(call: Call, citations: readonly CitationInput[], at: string | undefined): Promise<Result> {
  expectLaws(call, new Set(citations.map(({ law_id, law_name }) => law_id || law_name)).size);
  const laws = new LawBatch(call);
  let done = 0;
  const settled = await Promise.all(
    citations.map(async (input, index) => {
      const law = await settleLaw(call, laws, input, at);
      call.progress(++done, citations.length);
      return { index, input, law };
    }),
  );
  const results = settled.flatMap(({ index, input, law }): Verdict | [] => {
    if (law instanceof Error) return [];
    return { index, input: { ...input }, ...('statute' in law ? verifyPlace(call, law, input) : law) };
  });
  const failed = settled.flatMap(({ index, law }) => (law instanceof Error ? { index, error: law } : []));
  if (failed[0])
    throw withVerdicts(
      failed[0].error,
      results,
      failed.map(({ index }) => index),
    );

  const texts = settled.flatMap(({ law }) => ('statute' in law ? law : []));
  const notices = capped(distinctNotices(texts.flatMap((text) => text.notices)), MAX_NOTICE_BYTES);
  const count = (status: Verdict['status']): number => results.filter((result) => result.status === status).length;
  const reply: Result = {
    summary: {
      total: results.length,
      found: count('found'),
      not_found: count('not_found'),
      ambiguous: count('ambiguous'),
      ...(count('mismatch') > 0 && { mismatch: count('mismatch') }),
      all_found: count('found') === results.length,
    },
    results,
    method: 'per_citation_lookup',
    note: messages.note(),
    ...(notices.length > 0 && { notices }),
    meta: {
      retrieved_at: texts.map(({ retrievedAt }) => retrievedAt).sort()[0] ?? call.lawSource.now().toISOString(),
      at: at ?? null,
      revision_ids: [...new Set(texts.map(({ revision }) => revision.id))],
      confirmed: texts.every(({ confirmed }) => confirmed),
    },
  };
  if (fits(call, reply)) return reply;
  const shorter = (some: Verdict[]): Result => ({ ...reply, results: some, trimmed: messages.trimmed() });
  return shorter(trimUntil(results, (some) => fits(call, shorter(some))));
}

function withVerdicts({ failure, extras }: ToolError, results: Verdict[], unchecked: number[]): ToolError {
  const reached = messages.partlyChecked({ total: results.length + unchecked.length, done: results.length });
  const hint = results.length > 0 ? [reached, failure.hint].join('') : failure.hint;
  const detail = {
    ...extras.detail,
    results: trimUntil(results, (some) => JSON.stringify(some).length <= MAX_ERROR_CHARS),
    unchecked,
  };
  return new ToolError({ ...failure, hint }, { ...extras, detail });
}

/** What a verdict gives up, the least useful first. */
const CUTS: ((verdict: Verdict) => Verdict)[] = [
  ({ next_actions: _, candidates, ...rest }) => ({ ...rest, candidates: candidates?.slice(0, 1) }),
  ({ input: _, ...rest }) => rest,
  ({ index, status, code, problem, reason }) => ({
    index,
    status,
    code,
    problem,
    reason: reason && shorten(reason, 50),
  }),
];

/** Makes each cut in turn, from the last verdict to the first. */
function trimUntil(whole: readonly Verdict[], isShortEnough: (results: Verdict[]) => boolean): Verdict[] {
  const results = [...whole];
  for (const cut of CUTS) {
    for (const [index, verdict] of [...results.entries()].reverse()) {
      if (isShortEnough(results)) return results;
      results[index] = cut(verdict);
    }
  }
  return results;
}
