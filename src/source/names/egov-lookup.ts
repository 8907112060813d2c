// Names that neither the dictionary nor the store knows.

import { ERA_NAME } from '../../law/dates.ts';
import { compact, egovSpelling, nameKey } from '../../law/fold.ts';
import { formatLawNumber, lawNumberKey, parseLawNumber } from '../../law/identifiers.ts';
import { splitOrderName } from '../../law/order-names.ts';
import { citedTitle } from '../../law/titles.ts';
import type { Call } from '../../runtime/call.ts';
import type { LawSource } from '../law-source.ts';
import { lookUpName } from './dictionary.ts';
import { searchEgov, withAllTitles } from './egov-list.ts';
import { composedTitles } from './known.ts';
import { bearsTitle, distinct, keysOf, type ListedLaw, mentions, refByTitle, refOf } from './law-ref.ts';
import { found, type Lookup, oneOf } from './lookup.ts';
import { ranked } from './ranking.ts';
import { shortenedFrom, similarLaws } from './similar.ts';
import { storedContaining } from './stored.ts';

/** Each costs a request. */
const HISTORIES_CHECKED = 3;
/** Numbers with no serial: 昭和二十四年人事院規則一―一, 明治三十二年勅令, 明治十九年勅令第〇号. */
const UNNUMBERED = new RegExp(`^${ERA_NAME}.{1,4}年.*(?:令|令第〇号|憲法|決定|人事院規則.+)$`);

export async function lookUpOnEgov(call: Call, name: string, at: string | undefined): Promise<Lookup> {
  const number = parseLawNumber(name);
  if (number) return (await byNumber(call, formatLawNumber(number))) ?? { kind: 'none', candidates: [] };

  const title = titleFor(call.lawSource, name);
  const seen: ListedLaw[] = [];
  const lookup =
    (await byTitle(call, title, at, seen)) ??
    (egovSpelling(title) === title ? undefined : await byTitle(call, egovSpelling(title), at, seen)) ??
    (UNNUMBERED.test(nameKey(name)) ? await byNumber(call, egovSpelling(name)) : undefined) ??
    (await byFormerParent(call, name, at, seen)) ??
    (seen.length === 0 && title === name ? await byParentAbbreviation(call, name, at) : undefined);
  return lookup ?? nearMisses(call.lawSource, name, ranked(seen, [title]));
}

/** Offline, the store's titles stand in for e-Gov's search. */
export function lookUpInStore(lawSource: LawSource, name: string): Lookup {
  const title = titleFor(lawSource, name);
  const key = nameKey(title);
  const partial = storedContaining(lawSource, [key]).filter((law) => mentions(law, key));
  return nearMisses(lawSource, name, ranked(partial, [title]));
}

function titleFor(lawSource: LawSource, name: string): string {
  const [composed = name] = composedTitles(lawSource, name);
  return lookUpName(name)?.entry.title ?? composed;
}

function nearMisses(lawSource: LawSource, name: string, partial: ListedLaw[]): Lookup {
  if (partial.length > 0)
    return {
      kind: 'candidates',
      reason: 'partial',
      candidates: distinct([...shortenedFrom(lawSource, name), ...partial]),
    };
  return { kind: 'none', candidates: similarLaws(lawSource, name) };
}

async function byNumber(call: Call, law_num: string): Promise<Lookup | undefined> {
  const { laws } = await searchEgov(call, { law_num });
  const bearers = laws.filter(({ num }) => lawNumberKey(num) === lawNumberKey(law_num));
  return oneOf(bearers, (law) => refOf(law, 'law_number'));
}

/** Adds the laws that it sees to `seen`. */
async function byTitle(
  call: Call,
  law_title: string,
  at: string | undefined,
  seen: ListedLaw[],
): Promise<Lookup | undefined> {
  const key = nameKey(law_title);
  const refer = (law: ListedLaw) => refByTitle(law, key, call.lawSource.today());
  // A law that did not exist on the date is left out of that date's list, but its name is still a law's name.
  for (const asof of at ? [at, undefined] : [undefined]) {
    const { laws } = await searchEgov(call, { law_title, asof });
    seen.push(...laws);
    const abbreviated = laws.filter((law) => keysOf(law).abbrevs.includes(key));
    const lookup =
      oneOf(
        laws.filter((law) => bearsTitle(law, key)),
        refer,
      ) ?? oneOf(abbreviated, (law) => refOf(law, 'abbreviation'));
    if (lookup) return lookup;
  }

  const renamed = await Promise.all(matchedUnseen(seen, key).map((law) => withAllTitles(call, law)));
  return oneOf(
    renamed.filter((law) => bearsTitle(law, key)),
    refer,
  );
}

/** e-Gov also matches other titles of a law without showing them. These are the rows that show no reason to be there. */
function matchedUnseen(laws: readonly ListedLaw[], key: string): ListedLaw[] {
  const unseen = ranked(
    laws.filter((law) => !mentions(law, key)),
    [],
  );
  // An Act's former title also matches all of its orders; a title keeps its last word when it changes.
  const ending = (name: string) => name.replace(/律$/, '').slice(-1);
  const alike = unseen.filter((law) => keysOf(law).title.some((one) => ending(one) === ending(key)));
  return (alike.length > 0 ? alike : unseen).slice(0, HISTORIES_CHECKED);
}

/** An order may keep its title for a time after its Act is renamed. */
async function byFormerParent(
  call: Call,
  name: string,
  at: string | undefined,
  seen: ListedLaw[],
): Promise<Lookup | undefined> {
  for (const title of composedTitles(call.lawSource, name).slice(1, 1 + HISTORIES_CHECKED)) {
    const lookup = await byTitle(call, title, at, seen);
    if (lookup) return lookup;
  }
  return undefined;
}

/** One of e-Gov's own abbreviations with 施行令 or 施行規則 after it. */
async function byParentAbbreviation(call: Call, name: string, at: string | undefined): Promise<Lookup | undefined> {
  const split = splitOrderName(compact(name));
  if (!split || composedTitles(call.lawSource, name).length > 0) return undefined;
  const parent = await byTitle(call, split.base, undefined, []);
  if (parent?.kind !== 'found' || parent.law.resolvedBy === 'exact_title') return undefined;
  const order = await byTitle(call, citedTitle(parent.law.title) + split.suffix, at, []);
  return order?.kind === 'found' ? found(order.listed, 'abbreviation') : order;
}
