// Follows an address into one revision. Every tool asks here, and maps the outcome to its own error or verdict.
import { compareNums, numArgument } from '../numbering.ts';
import { labelOf } from '../passages.ts';
import { type Statute, type Unit, unitsOf } from '../statute.ts';
import { childrenOf, childText, type LawNode } from '../tree.ts';
import { type Address, ORIGINAL, type Place } from './address.ts';
import { appendicesOf, appendixNames, appendixOfPart, findAppendices, rowReadings } from './appendices.ts';
import {
  findArticle,
  findItem,
  findLooseParagraphs,
  findParagraph,
  findProvisions,
  findSubitem,
  isDeleted,
  subitemKey,
  subitemsOf,
  unitsUnder,
} from './find.ts';
import { appendixRows, findRows, findSubrows, hasLineTitled, letteredRows, type Row } from './rows.ts';
import { findPart, isSentencePart, partName } from './sentences.ts';

export type AddressLevel = 'suppl' | 'front' | 'appendix' | 'article' | 'paragraph' | 'item' | 'subitem' | 'part';

export interface Reached {
  /**
   * - `moved`: cited as in the main provision, it stands in the original 附則, which is numbered on from that
   * - `deleted`: `place` reads 削除. It may be a span, or a level above the one cited
   */
  status: 'found' | 'moved' | 'deleted';
  place: Place;
  /** The deepest element cited. For a sentence, the whole paragraph or item that holds it. */
  node: LawNode;
  /** The paragraph, item and sub-items above `node`, from the top down. */
  above: LawNode[];
  /** The words of `place.part`. A part that full stops do not set apart is left out of `place`. */
  sentence?: string;
}

export interface Ambiguous {
  status: 'ambiguous';
  /** The level that was left out or fits several. */
  level: AddressLevel;
  /** The deepest place that is certain. */
  place?: Place;
  /** Empty where no address tells them apart: a provision's articles, or rows that share a number. */
  candidates: Place[];
}

export interface Missing {
  status: 'missing';
  level: AddressLevel;
  /** The deepest place that exists. */
  place?: Place;
  /** The titles of what there is at that level. Not given for articles and 附則. */
  present: string[];
  /** For an article: those of its number in other 附則. */
  elsewhere: Unit[];
  /** The text cannot show that it does not exist: it is an extract (抄), or an appendix with no numbered rows. */
  mayExist: boolean;
}

export type AddressOutcome = Reached | Ambiguous | Missing;

export function resolveAddress(statute: Statute, address: Address): AddressOutcome {
  const provisions = findProvisions(statute, address.suppl);
  // e-Gov does not print every amending law's 附則.
  if (provisions.length === 0) {
    const elsewhere = address.suppl === ORIGINAL && address.article ? inEverySuppl(statute, address.article) : [];
    return missing(elsewhere.length > 0 ? 'article' : 'suppl', {
      elsewhere,
      mayExist: typeof address.suppl === 'string',
    });
  }
  if (provisions.length > 1 && !address.article && !address.appendix && !address.paragraph) {
    const firsts = provisions.flatMap((index) => unitsOf(statute, index)[0] ?? []);
    return { status: 'ambiguous', level: 'suppl', candidates: firsts.map((unit) => ({ unit })) };
  }
  const units = findUnits(statute, address, provisions);
  const [unit] = units;
  if (!unit) return resolveElsewhere(statute, address, provisions);
  if (units.length > 1) {
    const level = units.every(({ provision }) => provision === unit.provision) ? 'appendix' : 'suppl';
    return { status: 'ambiguous', level, candidates: units.map((candidate) => ({ unit: candidate })) };
  }
  const top: Reached = { status: 'found', place: { unit }, node: statute.node(unit), above: [] };
  if (unit.kind === 'article' && isDeleted(top.node)) return { ...top, status: 'deleted' };
  if (unit.kind === 'appendix') {
    const { paragraph, item, subitems = [] } = address;
    if (item && !paragraph) return resolveRow(top, item, subitems);
    if (!paragraph && subitems.length > 0) return resolveLetteredRow(top, subitems);
    // Statutes call a table's row a 項 as often as a 号.
    if (paragraph && !findParagraph(top.node, paragraph))
      return resolveRow(top, String(paragraph), item ? [numArgument(item), ...subitems] : subitems);
  }
  const outcome = resolveInside(top, address);
  const isExtract = !!statute.provisions[unit.provision]?.extract;
  return outcome.status === 'missing' && outcome.level !== 'part' ? { ...outcome, mayExist: isExtract } : outcome;
}

/** The units that the address's top level fits. Reads no text, so it is cheap on a stored law. */
export function findUnits(
  statute: Statute,
  { suppl, front, divisions, appendix, article, paragraph }: Address,
  provisions = findProvisions(statute, suppl),
): Unit[] {
  return provisions.flatMap((provision) => {
    if (article) return findArticle(statute, provision, article) ?? [];
    if (appendix) return findAppendices(appendicesOf(statute, provision), appendix);
    if (front) return statute.units.find(({ kind }) => kind === front) ?? [];
    if (divisions) return unitsUnder(statute, provision, divisions).slice(0, 1);
    return paragraph || !hasArticles(statute, provision) ? (findLooseParagraphs(statute, provision) ?? []) : [];
  });
}

export const hasArticles = (statute: Statute, provision: number): boolean =>
  statute.units.some((unit) => unit.provision === provision && unit.kind === 'article');

const missing = (level: AddressLevel, details?: Partial<Missing>): Missing => ({
  status: 'missing',
  level,
  present: [],
  elsewhere: [],
  mayExist: false,
  ...details,
});

/** When no unit fits: reads the address in the other ways that it can be meant, or says what is missing. */
function resolveElsewhere(statute: Statute, address: Address, provisions: number[]): AddressOutcome {
  const { suppl, front, appendix, article, paragraph } = address;
  const isExtract = provisions.some((index) => statute.provisions[index]?.extract);
  if (front) return missing('front');
  if (appendix) {
    const outcomes = rowReadings(appendix, address)
      .filter((row) => findUnits(statute, row, provisions).length === 1)
      .map((row) => resolveAddress(statute, row));
    const reached = outcomes.filter((outcome) => 'node' in outcome);
    if (reached.length > 1)
      return { status: 'ambiguous', level: 'appendix', candidates: reached.map(({ place }) => place) };
    if (outcomes[0]) return reached[0] ?? outcomes[0];
    const [unit, other] = findUnits(statute, { suppl, appendix: appendixOfPart(appendix) }, provisions);
    if (unit?.kind === 'appendix' && !other) return missing('item', { place: { unit }, mayExist: true });
    const present = provisions.flatMap((provision) => appendixNames(appendicesOf(statute, provision)));
    return missing('appendix', { present, mayExist: isExtract });
  }
  if (!article) {
    if (paragraph && suppl) return missing('paragraph', { mayExist: isExtract });
    return { status: 'ambiguous', level: 'article', candidates: [] };
  }
  if (!suppl && isNumberedOn(statute, article)) {
    const outcome = resolveAddress(statute, { ...address, suppl: ORIGINAL });
    return outcome.status === 'found' ? { ...outcome, status: 'moved' } : outcome;
  }
  // Citations often say 附則 without saying whose.
  const elsewhere = !suppl || suppl === ORIGINAL ? inEverySuppl(statute, article) : [];
  return missing('article', { elsewhere, mayExist: suppl ? isExtract : isLeftOut(statute, article) });
}

const inEverySuppl = (statute: Statute, article: string): Unit[] =>
  statute.provisions.slice(1).flatMap(({ index }) => statute.article(index, article) ?? []);

/** Older laws number their 附則 on from the main provision, and such an article is cited without the word 附則. */
function isNumberedOn(statute: Statute, article: string): boolean {
  const [unit] = findUnits(statute, { suppl: ORIGINAL, article });
  const first = unit && statute.units.find(({ provision, num }) => provision === unit.provision && num);
  const last = first && statute.units.findLast(({ provision, num }) => provision === 0 && num);
  return !!first && !!last && compareNums(first.num, last.num) > 0;
}

/** Articles are numbered without gaps, and a deleted one keeps its number, so a gap is text that e-Gov leaves out. */
function isLeftOut(statute: Statute, article: string): boolean {
  const base = String(Number.parseInt(article, 10));
  if (findArticle(statute, 0, base)) return false;
  return statute.units.some(({ provision, num }) => provision === 0 && num !== '' && compareNums(num, base) > 0);
}

function resolveInside(top: Reached, { paragraph, item, subitems = [], part }: Address): AddressOutcome {
  const paragraphs = childrenOf(top.node, 'Paragraph');
  const namesSentence = isSentencePart(part);
  if (!paragraph && paragraphs.length > 1 && (item || namesSentence)) {
    const holders = paragraphs.filter((node) => (item ? findItem(node, item) : sentenceOf(node, part ?? '')));
    const candidates = holders.map(({ attr }) => ({ ...top.place, paragraph: Number(attr.Num), item, subitems, part }));
    if (candidates.length > 0) return { status: 'ambiguous', level: 'paragraph', place: top.place, candidates };
    if (item) return missing('item', { place: top.place });
  } else if (item || namesSentence) paragraph ??= paragraphs[0] && Number(paragraphs[0].attr.Num);

  let reached = top;
  const enter = (node: LawNode, levels: Partial<Place>): Reached => ({
    status: isDeleted(node) ? 'deleted' : 'found',
    place: { ...reached.place, ...levels },
    node,
    above: reached === top ? [] : [...reached.above, reached.node],
  });
  const absent = (level: AddressLevel, present: LawNode[]): AddressOutcome =>
    reached.status === 'deleted' ? reached : missing(level, { place: reached.place, present: present.map(labelOf) });

  if (paragraph) {
    const node = findParagraph(top.node, paragraph);
    if (!node) return absent('paragraph', paragraphs);
    reached = enter(node, { paragraph });
  }
  if (item) {
    const node = findItem(reached.node, item);
    if (!node) return absent('item', childrenOf(reached.node, 'Item'));
    reached = enter(node, { item: node.attr.Num });
  }
  for (const title of subitems) {
    const node = findSubitem(reached.node, title);
    if (!node) return absent('subitem', subitemsOf(reached.node));
    reached = enter(node, { subitems: [...(reached.place.subitems ?? []), labelOf(node)] });
  }
  if (!namesSentence) return reached;
  const sentence = sentenceOf(reached.node, part);
  if (sentence) return { ...reached, place: { ...reached.place, part: partName(part) }, sentence };
  return partName(part) === 'ただし書' ? absent('part', []) : reached;
}

function sentenceOf(level: LawNode, part: string): string | undefined {
  const text = childText(level, `${level.tag}Sentence`);
  const range = findPart(text, part);
  return range && text.slice(...range).trim();
}

function resolveRow(top: Reached, item: string, subitems: readonly string[]): AddressOutcome {
  const rows = appendixRows(top.node);
  const [first, twin] = findRows(rows, item);
  if (twin) return { status: 'ambiguous', level: 'item', place: top.place, candidates: [] };
  if (!first) {
    // 第17号の1 is the line １ inside row 十七, where the table has no row of that number.
    const [, base = '', line = ''] = /^(.+)_(\d+)$/.exec(item) ?? [];
    const outer = findRows(rows, base).length === 1 ? resolveRow(top, base, []) : undefined;
    if (outer?.status === 'found' && hasLineTitled(outer.node, line, '1')) return outer;
    return missing('item', { place: top.place, present: titles(rows), mayExist: rows.length === 0 });
  }

  return resolveSubrows(first, { ...top.place, item: first.num }, subitems);
}

function resolveLetteredRow({ node, place }: Reached, [letter = '', ...subitems]: readonly string[]): AddressOutcome {
  const rows = letteredRows(node);
  const [row, twin] = rows.filter(({ title }) => subitemKey(title) === subitemKey(letter));
  if (twin) return { status: 'ambiguous', level: 'subitem', place, candidates: [] };
  if (row) return resolveSubrows(row, { ...place, subitems: [row.title] }, subitems);
  return rows.length > 0
    ? missing('subitem', { place, present: titles(rows) })
    : missing('item', { place, mayExist: true });
}

const titles = (rows: readonly Row[]): string[] => rows.map(({ title }) => title);

function resolveSubrows(row: Row, place: Place, subitems: readonly string[]): AddressOutcome {
  const above: LawNode[] = [];
  for (const title of subitems) {
    const [subrow, other] = findSubrows(row, title);
    if (other) return { status: 'ambiguous', level: 'subitem', place, candidates: [] };
    if (row.isDeleted || (row.subrows().length === 0 && hasLineTitled(row.node(), title))) break;
    if (!subrow) return missing('subitem', { place, present: titles(row.subrows()) });
    // A table's row brings the rows above it along.
    if (row.node().tag !== 'TableStruct') above.push(row.node());
    row = subrow;
    place = { ...place, subitems: [...(place.subitems ?? []), subrow.title] };
  }
  return { status: row.isDeleted ? 'deleted' : 'found', place, node: row.node(), above };
}
