import { type Args, type MatchedBy, messages, type Result } from '../../generated/specs/resolve_abbreviation.ts';
import { entryOfDictionary, entryOfLaw, entryOfUncheckedOrder } from '../features/names/dictionary-entry.ts';
import { splitOrderName } from '../law/order-names.ts';
import { nameKey } from '../law/titles.ts';
import type { Call } from '../runtime/call.ts';
import { lookUpName } from '../source/names/dictionary.ts';
import { composedTitles, lookUpLocally } from '../source/names/known.ts';
import type { Lookup } from '../source/names/lookup.ts';
import { namesIn } from '../source/names/mentions.ts';
import { lookUpLaw } from '../source/names/resolve.ts';
import { MAX_CANDIDATES, similarLaws } from '../source/names/similar.ts';
import { candidateOf } from '../source/names/unresolved.ts';

type Hit = Pick<Result, 'matched_by' | 'notices'> & { resolved: NonNullable<Result['resolved']> };

export async function resolveAbbreviation({ abbr, search_egov }: Args, call: Call): Promise<Result> {
  const { lawSource } = call;
  const spellings = new Set([abbr, abbr.toUpperCase(), abbr.toLowerCase()].map((one) => one.trim()));
  const name = [...spellings].find((one) => lookUpLocally(lawSource, one)) ?? abbr.trim();
  const lookup = search_egov ? await lookUpLaw(call, name) : lookUpLocally(lawSource, name);
  const hit = hitOf(call, name, lookup);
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

  const candidates = lookup && 'candidates' in lookup ? lookup.candidates : similarLaws(lawSource, name);
  return {
    abbr,
    resolved: null,
    note: lookup?.kind === 'candidates' && lookup.reason === 'shared' ? messages.sharedName() : messages.noEntry(),
    candidates: candidates.slice(0, MAX_CANDIDATES).map(candidateOf),
    mentions: namesIn(abbr).flatMap((mention) => {
      const { resolved, matched_by } = hitOf(call, mention, lookUpLocally(lawSource, mention)) ?? {};
      return resolved && matched_by
        ? { name: mention, formal: resolved.formal, law_id: resolved.law_id, matched_by }
        : [];
    }),
    next_actions: [{ action: 'search_law', reason: messages.searchTitles(), example: { keyword: abbr } }],
  };
}

function hitOf({ lawSource }: Call, name: string, lookup: Lookup | undefined): Hit | undefined {
  const today = lawSource.today();
  const found = lookup?.kind === 'found' ? lookup : undefined;
  const notices = found?.law.notices.length ? found.law.notices : undefined;
  const match = lookUpName(name);
  if (match) return { resolved: entryOfDictionary(match.entry, today, found?.listed), matched_by: match.kind, notices };
  if (found?.listed.title)
    return { resolved: entryOfLaw(found.listed, today), matched_by: matchedBy(found, name), notices };

  const [title] = lookup || lawSource.store() ? [] : composedTitles(lawSource, name);
  return title && title !== nameKey(name)
    ? { resolved: entryOfUncheckedOrder(name, title), matched_by: 'composed' }
    : undefined;
}

function matchedBy({ law: { resolvedBy }, listed }: Extract<Lookup, { kind: 'found' }>, name: string): MatchedBy {
  if (resolvedBy === 'exact_title') return 'title';
  const composed =
    resolvedBy === 'abbreviation' &&
    splitOrderName(nameKey(name)) &&
    !listed.abbrevs.map(nameKey).includes(nameKey(name));
  return composed ? 'composed' : resolvedBy;
}
