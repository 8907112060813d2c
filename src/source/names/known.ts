import { messages } from '../../../generated/specs/law_names.ts';
import { compact, nameKey } from '../../law/fold.ts';
import { isLawId, lawNumberKey, parseLawNumber } from '../../law/identifiers.ts';
import { splitOrderName } from '../../law/order-names.ts';
import { citedTitle } from '../../law/titles.ts';
import type { LawSource } from '../law-source.ts';
import { allEntries, type EntryMatch, entryNumbered, listingOf, lookUpName } from './dictionary.ts';
import { type LawRef, type ListedLaw, refByTitle, refOf, renamedNotice } from './law-ref.ts';
import { found, type Lookup, oneOf } from './lookup.ts';
import { storedLaw, storedLaws, storedUnder } from './stored.ts';

/** The one law that the dictionary or the store knows by this name. It makes no request. */
export function knownLaw(lawSource: LawSource, name: string): LawRef | undefined {
  const lookup = lookUpLocally(lawSource, name);
  return lookup?.kind === 'found' ? lookup.law : undefined;
}

/** What the dictionary and the store say of a name; undefined when only e-Gov could tell. */
export function lookUpLocally(lawSource: LawSource, name: string): Lookup | undefined {
  const direct = lookUpWhole(lawSource, name);
  if (direct) return direct;
  for (const title of composedTitles(lawSource, name)) {
    const lookup = lookUpWhole(lawSource, title);
    if (lookup?.kind === 'found') return found(lookup.listed, 'abbreviation');
    if (lookup) return lookup;
  }
  return undefined;
}

/** The titles that a known law's short name with 施行令 or 施行規則 may stand for, today's first. */
export function composedTitles(lawSource: LawSource, name: string): string[] {
  const split = splitOrderName(compact(name));
  const parent = split && lookUpWhole(lawSource, split.base);
  if (!split || parent?.kind !== 'found') return [];
  // An order may keep its title for a time after its Act is renamed.
  const former =
    entryNumbered(parent.law.id)?.formerly ??
    storedLaw(lawSource, parent.law.id)?.otherTitles.map(({ title }) => title);
  return [parent.law.title, ...(former ?? [])].map((title) => citedTitle(title) + split.suffix);
}

/** `composedTitles`, unless the store's titles would have shown any of them to exist. */
export const uncheckedTitles = (lawSource: LawSource, name: string): string[] =>
  lawSource.store() ? [] : composedTitles(lawSource, name);

/** The law id that a name is, in whatever width or case it was typed. */
export function lawIdIn(name: string): string | undefined {
  const id = compact(name).toUpperCase();
  return isLawId(id) ? id : undefined;
}

/** Every law of the dictionary, then of the store. Some are in both. */
export const localLaws = (lawSource: LawSource): ListedLaw[] => [
  ...allEntries().flatMap((entry) => listingOf(entry, lawSource.today()) ?? []),
  ...storedLaws(lawSource),
];

/** A law of the dictionary or the store. */
export function listedById(lawSource: LawSource, id: string): ListedLaw | undefined {
  const entry = entryNumbered(id);
  return storedLaw(lawSource, id) ?? (entry && listingOf(entry, lawSource.today()));
}

function lookUpWhole(lawSource: LawSource, name: string): Lookup | undefined {
  const match = lookUpName(name);
  if (match && match.entry.owner !== 'houki-egov') return { kind: 'out_of_scope', entry: match.entry };
  const inDictionary = match && foundByEntry(match, nameKey(name), lawSource.today());
  if (inDictionary) return inDictionary;

  const id = lawIdIn(name);
  if (id) {
    const law = listedById(lawSource, id);
    return law && found(law, 'law_id');
  }

  const isNumber = parseLawNumber(name) !== undefined;
  const key = isNumber ? lawNumberKey(name) : nameKey(match?.entry.title ?? name);
  const numbered = isNumber ? entryNumbered(key) : undefined;
  const listed = numbered && listingOf(numbered, lawSource.today());
  if (listed) return found(listed, 'law_number');

  const stored = storedUnder(lawSource, key);
  return (
    oneOf(stored.title, (law) => refByTitle(law, key, lawSource.today())) ??
    oneOf(stored.number, (law) => refOf(law, 'law_number')) ??
    oneOf(stored.abbrev, (law) => refOf(law, 'abbreviation'))
  );
}

function foundByEntry({ entry, kind }: EntryMatch, name: string, today: string): Lookup | undefined {
  const law = listingOf(entry, today);
  if (!law) return undefined;
  if (kind === 'topic')
    return found(law, 'abbreviation', [{ kind: 'subject', message: messages.subject({ name, title: law.title }) }]);
  const outdated = kind === 'former_name' || ((kind === 'title' || kind === 'future_title') && name !== law.title);
  const from = kind === 'future_title' ? entry.becomes?.on : undefined;
  return found(law, 'abbreviation', outdated ? [renamedNotice(name, law.title, from)] : []);
}
