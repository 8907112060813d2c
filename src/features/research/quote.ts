// A piece of statute text that may go into the reply, and what it is worth.
import type { PenaltyRoute } from '../../../generated/specs/get_citing_provisions.ts';
import type { Role } from '../../../generated/specs/research_question.ts';
import type { RuleTerm } from '../../citations/commencement/term.ts';
import type { Place } from '../../law/address/address.ts';
import { foldText } from '../../law/fold.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { excerpt } from '../penalties/wording.ts';
import { placesIn } from '../search/best-places.ts';

/** Folded words of the question and its hints, each with its worth. Empty without a question. */
export type Words = ReadonlyMap<string, number>;

export interface LawText {
  law: { id: string; title: string };
  statute: Statute;
}

/** A paragraph, or a row of an appendix. */
export interface Quote extends LawText {
  place: Place;
  /** All of the unit's. */
  passages: readonly Passage[];
  /** The text to show, by index into `passages`. */
  lines: Map<number, string>;
  role: Role;
  /** Roughly the chance, from 0 to 1, that the answer needs it. */
  value: number;
  /** What it bears on. */
  parent?: Quote | undefined;
  term?: RuleTerm | undefined;
  appliesTo?: string | undefined;
  route?: PenaltyRoute | undefined;
  isEditorial?: boolean | undefined;
  /** For text that is not yet in force: the day of its revision. */
  enforced?: string | undefined;
}

/** A longer paragraph is quoted with only the items that have most of the words. */
const WHOLE_CHARS = 900;
/** No reply has room for a longer line beside anything else. */
const LINE_CHARS = 2400;

/** Of several reasons to quote a text, the earliest here says most about it. */
const ROLES: readonly Role[] = [
  'governing',
  'upcoming',
  'delegated',
  'table',
  'penalty',
  'transitional',
  'override',
  'definition',
  'referenced',
  'related',
];

export const reasonOf = (quotes: readonly [Quote, ...Quote[]]): Quote =>
  quotes.reduce((best, one) => (ROLES.indexOf(one.role) < ROLES.indexOf(best.role) ? one : best));

export const unitKey = ({ law, place, enforced }: Quote): string => `${law.id}/${enforced ?? ''}/${place.unit.index}`;

export const worthOf = (words: Words, text: string): number => {
  const folded = foldText(text);
  return [...words].reduce((sum, [word, worth]) => sum + (folded.includes(word) ? worth : 0), 0);
};

export const textOfQuote = ({ lines }: Pick<Quote, 'lines'>): string => [...lines.values()].join('\n');

/** A unit's paragraphs or rows, the one with most of the words first. `value` is a share of that one's. */
export function quotesIn(text: LawText, unit: Unit, words: Words, role: Role, named?: Place): Quote[] {
  const { law, statute } = text;
  const passages = passagesOf(statute.node(unit));
  return placesIn(statute, unit, passages, words, named).map(({ place, passages: own, best, score }) => ({
    law,
    statute,
    place: unit.kind === 'appendix' ? place : { unit, paragraph: place.paragraph },
    passages,
    lines: linesOf(passages, chooseLines(own, best, words)),
    role,
    value: score,
  }));
}

/** One paragraph, with the line at `position` even where it is too long to give whole. */
export function quoteAt(text: LawText, position: Place, words: Words, role: Role): Quote | undefined {
  const paragraph = position.paragraph ?? 1;
  const quotes = quotesIn(text, position.unit, words, role, { ...position, paragraph });
  return quotes.find(({ place }) => place.paragraph === paragraph) ?? quotes[0];
}

/** Only the lines that `isWanted` accepts, under the paragraph's own sentence. */
export function narrowed(quote: Quote, isWanted: (passage: Passage) => boolean): Quote {
  const own = quote.passages.filter(({ paragraph }) => paragraph === quote.place.paragraph);
  const lines = own.filter((passage) => (passage.role === 'body' && !passage.item) || isWanted(passage));
  return { ...quote, lines: linesOf(quote.passages, lines) };
}

const linesOf = (passages: readonly Passage[], chosen: readonly Passage[]): Map<number, string> =>
  new Map(chosen.map((passage) => [passages.indexOf(passage), excerpt(passage.text, undefined, LINE_CHARS)]));

/** The opening and the best line, each item with the items above it, then the others as far as there is room. */
function chooseLines(own: readonly Passage[], best: Passage, words: Words): Passage[] {
  const size = (lines: Iterable<Passage>): number => [...lines].reduce((sum, { text }) => sum + text.length, 0);
  if (size(own) <= WHOLE_CHARS) return [...own];
  const isAbove = (upper: Passage, lower: Passage): boolean =>
    upper.role === 'body' &&
    upper.item === lower.item &&
    upper.subitems.every((title, depth) => lower.subitems[depth] === title);
  const withContext = (line: Passage): Passage[] => own.filter((one) => one === line || isAbove(one, line));
  const opening = own.find(({ role }) => role !== 'caption') ?? best;
  // A table's first row names its columns.
  const heads = own.find(({ role }) => role === 'row');
  const kept = new Set([opening, ...withContext(best), ...(heads ? [heads] : [])]);
  const room = Math.max(WHOLE_CHARS, size(kept) + WHOLE_CHARS / 2);
  const inBest = (line: Passage): number => Number(!!best.item && line.item === best.item);
  const ranked = own
    .map((line) => ({ line, worth: inBest(line) + worthOf(words, line.text) }))
    .sort((a, b) => b.worth - a.worth);
  for (const { line } of ranked) {
    const added = withContext(line).filter((one) => !kept.has(one));
    if (size(kept) + size(added) <= room) for (const one of added) kept.add(one);
  }
  return own.filter((line) => kept.has(line));
}
