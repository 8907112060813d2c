// The chosen quotes as the reply prints them: one entry for each article, with its lines in the law's order.
import { messages, type QuotedPassage } from '../../../generated/specs/research_question.ts';
import { scanOutsideDelegations } from '../../citations/delegations.ts';
import { groupBy } from '../../collections.ts';
import { unitAddress } from '../../law/address/address.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { addressLabel } from '../../law/address/label.ts';
import { parseLawNumber } from '../../law/identifiers.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Quote, reasonOf, unitKey } from './quote.ts';

const MAX_NOT_HELD = 3;
const ROLES_WITH_NOT_HELD = ['governing', 'delegated', 'table', 'upcoming'];

/** 民法第709条, 消費税法平成28年法律第15号附則第53条第1項・第2項. All the quotes are of one unit. */
export function citationOf(quotes: readonly [Quote, ...Quote[]], isWhole = false): string {
  const [{ law, statute, place, passages }] = quotes;
  const { unit } = place;
  const amending = unit.provision ? parseLawNumber(statute.provisions[unit.provision]?.amendLawNum ?? '') : undefined;
  const number =
    amending &&
    messages.lawNumber({ ...amending, era: amending.era.name, year: amending.year === 1 ? '元' : amending.year });
  const suppl = unit.provision ? (number ? messages.amendingSuppl({ number }) : messages.ownSuppl()) : '';
  const hasOneParagraph = unit.kind === 'article' && passages.at(-1)?.paragraph === 1;
  const rows = quotes.flatMap(({ place: { paragraph, item } }) => (item && !paragraph ? addressLabel({ item }) : []));
  const parts = [...runsOf(quotes.flatMap((quote) => quote.place.paragraph ?? [])), ...rows];
  const own = unit.kind === 'paragraphs' ? '' : addressLabel({ ...unitAddress(unit), suppl: undefined });
  const name = parts.length > 0 && unit.kind === 'appendix' ? (own.split(/[\s（]/)[0] ?? own) : own;
  return law.title + suppl + name + (isWhole || hasOneParagraph ? '' : [...new Set(parts)].join('・'));
}

/** 第1項, 第2項, 第4項から第9項まで. */
function runsOf(paragraphs: readonly number[]): string[] {
  const runs: number[][] = [];
  for (const paragraph of [...new Set(paragraphs)].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === paragraph - 1) run.push(paragraph);
    else runs.push([paragraph]);
  }
  return runs.flatMap((run) => {
    const labels = run.map((paragraph) => addressLabel({ paragraph }));
    return labels.length > 2 ? messages.run({ first: labels[0] ?? '', last: labels.at(-1) ?? '' }) : labels;
  });
}

/** Paragraphs of one article share an entry unless their dates differ. The most valuable entry comes first. */
export function passagesFor(
  chosen: readonly Quote[],
  texts: ReadonlyMap<string, OpenedLaw>,
  at: string | undefined,
  isWeak: boolean,
): QuotedPassage[] {
  const byValue = chosen.toSorted((a, b) => b.value - a.value);
  const keyOf = (quote: Quote): string => [unitKey(quote), quote.term?.from, quote.term?.until].join();
  const groups = [...groupBy(byValue, keyOf).values()] as [Quote, ...Quote[]][];
  const shown = new Set<string>();
  return groups.map((quotes) => {
    const [{ law, statute, place, term, appliesTo, enforced, route }] = quotes;
    const { role, parent } = reasonOf(quotes);
    const text = textOf(quotes, shown);
    const bearsOn = parent ? groups.findIndex(([one]) => unitKey(one) === unitKey(parent)) : -1;
    const isOnePart = quotes.every((one) => one.place.paragraph === place.paragraph && one.place.item === place.item);
    const part = isOnePart && place.unit.kind !== 'article' ? place : { unit: place.unit };
    const notHeld = ROLES_WITH_NOT_HELD.includes(role) ? [...new Set(scanOutsideDelegations(text))] : [];
    const isDated = term && (term.from || term.until || term.state === 'ended');
    const isUnsure = isWeak || quotes.every((one) => one.role !== 'governing' || one.isUnsure);
    return {
      role: (role === 'governing' && isUnsure) || (role === 'referenced' && bearsOn < 0) ? 'related' : role,
      citation: citationOf(quotes),
      ...(!enforced && { revision_date: texts.get(law.id)?.revision.enforcementDate }),
      ...(bearsOn >= 0 && groups[bearsOn] !== quotes && { bears_on: bearsOn }),
      ...(route && route !== 'cites' && { route }),
      ...(appliesTo && { applies_to: appliesTo }),
      ...(isDated && { from: term.from, until: term.until, state: term.state, event: term.event }),
      ...(enforced && { from: enforced, state: 'upcoming' }),
      ...(quotes.every(({ isEditorial }) => isEditorial) && { basis: 'editorial' }),
      text,
      ...(quotes.some(({ rows, lines }) => rows.some((row) => !lines.has(row))) && { partial_table: true }),
      ...(notHeld.length > 0 && { not_held: notHeld.slice(0, MAX_NOT_HELD) }),
      call: nextCall(
        'get_law',
        { law_name: law.id, ...placeArguments(statute, part), at: enforced ?? at },
        messages.whole(),
      ),
    };
  });
}

/** The caption, then the lines. A line of … stands for items or rows of a quoted paragraph or appendix that are left out. */
function textOf(quotes: readonly [Quote, ...Quote[]], shown: Set<string>): string {
  const [first] = quotes;
  const { passages, place } = first;
  const lines = new Map<number, string>();
  for (const quote of quotes)
    for (const [index, text] of quote.lines) if (text.length > (lines.get(index)?.length ?? -1)) lines.set(index, text);
  const paragraphs = new Set(quotes.map((quote) => quote.place.paragraph));
  const printed = passages.flatMap(({ label, paragraph, item, role }, index) => {
    const key = `${unitKey(first)}/${index}`;
    const text = shown.has(key) ? undefined : lines.get(index);
    if (text === undefined)
      return (paragraph && paragraphs.has(paragraph)) || place.unit.kind === 'appendix' ? ['…'] : [];
    shown.add(key);
    // Old laws print no paragraph numbers.
    const number = label || (role === 'body' && !item && paragraph && paragraph > 1 ? `［${paragraph}］` : '');
    return [number ? `${number}　${text}` : text];
  });
  const caption = place.unit.kind === 'article' ? place.unit.caption : '';
  return [caption, ...printed.filter((line, at) => line !== '…' || printed[at - 1] !== '…')].filter(Boolean).join('\n');
}
