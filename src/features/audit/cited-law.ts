// The law of one citation given as data: its text, the verdict that there is none, or e-Gov's failure.
import { messages as commonMessages, type NextAction } from '../../../generated/specs/common_errors.ts';
import {
  type CitationInput,
  messages,
  type Verdict,
  type VerifiedLaw,
} from '../../../generated/specs/verify_citations.ts';
import type { Call } from '../../runtime/call.ts';
import { lawUrl } from '../../runtime/meta.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import { lookUpName } from '../../source/names/dictionary.ts';
import { lawIdIn } from '../../source/names/known.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import type { Lookup } from '../../source/names/lookup.ts';
import { unresolvedError } from '../../source/names/unresolved.ts';
import type { OpenedLaw } from '../../source/read.ts';
import type { Shelf } from './shelf.ts';

export type Outcome = Omit<Verdict, 'index' | 'input'>;

const MAX_CANDIDATES = 5;

export const lawOf = ({ id, title, num, type }: Pick<LawRef, 'id' | 'title' | 'num' | 'type'>): VerifiedLaw => ({
  law_id: id,
  title,
  law_num: num,
  law_type: type,
  url: lawUrl(id),
});

export async function settleLaw(
  call: Call,
  shelf: Shelf,
  input: CitationInput,
  at: string | undefined,
): Promise<OpenedLaw | Outcome | ToolError> {
  const name = input.law_name?.trim() ?? '';
  const id = input.law_id?.trim() ?? '';
  const search: NextAction = {
    action: 'search_law',
    reason: commonMessages.searchTitles(),
    example: { keyword: name || id, ...(at && { at }) },
  };
  const noLaw = { status: 'not_found', code: 'LAW_NOT_FOUND' } as const;
  if (id && !lawIdIn(id)) return { ...noLaw, reason: messages.notALawId({ id }), next_actions: [search] };

  const lookup = await shelf.lookUp(id || name, at);
  if (lookup instanceof Error) return lookup;
  if (lookup.kind !== 'found') return unresolved(call, name, lookup, at, search);
  const reading = await shelf.read(lookup.law, at);
  if (reading instanceof Error) {
    if (reading.failure.code !== 'LAW_NOT_FOUND') return reading;
    const history = {
      action: 'get_law_revisions',
      reason: commonMessages.seeRevisions(),
      example: { law_name: name || id },
    };
    return { ...noLaw, reason: reading.message, next_actions: at ? [history, search] : [search] };
  }

  const law = { ...reading.law, resolvedBy: lookup.law.resolvedBy };
  const named = id && name && name !== law.title ? await shelf.lookUp(name, at) : undefined;
  if (named instanceof Error) return named;
  const meant = named && bearersOf(named);
  if (!meant || meant.some((one) => one.id === law.id))
    return { ...reading, law, notices: [...lookup.law.notices, ...reading.notices] };
  return {
    status: 'ambiguous',
    code: 'INVALID_ARGUMENT',
    problem: 'other_law',
    reason: messages.otherLaw({ id: law.id, title: law.title, name }),
    candidates: [law, ...meant].slice(0, MAX_CANDIDATES).map(lawOf),
    next_actions: [search],
  };
}

function bearersOf(lookup: Lookup): Parameters<typeof lawOf>[0][] {
  if (lookup.kind === 'found') return [lookup.law];
  return lookup.kind === 'candidates' && lookup.reason === 'shared' ? lookup.candidates : [];
}

function unresolved(
  call: Call,
  name: string,
  lookup: Exclude<Lookup, { kind: 'found' }>,
  at: string | undefined,
  search: NextAction,
): Outcome {
  const { failure, extras } = unresolvedError(call, name, lookup, at);
  if (lookup.kind === 'candidates') {
    const candidates = lookup.candidates.slice(0, MAX_CANDIDATES).map(lawOf);
    return { status: 'ambiguous', reason: failure.error, candidates, next_actions: [search] };
  }
  const isUnchecked = lookup.kind === 'out_of_scope' || call.lawSource.config.offline || lookUpName(name) !== undefined;
  return {
    status: 'not_found',
    code: failure.code,
    ...(isUnchecked && { problem: 'not_checked' }),
    reason: [failure.error, failure.hint].join('。'),
    next_actions: extras.next_actions,
  };
}
