import { type Args, errors, messages, type Result, type Verdict } from '../../generated/specs/verify_citations.ts';
import { settleLaw } from '../features/audit/cited-law.ts';
import { verifyPlace } from '../features/audit/cited-place.ts';
import { Shelf } from '../features/audit/shelf.ts';
import type { Call } from '../runtime/call.ts';
import { fitting, jsonChars, REPLY_CHARS, shorten } from '../runtime/reply-size.ts';
import { argumentError, ToolError } from '../runtime/tool-error.ts';

// Clients cut an error at about 11,000 characters.
const ERROR_CHARS = 8000;
const NOTICE_CHARS = 1200;

export async function verifyCitations({ citations, at }: Args, call: Call): Promise<Result> {
  if (citations.length === 0) throw argumentError('citations', errors.noCitations());
  const nameless = citations.flatMap(({ law_name, law_id }, index) =>
    law_name?.trim() || law_id?.trim() ? [] : index,
  );
  if (nameless.length > 0) {
    const issues = nameless.map((index) => ({ path: `citations.${index}`, message: messages.nameOrId() }));
    const positions = nameless.map((index) => `citations[${index}]`).join(', ');
    throw new ToolError(errors.lawMissing({ positions }), { detail: { issues } });
  }

  const shelf = new Shelf(call);
  let done = 0;
  const settled = await Promise.all(
    citations.map(async (input, index) => {
      const law = await settleLaw(call, shelf, input, at);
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

  const readings = settled.flatMap(({ law }) => ('statute' in law ? law : []));
  const distinct = new Map(
    readings.flatMap(({ notices }) => notices.map((notice) => [notice.message, notice] as const)),
  );
  const notices = fitting(distinct.values(), NOTICE_CHARS);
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
      retrieved_at: readings.map(({ retrievedAt }) => retrievedAt).sort()[0] ?? call.lawSource.now().toISOString(),
      at: at ?? null,
      revision_ids: [...new Set(readings.map(({ revision }) => revision.id))],
      confirmed: readings.every(({ confirmed }) => confirmed),
    },
  };
  if (jsonChars(reply) <= REPLY_CHARS) return reply;
  const frame = { ...reply, results: [], trimmed: messages.trimmed() };
  return { ...frame, results: trimmed(results, REPLY_CHARS - jsonChars(frame)) };
}

function withVerdicts({ failure, extras }: ToolError, results: Verdict[], unchecked: number[]): ToolError {
  const reached = messages.partlyChecked({ total: results.length + unchecked.length, done: results.length });
  const hint = results.length > 0 ? [reached, failure.hint].join('') : failure.hint;
  const detail = { ...extras.detail, results: trimmed(results, ERROR_CHARS), unchecked };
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

function trimmed(whole: readonly Verdict[], chars: number): Verdict[] {
  const results = [...whole];
  let size = jsonChars(results);
  for (const cut of CUTS) {
    for (const [index, verdict] of [...results.entries()].reverse()) {
      if (size <= chars) return results;
      results[index] = cut(verdict);
      size -= jsonChars(verdict) - jsonChars(results[index]);
    }
  }
  return results;
}
