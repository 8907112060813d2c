// The few hundred rows that may govern a question, with their signals.
import { memoize } from '../../../cache.ts';
import type { Steps } from '../../../law/steps.ts';
import type { LawSource } from '../../../source/law-source.ts';
import { listedLaws, usageOf } from '../../editorial/usage.ts';
import { type LawFilter, passesFilter, TopItems } from '../ranking.ts';
import { type Scheme, schemeTable } from '../schemes.ts';
import type { SearchSnapshot, SnapshotLaw } from '../snapshot.ts';
import { lawGroups } from './law-groups.ts';
import { neighbourVotes } from './neighbours.ts';
import type { ParsedQuestion, Wording } from './parse.ts';
import { matchSchemes, schemesByRow } from './scheme-match.ts';
import {
  type AskedSignals,
  type Evidence,
  type HintedSignals,
  hintedLawSignals,
  hintedRowSignals,
  type LawFacts,
  lawSignals,
  logShare,
  rowSignals,
  weigh,
  wordySignals,
} from './signals.ts';
import { matchRows, matchText, releaseScores } from './text-match.ts';
import { WEIGHTS } from './weights.ts';

export interface Candidate {
  row: number;
  group: number;
  signals: AskedSignals;
  /** Undefined without hints. */
  hinted: HintedSignals | undefined;
  /** The scheme whose names lead to it. Its place may not have been checked yet. */
  scheme: Scheme | undefined;
}

export interface Candidates {
  list: Candidate[];
  asked: Evidence;
  guessed: Evidence | undefined;
}

/** How many rows are taken on their words alone, for the question and again for the hints. */
const MAX_BY_TEXT = 120;
/** A row whose text scores under this share of the best is no candidate. */
const MIN_TEXT_SHARE = 0.1;
/** How many laws' rows are looked at: those with the best rows, where a well-known law's counts for more. */
const MAX_LAWS = 250;
const WELL_KNOWN_SHARE = 0.4;
/** Without the editorial data, a law with this citation score is well known. */
const WELL_CITED = 3;
/** Before the other signals are known, a row's share of the best text score stands for them. */
const ROUGH = { text: 6, logText: 1.5, suppl: -3, askedWithHints: 0.5 };
const TYPICAL_WORDS = 20;

const wellKnownGroups = memoize(({ laws }: SearchSnapshot) =>
  memoize((lawSource: LawSource) => {
    const listed = listedLaws(lawSource);
    return Uint8Array.from(
      laws,
      ({ id, citationScore }) => +(listed.size > 0 ? listed.has(id) : citationScore > WELL_CITED),
    );
  }),
);

const standingLaws = memoize(({ laws }: SearchSnapshot) => laws.filter((law) => passesFilter(law, {})));

export function* findCandidates(
  lawSource: LawSource,
  snapshot: SearchSnapshot,
  question: ParsedQuestion,
  filter: LawFilter,
): Steps<Candidates> {
  const { byLaw, sizes } = lawGroups(snapshot);
  yield;
  const isSearched = (law: SnapshotLaw): boolean => passesFilter(law, filter);
  const laws = filter.lawIds || filter.lawType ? snapshot.laws.filter(isSearched) : standingLaws(snapshot);
  const asked = yield* gather(lawSource, snapshot, laws, question.asked);
  const guessed = question.hints && (yield* gather(lawSource, snapshot, laws, question.hints.wording));

  const indexesOf = (ids: Iterable<string>): number[] => [...ids].flatMap((id) => snapshot.byId.get(id)?.index ?? []);
  const namedGroups = new Set(indexesOf(question.lawIds).map((index) => byLaw[index]));
  const hintedLaws = indexesOf(question.hints?.lawIds ?? []);
  const hinted = { laws: hintedLaws, groups: hintedLaws.map((index) => byLaw[index] ?? 0) };
  const signalsOfLaw = memoize((own: SnapshotLaw) => {
    // A revision that is yet to come has the standing of its law.
    const law = snapshot.byId.get(own.id) ?? own;
    const group = byLaw[law.index] ?? 0;
    const head = snapshot.laws[group] ?? law;
    const usage = lawSource.config.editorial ? usageOf(lawSource, head.id) : undefined;
    const facts: LawFacts = { law, group, groupSize: sizes[group] ?? 0, head, usage };
    return {
      group,
      asked: lawSignals(facts, asked, namedGroups.has(group)),
      hinted: guessed && hintedLawSignals(facts, guessed, hinted),
    };
  });

  const rows = new Set(question.cited.flatMap(({ lawId, num }) => snapshot.articleRow(lawId, num) ?? []));
  const askedPoints = (law: SnapshotLaw): number => weigh(signalsOfLaw(law).asked, WEIGHTS.asked);
  const isWellKnown = wellKnownGroups(snapshot)(lawSource).slice();
  for (const group of [...hinted.groups, ...namedGroups]) isWellKnown[group ?? 0] = 1;
  function promising({ text, bestScore }: Evidence): SnapshotLaw[] {
    const top = new TopItems<{ law: SnapshotLaw; points: number }>(MAX_LAWS);
    for (const law of laws) {
      const share = (text.bestByLaw[law.index] ?? 0) / bestScore;
      const points = share + WELL_KNOWN_SHARE * (isWellKnown[byLaw[law.index] ?? 0] ?? 0);
      if (share > MIN_TEXT_SHARE && points > top.threshold) top.add({ law, points });
    }
    return top.inOrder().map(({ law }) => law);
  }
  for (const row of bestByText(snapshot, promising(asked), asked, askedPoints)) rows.add(row);
  for (const row of asked.schemes.keys()) rows.add(row);
  if (guessed) {
    const hintedPoints = (law: SnapshotLaw): number => {
      const signals = signalsOfLaw(law);
      const own = signals.hinted ? weigh(signals.hinted, WEIGHTS.hinted) : 0;
      return own + ROUGH.askedWithHints * weigh(signals.asked, WEIGHTS.asked);
    };
    const inHinted = laws.filter(({ index }) => hinted.groups.includes(byLaw[index] ?? 0));
    for (const row of bestByText(snapshot, promising(guessed), guessed, hintedPoints)) rows.add(row);
    for (const row of bestByText(snapshot, inHinted, asked, hintedPoints, MAX_BY_TEXT / 2, 0)) rows.add(row);
    for (const row of guessed.schemes.keys()) rows.add(row);
  }
  yield;

  function describe(all: readonly number[]): Candidate[] {
    const wanted = all.filter((row) => isSearched(snapshot.lawAt(row)));
    const matches = matchRows(snapshot, asked.text, wanted);
    const hintMatches = guessed ? matchRows(snapshot, guessed.text, wanted) : [];
    return matches.map((match, at) => {
      const row = wanted[at] ?? 0;
      const ofLaw = signalsOfLaw(snapshot.lawAt(row));
      const hintMatch = hintMatches[at];
      const signals = Object.assign(rowSignals(snapshot, row, asked, match), ofLaw.asked);
      return {
        row,
        group: ofLaw.group,
        signals: Object.assign(signals, wordySignals(signals, asked)),
        hinted: guessed && hintMatch && Object.assign(hintedRowSignals(row, guessed, hintMatch), ofLaw.hinted),
        scheme: (asked.schemes.get(row) ?? guessed?.schemes.get(row))?.scheme,
      };
    });
  }
  const list = describe([...rows]);
  const { cited, citing } = yield* neighbourVotes(snapshot, list);
  list.push(...describe([...new Set([...cited.keys(), ...citing.keys()])].filter((row) => !rows.has(row))));
  for (const { row, signals } of list) {
    signals.citedByHits = Math.log1p(cited.get(row) ?? 0);
    signals.citesHits = Math.log1p(citing.get(row) ?? 0);
  }
  for (const { text } of guessed ? [asked, guessed] : [asked]) releaseScores(snapshot, text);
  return { list, asked, guessed };
}

function* gather(
  lawSource: LawSource,
  snapshot: SearchSnapshot,
  laws: readonly SnapshotLaw[],
  wording: Wording,
): Steps<Evidence> {
  const text = yield* matchText(snapshot, wording);
  let bestScore = 0;
  for (const { index } of laws) bestScore = Math.max(bestScore, text.bestByLaw[index] ?? 0);
  const table = schemeTable(lawSource);
  const match = yield* matchSchemes(table, wording);
  const schemes = yield* schemesByRow(snapshot, table, match);
  const bestScheme = Math.max(1, ...[...schemes.values()].map(({ score }) => score));
  const schemeGroups = new Map<number, number>();
  const shareOf = (score: number): number => (score / bestScheme) ** 4;
  const total = [...schemes.values()].reduce((sum, { score }) => sum + shareOf(score), 0) || 1;
  for (const [row, { score }] of schemes) {
    const { index } = snapshot.lawAt(row);
    const group = lawGroups(snapshot).byLaw[index] ?? 0;
    schemeGroups.set(group, (schemeGroups.get(group) ?? 0) + shareOf(score) / total);
  }
  const wordiness = Math.log(Math.min(Math.max(wording.words.length, 5), 100) / TYPICAL_WORDS);
  const schemeWorth = match.totalWorth || 1;
  return { text, bestScore: bestScore || 1, schemes, schemeWorth, bestScheme, schemeGroups, wordiness };
}

function bestByText(
  snapshot: SearchSnapshot,
  laws: readonly SnapshotLaw[],
  { text: { scores, bestByLaw }, bestScore }: Evidence,
  pointsOf: (law: SnapshotLaw) => number,
  count = MAX_BY_TEXT,
  leastShare = MIN_TEXT_SHARE,
): number[] {
  const rough = (score: number): number =>
    (ROUGH.text * score) / bestScore + ROUGH.logText * logShare(score / bestScore);
  const least = leastShare * bestScore;
  const top = new TopItems<{ row: number; points: number }>(count);
  for (const law of laws) {
    const best = bestByLaw[law.index] ?? 0;
    if (best <= least) continue;
    const lawPoints = pointsOf(law);
    if (lawPoints + rough(best) <= top.threshold) continue;
    for (let row = law.first; row < law.end; row++) {
      const score = scores[row] ?? 0;
      if (score <= least) continue;
      const points = lawPoints + rough(score) + (snapshot.isInSuppl(row) ? ROUGH.suppl : 0);
      if (points > top.threshold) top.add({ row, points });
    }
  }
  return top.inOrder().map(({ row }) => row);
}
