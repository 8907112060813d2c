import { type Args, messages, type Result } from '../../generated/specs/resolve_abbreviation.ts';
import { findMentions, knownSpelling, matchName } from '../features/names/name-match.ts';
import type { Call } from '../runtime/call.ts';
import { nextCall } from '../runtime/next-actions.ts';
import { lookUpLocally } from '../source/names/known.ts';
import { lookUpLaw } from '../source/names/resolve.ts';
import { MAX_CANDIDATES, similarLaws } from '../source/names/similar.ts';
import { candidateOf } from '../source/names/unresolved.ts';

export async function resolveAbbreviation({ abbr, search_egov }: Args, call: Call): Promise<Result> {
  const name = knownSpelling(call, abbr);
  const lookup = search_egov ? await lookUpLaw(call, name) : lookUpLocally(call.lawSource, name);
  const hit = matchName(call, name, lookup);
  if (hit) {
    const owner = hit.resolved.source_mcp_hint;
    const in_scope = owner === 'houki-egov';
    return {
      abbr,
      ...hit,
      in_scope,
      hint: in_scope ? undefined : messages.otherServer({ owner }),
      note: hit.matched_by === 'topic' ? messages.topicOnly({ name }) : undefined,
    };
  }

  const candidates = lookup && 'candidates' in lookup ? lookup.candidates : similarLaws(call.lawSource, name);
  return {
    abbr,
    resolved: null,
    note: lookup?.kind === 'candidates' && lookup.reason === 'shared' ? messages.sharedName() : messages.noEntry(),
    candidates: candidates.slice(0, MAX_CANDIDATES).map(candidateOf),
    mentions: findMentions(call, abbr),
    next_actions: [nextCall('search_law', { keyword: abbr }, messages.searchTitles())],
  };
}
