// Which quotes a reply has room for.
import { groupBy } from '../../collections.ts';
import { daysBetween } from '../../law/dates.ts';
import { type Quote, reasonOf, textOfQuote, unitKey } from './quote.ts';

/** A quote that is worth less is left out, however much room there is. */
const LEAST_VALUE = 0.22;
/** A reply that is still this short takes quotes of less worth too, since they cost the reader little. */
const SHORT = { bytes: 4500, leastValue: 0.08 };
const FIGURE_BYTES = 300;
const ARTICLE_SHARE = 0.4;
/** What a passage's role, citation and call take. */
const ENTRY_BYTES = 210;
/** A quote of twice the bytes must be worth this power of two more. */
const SIZE_POWER = 0.15;
/** A rule that has ended, or that divides cases at a day long past, matters only to older cases. */
const PAST_SHARE = 0.4;
const LONG_PAST_DAYS = 3650;
/** An entry that is worth this is dropped for the share of statute text only as a last resort. */
const NEEDED_VALUE = 0.5;

const isPast = ({ term, isEditorial }: Quote, day: string): boolean =>
  term?.state === 'ended' ||
  (!!term &&
    term.kind !== 'standing' &&
    !term.until &&
    !isEditorial &&
    daysBetween(term.from ?? term.since ?? day, day) > LONG_PAST_DAYS);

const partKey = (quote: Quote): string => {
  const { place, role, lines } = quote;
  // The items of a list of terms or offences are chosen one by one.
  const line = role === 'definition' || role === 'penalty' ? Math.max(...lines.keys()) : '';
  return `${unitKey(quote)}/${place.paragraph ?? place.item}/${line}`;
};

/** One quote for each paragraph, worth more for each reason to quote it. */
export function merged(quotes: readonly Quote[], day: string): Quote[] {
  return [...groupBy(quotes, partKey).values()].flatMap((same) => {
    const [best, ...rest] = same.toSorted((a, b) => b.value - a.value);
    if (!best) return [];
    const reason = reasonOf([best, ...rest]);
    const dated = same.find(({ appliesTo }) => appliesTo) ?? same.find(({ term }) => term) ?? reason;
    // Reasons of one kind are not independent, so only the best of each counts.
    const kinds = [...groupBy([best, ...rest], ({ role }) => role).values()].map(([one]) => one?.value ?? 0);
    const value = 1 - kinds.reduce((none, one, rank) => none * (1 - Math.min(1, one) / (rank ? 2 : 1)), 1);
    const whole = same.find(({ parent }) => !parent);
    return {
      ...reason,
      lines: (whole && whole.value >= value / 2 ? whole : best).lines,
      isUnsure: same.every(({ role, isUnsure }) => role !== 'governing' || isUnsure),
      isAskedFor: same.some(({ isAskedFor }) => isAskedFor),
      term: dated.term,
      appliesTo: dated.appliesTo,
      value: isPast(dated, day) && !same.some(({ role }) => role === 'governing') ? value * PAST_SHARE : value,
    };
  });
}

/** 前項の規定にかかわらず cannot be read without the paragraph before it, which is therefore worth as much. */
export function withExcepted(quotes: readonly Quote[]): Quote[] {
  const exceptions = quotes.filter((quote) => /^前項の規定にかかわらず/m.test(textOfQuote(quote)));
  return quotes.map((quote) => {
    const next = (quote.place.paragraph ?? -1) + 1;
    const exception = exceptions.find((one) => one.place.paragraph === next && unitKey(one) === unitKey(quote));
    return exception && exception.value > quote.value ? { ...quote, value: exception.value } : quote;
  });
}

/** In the order in which they earn their room. */
export function ranked(quotes: readonly Quote[]): Quote[] {
  const first = quotes.reduce<Quote | undefined>((top, one) => (top && top.value >= one.value ? top : one), undefined);
  const density = (quote: Quote): number =>
    quote === first ? Number.POSITIVE_INFINITY : quote.value / (bytesOf(quote) + ENTRY_BYTES) ** SIZE_POWER;
  return quotes
    .map((quote) => ({ quote, order: density(quote) }))
    .sort((a, b) => b.order - a.order)
    .map(({ quote }) => quote);
}

export const bytesOf = (quote: Quote): number => Buffer.byteLength(textOfQuote(quote));

/** In the order given. A quote that bears on another is taken only with some paragraph of that one's article. */
export function choose(quotes: readonly Quote[], bytes: number): Quote[] {
  const chosen = new Set<Quote>();
  const units = new Set<string>();
  let room = bytes;
  function take(quote: Quote): void {
    const cost = bytesOf(quote) + (units.has(unitKey(quote)) ? 0 : ENTRY_BYTES);
    if (chosen.has(quote) || (cost > room && chosen.size > 0)) return;
    const { parent } = quote;
    if (parent && !units.has(unitKey(parent))) {
      const above = quotes.find((one) => !one.parent && unitKey(one) === unitKey(parent));
      if (above) take(above);
      if (above && (!chosen.has(above) || cost > room)) return;
    }
    room -= cost;
    chosen.add(quote);
    units.add(unitKey(quote));
  }
  const wanted = quotes.filter(({ value }) => value >= LEAST_VALUE);
  // One long article must not crowd out the rules and orders that bear on it.
  const taken = (key: string): number =>
    [...chosen].reduce((sum, one) => sum + (unitKey(one) === key ? bytesOf(one) : 0), 0);
  for (const quote of wanted) if (taken(unitKey(quote)) < ARTICLE_SHARE * bytes) take(quote);
  // An order's article gives a rule's figures paragraph by paragraph, and the rule needs them all.
  const isFigure = (quote: Quote): boolean =>
    quote.role === 'delegated' && units.has(unitKey(quote)) && bytesOf(quote) <= FIGURE_BYTES;
  for (const quote of quotes) if (isFigure(quote)) take(quote);
  for (const quote of wanted) take(quote);
  room = Math.min(room, SHORT.bytes - (bytes - room));
  for (const quote of quotes) if (quote.value >= SHORT.leastValue) take(quote);
  return [...chosen];
}

/**
 * One step towards a larger share of statute text, in place. It drops the entry that is worth least beside the room
 * that its citation and call take. If that one is needed, it first adds a spare paragraph to an entry, which takes none.
 */
export function thicken(chosen: Quote[], spare: Quote[], onTheDay: (quote: Quote) => Quote | []): void {
  const entries = groupBy(chosen, unitKey);
  // The employer's fine, quoted without the offence, would read as the penalty for the breach itself.
  const hasFine = chosen.some(({ route }) => route === 'corporate');
  const isKept = (quote: Quote): boolean =>
    quote === chosen[0] || !!quote.isAskedFor || (hasFine && quote.role === 'penalty' && quote.route !== 'corporate');
  const isNeeded = (entry: readonly Quote[]): boolean => entry.some(({ value }) => value >= NEEDED_VALUE);
  const worth = (entry: readonly Quote[]): number => entry.reduce((sum, one) => sum + one.value ** 3 * bytesOf(one), 0);
  const [least] = [...entries.values()]
    .filter((entry) => !entry.some(isKept))
    .sort((a, b) => Number(isNeeded(a)) - Number(isNeeded(b)) || worth(a) - worth(b));
  const at = !least || isNeeded(least) ? spare.findIndex((quote) => entries.has(unitKey(quote))) : -1;
  if (at >= 0) chosen.push(...spare.splice(at, 1).flatMap(onTheDay));
  else for (const quote of least ?? chosen.slice(-1)) chosen.splice(chosen.indexOf(quote), 1);
}
