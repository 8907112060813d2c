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
import { nextCall } from '../../runtime/next-actions.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import type { LawBatch } from '../../source/law-batch.ts';
import { lookUpName } from '../../source/names/dictionary.ts';
import { lawIdIn } from '../../source/names/known.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import type { Lookup } from '../../source/names/lookup.ts';
import { unresolvedError } from '../../source/names/unresolved.ts';
import type { OpenedLaw } from '../../source/read.ts';

export type CitationVerdict = Omit<Verdict, 'index' | 'input'>;

const MAX_CANDIDATES = 5;

export const verifiedLaw = ({ id, title, num, type }: Pick<LawRef, 'id' | 'title' | 'num' | 'type'>): VerifiedLaw => ({
  law_id: id,
  title,
  law_num: num,
  law_type: type,
  url: lawUrl(id),
});

export async function settleLaw(
  call: Call,
  laws: LawBatch,
  input: CitationInput,
  at: string | undefined,
): Promise<OpenedLaw | CitationVerdict | ToolError> {
  const name = input.law_name?.trim() ?? '';
  const id = input.law_id?.trim() ?? '';
  const search = nextCall('search_law', { keyword: name || id, at }, commonMessages.searchTitles());
  const noLaw = { status: 'not_found', code: 'LAW_NOT_FOUND' } as const;
  if (id && !lawIdIn(id)) return { ...noLaw, reason: messages.notALawId({ id }), next_actions: [search] };

  const lookup = await laws.lookUp(id || name, at);
  if (lookup instanceof Error) return lookup;
  if (lookup.kind !== 'found') return unresolved(call, name, lookup, at, search);
  const opened = await laws.open(lookup.law, at);
  if (opened instanceof Error) {
    if (opened.failure.code !== 'LAW_NOT_FOUND') return opened;
    const history = nextCall('get_law_revisions', { law_name: name || id }, commonMessages.seeRevisions());
    return { ...noLaw, reason: opened.message, next_actions: at ? [history, search] : [search] };
  }

  const { law } = opened;
  const named = id && name && name !== law.title ? await laws.lookUp(name, at) : undefined;
  if (named instanceof Error) return named;
  const meant = named && bearersOf(named);
  if (!meant || meant.some((one) => one.id === law.id)) return opened;
  return {
    status: 'ambiguous',
    code: 'INVALID_ARGUMENT',
    problem: 'other_law',
    reason: messages.otherLaw({ id: law.id, title: law.title, name }),
    candidates: [law, ...meant].slice(0, MAX_CANDIDATES).map(verifiedLaw),
    next_actions: [search],
  };
}

function bearersOf(lookup: Lookup): Parameters<typeof verifiedLaw>[0][] {
  if (lookup.kind === 'found') return [lookup.law];
  return lookup.kind === 'candidates' && lookup.reason === 'shared' ? lookup.candidates : [];
}

function unresolved(
  call: Call,
  name: string,
  lookup: Exclude<Lookup, { kind: 'found' }>,
  at: string | undefined,
  search: NextAction,
): CitationVerdict {
  const { failure, extras } = unresolvedError(call, name, lookup, at);
  if (lookup.kind === 'candidates') {
    const candidates = lookup.candidates.slice(0, MAX_CANDIDATES).map(verifiedLaw);
    return { status: 'ambiguous', reason: failure.error, candidates, next_actions: [search] };
  }
  const isUnchecked = lookup.kind === 'out_of_scope' || !call.lawSource.listsEveryLaw || lookUpName(name) !== undefined;
  return {
    status: 'not_found',
    code: failure.code,
    ...(isUnchecked && { problem: 'not_checked' }),
    reason: [failure.error, failure.hint].join('。'),
    next_actions: extras.next_actions,
  };
}
