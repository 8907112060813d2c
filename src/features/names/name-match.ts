import type { MatchedBy, NameMention, Result } from '../../../generated/specs/resolve_abbreviation.ts';
import { nameKey } from '../../law/fold.ts';
import { splitOrderName } from '../../law/order-names.ts';
import type { Call } from '../../runtime/call.ts';
import { lookUpName } from '../../source/names/dictionary.ts';
import { lookUpLocally, uncheckedTitles } from '../../source/names/known.ts';
import type { Lookup } from '../../source/names/lookup.ts';
import { namesIn } from '../../source/names/mentions.ts';
import { entryOfDictionary, entryOfLaw, entryOfUncheckedOrder } from './dictionary-entry.ts';

type NameHit = Pick<Result, 'matched_by' | 'notices'> & { resolved: NonNullable<Result['resolved']> };

/** The name in whichever case is known locally (db法 → DB法), or else as typed. */
export function knownSpelling({ lawSource }: Call, typed: string): string {
  const name = typed.trim();
  return [name, name.toUpperCase(), name.toLowerCase()].find((one) => lookUpLocally(lawSource, one)) ?? name;
}

export const findMentions = (call: Call, text: string): NameMention[] =>
  namesIn(call.lawSource, text).flatMap((name) => {
    const { resolved, matched_by } = matchName(call, name, lookUpLocally(call.lawSource, name)) ?? {};
    return resolved && matched_by ? { name, formal: resolved.formal, law_id: resolved.law_id, matched_by } : [];
  });

export function matchName({ lawSource }: Call, name: string, lookup: Lookup | undefined): NameHit | undefined {
  const today = lawSource.today();
  const found = lookup?.kind === 'found' ? lookup : undefined;
  const notices = found?.law.notices.length ? found.law.notices : undefined;
  const match = lookUpName(name);
  if (match) return { resolved: entryOfDictionary(match.entry, today, found?.listed), matched_by: match.kind, notices };
  if (found?.listed.title)
    return { resolved: entryOfLaw(found.listed, today), matched_by: matchedBy(found, name), notices };

  const [title] = lookup ? [] : uncheckedTitles(lawSource, name);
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
