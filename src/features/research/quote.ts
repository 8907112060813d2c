// A piece of statute text that may go into the reply, and what it is worth.
import type { PenaltyRoute } from '../../../generated/specs/get_citing_provisions.ts';
import type { Role } from '../../../generated/specs/research_question.ts';
import type { RuleTerm } from '../../citations/commencement/term.ts';
import type { Place } from '../../law/address/address.ts';
import { findPart } from '../../law/address/sentences.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { excerpt } from '../penalties/wording.ts';
import { placesIn, type ScoredPlace } from '../search/best-places.ts';
import { chooseLines, type Words } from './lines.ts';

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
  /** The table rows of the paragraph or appendix row, shown or not, by index into `passages`. */
  rows: number[];
  role: Role;
  /** Roughly the chance, from 0 to 1, that the answer needs it. */
  value: number;
  /** What it bears on. */
  parent?: Quote | undefined;
  term?: RuleTerm | undefined;
  appliesTo?: string | undefined;
  route?: PenaltyRoute | undefined;
  isEditorial?: boolean | undefined;
  /** It is followed up as governing, but is too likely not to govern to be called so. */
  isUnsure?: boolean | undefined;
  /** The best paragraph of a law that the caller named. */
  isAskedFor?: boolean | undefined;
  /** For text that is not yet in force: the day of its revision. */
  enforced?: string | undefined;
}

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

export const textOfQuote = ({ lines }: Pick<Quote, 'lines'>): string => [...lines.values()].join('\n');

/**
 * A unit's paragraphs or rows, the one with most of the words first. `value` is a share of that one's. `isWanted` saves
 * choosing the lines of the others.
 */
export function quotesIn(
  { law, statute }: LawText,
  unit: Unit,
  words: Words,
  role: Role,
  named?: Place,
  isWanted: (found: ScoredPlace, rank: number) => boolean = () => true,
): Quote[] {
  const node = statute.node(unit);
  const passages = passagesOf(node);
  return placesIn(statute, unit, passages, words, named)
    .filter(isWanted)
    .map(({ place, passages: own, best, score }) => ({
      law,
      statute,
      place: unit.kind === 'appendix' ? place : { unit, paragraph: place.paragraph },
      passages,
      lines: linesOf(passages, chooseLines(node, passages, own, best, words)),
      rows: rowsIn(passages, own),
      role,
      value: score,
    }));
}

/** One paragraph, with the line at `position` even where it is too long to give whole. */
export function quoteAt(text: LawText, position: Place, words: Words, role: Role): Quote | undefined {
  const paragraph = position.paragraph ?? 1;
  const mayBeIt = ({ place }: ScoredPlace, rank: number): boolean => rank === 0 || place.paragraph === paragraph;
  return quotesIn(text, position.unit, words, role, { ...position, paragraph }, mayBeIt).at(-1);
}

/** The quote's appendix instead of one row of it, from the top as far as there is room. */
export function wholeAppendix(quote: Quote): Quote {
  const { statute, passages, place } = quote;
  const lines = passages[0] ? chooseLines(statute.node(place.unit), passages, passages, passages[0], new Map()) : [];
  return { ...quote, place: { unit: place.unit }, lines: linesOf(passages, lines), rows: rowsIn(passages, passages) };
}

/** Only the lines that `isWanted` accepts, under the paragraph's own sentence. */
export function narrowed(quote: Quote, isWanted: (passage: Passage) => boolean): Quote {
  const own = quote.passages.filter(({ paragraph }) => paragraph === quote.place.paragraph);
  const lines = own.filter((passage) => (passage.role === 'body' && !passage.item) || isWanted(passage));
  return { ...quote, lines: linesOf(quote.passages, lines) };
}

function rowsIn(passages: readonly Passage[], own: readonly Passage[]): number[] {
  const rows = new Set(own.filter(({ role }) => role === 'row'));
  return rows.size > 0 ? passages.flatMap((line, index) => (rows.has(line) ? index : [])) : [];
}

/** `excerpt` of the main text and of the proviso apart: cut as one, the main text would end in the proviso's verb. */
export function cutLine(text: string, cited: Parameters<typeof excerpt>[1], chars: number): string {
  const [start] = (text.length > chars && findPart(text, 'ただし書')) || [];
  if (!start) return excerpt(text, cited, chars);
  const inMain = cited && cited.start < start ? cited : undefined;
  const inProviso = cited && !inMain ? { start: cited.start - start, end: cited.end - start } : undefined;
  return excerpt(text.slice(0, start), inMain, chars) + excerpt(text.slice(start), inProviso, chars);
}

const linesOf = (passages: readonly Passage[], chosen: readonly Passage[]): Map<number, string> =>
  new Map(chosen.map((passage) => [passages.indexOf(passage), cutLine(passage.text, undefined, LINE_CHARS)]));
