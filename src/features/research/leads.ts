// Where research starts: the paragraphs that search ranks for a question, or those of the article that was named.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { errors } from '../../../generated/specs/research_question.ts';
import { messages as fulltext } from '../../../generated/specs/search_fulltext.ts';
import { memoize } from '../../cache.ts';
import { scanOutsideDelegations } from '../../citations/delegations.ts';
import { firstOfEach } from '../../collections.ts';
import type { Place } from '../../law/address/address.ts';
import { namesakeOf } from '../../law/diff/follow.ts';
import { foldText, foldTyped } from '../../law/fold.ts';
import type { Call } from '../../runtime/call.ts';
import { paced } from '../../runtime/pace.ts';
import { argumentError } from '../../runtime/tool-error.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { knownLaw } from '../../source/names/known.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type SearchCorpus, storedCorpus } from '../../source/search.ts';
import { corpusOf } from '../../source/search-in-memory.ts';
import type { ScoredPlace } from '../search/best-places.ts';
import type { Question } from '../search/question/parse.ts';
import { wordsOf } from '../search/question/words.ts';
import type { RankedHit } from '../search/ranking.ts';
import { locateScheme, schemeTable } from '../search/schemes.ts';
import { type SearchOutcome, searchCorpus } from '../search/search.ts';
import { uncoveredLaws, uncoveredNotice } from '../search/uncovered.ts';
import { guessLaws, type ResearchLaws } from './laws.ts';
import type { Words } from './lines.ts';
import { type Quote, quotesIn, textOfQuote } from './quote.ts';

export interface Leads {
  /** Best first. */
  quotes: Quote[];
  words: Words;
  weak: boolean;
  /** The titles of the laws that were searched. Undefined for the store, or where nothing was searched. */
  searched?: string[] | undefined;
  /** Of the laws whose text of the day could not be searched. */
  notices?: Notice[];
}

const HITS = 14;
/** A hit's value is its chance, as a share of the first's, to this power: the second provision of an answer ranks low. */
const FLATTENING = 0.3;
/** A hit with this share of the first's chance may as well be the one that governs. */
const GOVERNING_SHARE = 0.35;
const MAX_GOVERNING = 3;
/** A hit with fewer points is more often wrong than right, even when it is the first. */
const SURE_POINTS = 40;
const STRAY_SHARE = 0.6;
const RANK_DECAY = 0.95;
/** The least share of an article's value that its paragraphs have. An article states its rule first. */
const PARAGRAPH = { first: 0.75, term: 0.75, guideline: 0.5, inShort: 0.3, inLong: 0.05 };
/** Where the question's words are in every paragraph, they are no reason to quote all. */
const PARAGRAPH_DECAY = 0.88;
const SHORT_ARTICLE_CHARS = 1200;
const SCHEME_VALUE = 0.8;
const MIN_SCHEME_CHARS = 4;
const MAX_SCHEME_ROWS = 3;
const ASKED_VALUE = 0.5;
const UPCOMING_VALUE = 0.5;
const BESIDE_UPCOMING = { sameLaw: 0.8, other: 0.25 };
/** Chances among a few laws overstate those among all. */
const FETCHED_SHARE = 0.5;

export async function leadsForQuestion(
  call: Call,
  laws: ResearchLaws,
  question: Question,
  day: string,
): Promise<Leads> {
  const { lawSource, signal } = call;
  const request = { ...question, keyword: question.text, mode: 'question', day, count: HITS } as const;
  const search = (corpus: SearchCorpus) => paced(searchCorpus(lawSource, corpus, request), signal);
  const searchIn = async (texts: OpenedLaw[]) => search(await paced(corpusOf(texts), signal));
  const names = (question.laws ?? []).map((name) => name.trim()).filter(Boolean);
  const stored = storedCorpus(lawSource);
  if (typeof stored === 'string') {
    const texts = await fetchLaws(call, laws, question, names, day);
    const outcome = await searchIn(texts);
    return { ...leadsOf(call, outcome, question), searched: texts.map(({ law }) => law.title) };
  }

  const outcome = await search(stored);
  const { best, unknownLaws, snapshot } = outcome;
  laws.unknown.push(...unknownLaws);
  // A store of some categories may lack a law that the caller names.
  const missing = names.filter(
    (name) => !unknownLaws.includes(name) && !snapshot.byId.has(knownLaw(lawSource, name)?.id ?? ''),
  );
  // On a past day it may lack the text of the very law that the question is about, named or not.
  const likely = snapshot.uncovered > 0 ? [...names, ...(await guessLaws(call, question, day)).slice(0, 1)] : [];
  const uncovered = uncoveredLaws(lawSource, snapshot, likely);
  const wanted = [...missing.filter((name) => knownLaw(lawSource, name)), ...uncovered.map(({ title }) => title)];
  const texts = await laws.fetch(firstOfEach(wanted, (name) => knownLaw(lawSource, name)?.id ?? name));
  const fetched = texts.length > 0 ? (await searchIn(texts)).best : [];
  const hits = [...best, ...fetched.map((hit) => ({ ...hit, points: FETCHED_SHARE * hit.points }))]
    .sort((a, b) => b.points - a.points)
    .slice(0, HITS);
  expectLaws(call, HITS);
  const unread = uncovered.filter(({ id }) => !laws.opened.has(id));
  const notices = unread.map((law) => uncoveredNotice(law, day));
  const count = snapshot.uncovered - (uncovered.length - unread.length);
  if (count > unread.length) notices.push({ kind: 'history_gap', message: fulltext.lawsNotCovered({ count, day }) });
  return { ...leadsOf(call, { ...outcome, best: hits, weak: outcome.weak || unread.length > 0 }, question), notices };
}

function leadsOf(call: Call, outcome: SearchOutcome, question: Question): Leads {
  const { best, upcoming, words, weak = true } = outcome;
  const later = upcoming.slice(0, 1).flatMap((hit) => upcomingQuotes(hit, words));
  const named = namedSchemes(call, outcome, question);
  const isHinted = [...(question.laws ?? []), ...(question.terms ?? [])].some((hint) => hint.trim());
  const hinted = new Set(question.laws?.flatMap((name) => knownLaw(call.lawSource, name)?.id ?? []));
  const quotes = [...behindUpcoming([...quotesOfHits(best, words, isHinted, hinted), ...named], named), ...later];
  return { quotes: quotes.sort((a, b) => b.value - a.value), words, weak };
}

/** Where the scheme asked about is not yet in force, nothing in force governs it, however alike its words are. */
function behindUpcoming(quotes: Quote[], named: readonly Quote[]): Quote[] {
  if (named.length === 0 || !named.every(({ enforced }) => enforced)) return quotes;
  return quotes.map((quote) => {
    if (quote.enforced) return { ...quote, value: 1 };
    const share = named.some(({ law }) => law.id === quote.law.id) ? BESIDE_UPCOMING.sameLaw : BESIDE_UPCOMING.other;
    return { ...quote, role: 'related', value: quote.value * share };
  });
}

async function fetchLaws(call: Call, laws: ResearchLaws, question: Question, names: string[], day: string) {
  const named = await laws.fetch(names);
  const texts =
    named.length > 0 || laws.failures.size > 0 ? named : await laws.fetch(await guessLaws(call, question, day));
  const [failure] = laws.failures.values();
  if (texts.length === 0) throw failure ?? argumentError('laws', errors.lawsNeeded());
  return texts;
}

function quotesOfHits(
  hits: readonly RankedHit[],
  words: Words,
  isHinted: boolean,
  hinted: ReadonlySet<string>,
): Quote[] {
  const first = hits[0]?.points ?? 1;
  const isNamed = ({ law }: RankedHit): boolean => hinted.has(law.id) || hinted.has(law.revision.parentId ?? '');
  // A guess that the first hit bears out is a good one. Other laws then tend to share only 無許可 or 請負 with the question.
  const isBorneOut = hits.slice(0, 1).some(isNamed);
  return hits.flatMap((hit, rank) => {
    const share = hit.points / first;
    // With no hints, a runner-up from another law often shares only an everyday word (義務) with the question.
    const isBacked = isHinted || hit.law.id === hits[0]?.law.id || hit.schemePlace !== undefined;
    const governs = isBacked && share >= GOVERNING_SHARE && rank < MAX_GOVERNING;
    const quotes = quotesOfHit(hit, words, governs ? 'governing' : 'related');
    const isStray = isBorneOut && !isNamed(hit);
    const isUnsure = isStray || hit.points < SURE_POINTS;
    const isBestOfLaw = hinted.has(hit.law.id) && hits.find(({ law }) => law.id === hit.law.id) === hit;
    const value = share ** FLATTENING * RANK_DECAY ** rank * (isStray ? STRAY_SHARE : 1);
    return valued(quotes, value, words).map((quote, order) => ({
      ...quote,
      isUnsure,
      isAskedFor: isBestOfLaw && !order,
    }));
  });
}

const leavesToGuideline = ({ lines }: Quote): boolean =>
  [...lines.values()].some((line) => line.includes('指針') && scanOutsideDelegations(line).join().includes('指針'));

/** 第一項の基準額は、…とする, where the question speaks of 基準額. */
const fixesTerm = (quote: Quote, words: Words): boolean =>
  words.has(
    /^(?:前|第.{1,3})項(?:の|に規定する)「?([^、。「」]{2,20}?)」?と?は、/m.exec(textOfQuote(quote))?.[1] ?? '',
  );

/** Shares a unit's value among its paragraphs. A short article is worth quoting whole. */
function valued(quotes: readonly Quote[], value: number, words: Words): Quote[] {
  const chars = quotes.reduce((sum, quote) => sum + textOfQuote(quote).length, 0);
  const any = chars <= SHORT_ARTICLE_CHARS ? PARAGRAPH.inShort : PARAGRAPH.inLong;
  return quotes.map((quote, rank) => {
    const least = Math.max(
      quote.place.paragraph === 1 ? PARAGRAPH.first : 0,
      fixesTerm(quote, words) ? PARAGRAPH.term : 0,
      leavesToGuideline(quote) ? PARAGRAPH.guideline : 0,
    );
    return { ...quote, value: value * Math.max(least, any + (1 - any) * quote.value ** 2 * PARAGRAPH_DECAY ** rank) };
  });
}

/** Each scheme's first name, and those with a figure (週44時間). Its others may be everyday words. */
const tellingNames = memoize(({ rows }: ReturnType<typeof schemeTable>) =>
  rows.map((scheme) => ({
    scheme,
    names: scheme.names
      .split(' ')
      .filter((name, rank) => name.length >= MIN_SCHEME_CHARS && (!rank || /\d/.test(name))),
  })),
);

/** The provisions of a scheme that the question calls by name (2割特例), whatever else its words find. */
function namedSchemes({ lawSource }: Call, { snapshot, words }: SearchOutcome, question: Question): Quote[] {
  const text = foldText(foldTyped(question.text));
  const named = tellingNames(schemeTable(lawSource)).flatMap(({ scheme, names }) =>
    names.some((name) => text.includes(name)) ? scheme : [],
  );
  return named.slice(0, MAX_SCHEME_ROWS).flatMap((scheme, rank) => {
    const found = locateScheme(snapshot, scheme);
    if (!found) return [];
    const law = snapshot.lawAt(found.row);
    const hit = { law, unit: found.place.unit.index, points: 0, signals: [], schemePlace: found.place };
    if (law.changedUnits) return upcomingQuotes(hit, words);
    return valued(
      quotesOfHit(hit, words, rank === 0 ? 'governing' : 'related'),
      SCHEME_VALUE * RANK_DECAY ** (4 * rank),
      words,
    );
  });
}

function quotesOfHit({ law, unit: index, schemePlace }: RankedHit, words: Words, role: Quote['role']): Quote[] {
  const statute = law.revision.statute();
  const unit = index === undefined ? undefined : statute.unit(index);
  // Of an appendix's many rows, only those with the words are of any use.
  const isOfUse = ({ score }: ScoredPlace, rank: number): boolean =>
    unit?.kind !== 'appendix' || (rank < 3 && score > 0.5);
  const quotes = unit ? quotesIn({ law, statute }, unit, words, role, schemePlace, isOfUse) : [];
  return quotes.map((quote) => ({ ...quote, isEditorial: schemePlace !== undefined }));
}

const upcomingQuotes = (hit: RankedHit, words: Words): Quote[] =>
  quotesOfHit(hit, words, 'upcoming')
    .filter((quote, rank) => rank === 0 || leavesToGuideline(quote))
    .map((quote) => ({ ...quote, value: UPCOMING_VALUE, enforced: hit.law.revision.enforcementDate }));

export function leadsForPlace(opened: OpenedLaw, place: Place, { text, terms = [] }: Question): Leads {
  const typed = wordsOf(foldText(foldTyped([text, ...terms].join('\n'))));
  const words = new Map(typed.flatMap(({ spellings }) => spellings.map((word): [string, number] => [word, 1])));
  const isAppendix = place.unit.kind === 'appendix';
  const part = ({ paragraph, item }: Place) => (isAppendix ? item : paragraph);
  const quotes = quotesIn(opened, place.unit, words, 'governing', place).filter(
    (quote) => part(place) === undefined || part(quote.place) === part(place),
  );
  // The article was asked for, but a long one must leave room for what bears on it.
  const asked = valued(quotes, 1, words).map((quote) => ({ ...quote, value: Math.max(quote.value, ASKED_VALUE) }));
  return { quotes: asked.map((quote, rank) => (rank ? quote : { ...quote, value: 1 })), words, weak: false };
}

/** The quote in the revision that holds on the day, which may be newer than the store's. */
export function inRevision(quote: Quote, opened: OpenedLaw, words: Words): Quote | undefined {
  const unit = namesakeOf(quote.statute, opened.statute, quote.place.unit);
  const same = unit && quotesIn(opened, unit, words, quote.role).find(({ place }) => isSamePart(place, quote.place));
  return (
    same && {
      ...quote,
      statute: same.statute,
      place: same.place,
      passages: same.passages,
      lines: same.lines,
      rows: same.rows,
    }
  );
}

const isSamePart = (a: Place, b: Place): boolean => a.paragraph === b.paragraph && (!!a.paragraph || a.item === b.item);
