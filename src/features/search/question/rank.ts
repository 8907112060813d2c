// Ranking for a question: the candidates by their chance of governing it, and whether that chance is poor.
import type { Steps } from '../../../law/steps.ts';
import type { LawSource } from '../../../source/law-source.ts';
import type { LawFilter, RankedHit, Ranking } from '../ranking.ts';
import { isLocated, locateScheme } from '../schemes.ts';
import type { SearchSnapshot } from '../snapshot.ts';
import { type Candidate, type Candidates, findCandidates } from './candidates.ts';
import { chancesOf, confidenceSignals, FIRST_HITS, logistic, strengthOf } from './chances.ts';
import type { ParsedQuestion } from './parse.ts';
import { weigh } from './signals.ts';
import { WEIGHTS } from './weights.ts';

/** Almost every article shares some word with a question, so only this many count as hits. */
const MAX_HITS = 100;
const MAX_MARKED_WORDS = 24;
const MAX_UPCOMING = 3;
/** Text that is yet to come is pointed to when the best scheme names it, or it would be among this many hits. */
const UPCOMING_WITHIN = 5;
/** It must be this much likelier than the article that it replaces: most amendments do not touch the question. */
const UPCOMING_ODDS = 3;

interface Ranked {
  candidate: Candidate;
  chance: number;
}

/** A hit's points are its chance in per cent. An article that the question cites has 100 more. */
export function* rankByQuestion(
  lawSource: LawSource,
  snapshot: SearchSnapshot,
  question: ParsedQuestion,
  filter: LawFilter,
  count: number,
): Steps<Ranking> {
  const found = yield* findCandidates(lawSource, snapshot, question, filter);
  const { chances, trust } = chancesOf(found.list, WEIGHTS);
  const cited = new Set(question.cited.map(({ lawId, num }) => snapshot.articleRow(lawId, num)));
  const ranked = found.list
    .map((candidate, at) => ({ candidate, chance: (chances[at] ?? 0) + (cited.has(candidate.row) ? 1 : 0) }))
    .sort((a, b) => b.chance - a.chance);
  const isUpcoming = ({ candidate }: Ranked): boolean => snapshot.lawAt(candidate.row).changedUnits !== undefined;
  const inForce = ranked.filter((one) => !isUpcoming(one)).slice(0, MAX_HITS);
  const isNews = (one: Ranked, at: number): boolean =>
    one.candidate.signals.scheme === 1 ||
    (at < UPCOMING_WITHIN && one.chance > UPCOMING_ODDS * chanceOfNamesake(snapshot, one, ranked));
  const upcoming = ranked.filter((one, at) => isUpcoming(one) && isNews(one, at)).slice(0, MAX_UPCOMING);

  // A scheme is checked against the text only when it reaches a page. If it has moved, its points move with it.
  let hasMoved = false;
  for (const { candidate } of [...inForce.slice(0, Math.max(count, FIRST_HITS)), ...upcoming]) {
    const { scheme, row } = candidate;
    if (!scheme || isLocated(snapshot, scheme)) continue;
    if (locateScheme(snapshot, scheme)?.row !== row) hasMoved = true;
    yield;
  }
  if (hasMoved) return yield* rankByQuestion(lawSource, snapshot, question, filter, count);

  const confidence = weigh(confidenceSignals(ranked, trust, strengthOf(found.asked)), WEIGHTS.confidence);
  // The fitted confidence rests on scheme names. Without them, the hits' own chances have to do.
  const isWeak = lawSource.config.editorial
    ? logistic(confidence) < WEIGHTS.weakBelow
    : inForce.slice(0, FIRST_HITS).reduce((sum, { chance }) => sum + chance, 0) < 0.5;
  const describe = (one: Ranked) => toHit(snapshot, one, cited.has(one.candidate.row), trust > 0.5);
  return {
    total: inForce.length,
    best: inForce.slice(0, count).map(describe),
    upcoming: upcoming.map(describe),
    words: markedWords(found, trust),
    weak: inForce.length === 0 || isWeak,
  };
}

/** The best chance of the same article in force, or in an earlier revision to come. */
function chanceOfNamesake(snapshot: SearchSnapshot, { candidate: { row } }: Ranked, ranked: readonly Ranked[]): number {
  const isNamesake = ({ candidate: { row: other } }: Ranked): boolean =>
    other < row &&
    snapshot.numberKeys[other] === snapshot.numberKeys[row] &&
    snapshot.lawAt(other).id === snapshot.lawAt(row).id &&
    !snapshot.isInSuppl(other);
  return ranked.find(isNamesake)?.chance ?? 0;
}

function toHit(
  snapshot: SearchSnapshot,
  { candidate, chance }: Ranked,
  isCited: boolean,
  isTrusted: boolean,
): RankedHit {
  const { row, signals, hinted, scheme } = candidate;
  const located = scheme && locateScheme(snapshot, scheme);
  const reasons = {
    cited_in_question: isCited,
    scheme_name: located?.row === row,
    law_named: signals.lawNamed,
    law_hinted: isTrusted && hinted?.groupHinted,
    terms_match: isTrusted && hinted?.termsPresent,
    article_caption_match: signals.caption,
    heading_match: signals.heading,
    defines_term: signals.defines,
    cited_by_other_hits: signals.citedByHits,
    supplementary_provision: signals.suppl,
  };
  return {
    law: snapshot.lawAt(row),
    unit: snapshot.unitAt(row),
    points: 100 * chance,
    signals: Object.entries(reasons).flatMap(([name, holds]) => (holds ? name : [])),
    schemePlace: located?.row === row ? located.place : undefined,
  };
}

/** The hints' words count as far as the hints are trusted. */
function markedWords({ asked, guessed }: Candidates, trust: number): Map<string, number> {
  const words = [
    ...asked.text.words.map((word) => ({ word, worth: word.worth / asked.text.totalWorth })),
    ...(guessed?.text.words.map((word) => ({ word, worth: (trust * word.worth) / guessed.text.totalWorth })) ?? []),
  ];
  const marked = new Map<string, number>();
  for (const { word, worth } of words.sort((a, b) => b.worth - a.worth).slice(0, MAX_MARKED_WORDS))
    for (const spelling of word.spellings) marked.set(spelling, (marked.get(spelling) ?? 0) + worth);
  return marked;
}
