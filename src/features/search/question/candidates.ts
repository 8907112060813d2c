// The few hundred rows that may govern a question, with their signals.
import type { Steps } from '../../../law/steps.ts';
import type { LawSource } from '../../../source/law-source.ts';
import { listedLaws } from '../../editorial/usage.ts';
import { type LawFilter, passesFilter, TopItems } from '../ranking.ts';
import { type Scheme, schemeTable } from '../schemes.ts';
import type { SearchSnapshot, SnapshotLaw } from '../snapshot.ts';
import { lawGroups } from './law-groups.ts';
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
} from './signals.ts';
import { largest, matchRows, matchText } from './text-match.ts';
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
const MAX_BY_TEXT = 200;
/** A row whose text scores under this share of the best is no candidate. */
const MIN_TEXT_SHARE = 0.1;
/** Before the other signals are known, a row's share of the best text score stands for them. */
const ROUGH = { text: 6, logText: 1.5, suppl: -3, askedWithHints: 0.5 };
/** The first hits, whose citations are followed. */
const MAX_FOLLOWED = 6;

export function* findCandidates(
  lawSource: LawSource,
  snapshot: SearchSnapshot,
  question: ParsedQuestion,
  filter: LawFilter,
): Steps<Candidates> {
  const { byLaw, sizes } = lawGroups(snapshot);
  yield;
  const isSearched = (law: SnapshotLaw): boolean => passesFilter(law, filter);
  const laws = snapshot.laws.filter(isSearched);
  const asked = yield* gather(lawSource, snapshot, laws, question.asked);
  const guessed = question.hints && (yield* gather(lawSource, snapshot, laws, question.hints.wording));

  const listed = listedLaws(lawSource);
  const indexesOf = (ids: Iterable<string>): number[] => [...ids].flatMap((id) => snapshot.byId.get(id)?.index ?? []);
  const namedGroups = new Set(indexesOf(question.lawIds).map((index) => byLaw[index]));
  const hintedLaws = indexesOf(question.hints?.lawIds ?? []);
  const hinted = { laws: hintedLaws, groups: hintedLaws.map((index) => byLaw[index] ?? 0) };
  function signalsOfLaw(own: SnapshotLaw) {
    // A revision that is yet to come has the standing of its law.
    const law = snapshot.byId.get(own.id) ?? own;
    const group = byLaw[law.index] ?? 0;
    const head = snapshot.laws[group] ?? law;
    const [usage, headUsage] = [listed.get(law.id), listed.get(head.id)];
    const facts: LawFacts = {
      law,
      group,
      groupSize: sizes[group] ?? 0,
      head,
      usage: usage?.usage ?? 1,
      headUsage: headUsage?.usage ?? 1,
      field: (usage ?? headUsage)?.field ?? '',
    };
    return {
      group,
      asked: lawSignals(facts, asked, namedGroups.has(group)),
      hinted: guessed && hintedLawSignals(facts, guessed, hinted),
    };
  }

  const rows = new Set(question.cited.flatMap(({ lawId, num }) => snapshot.articleRow(lawId, num) ?? []));
  const askedPoints = (law: SnapshotLaw): number => weigh(signalsOfLaw(law).asked, WEIGHTS.asked);
  for (const row of bestByText(snapshot, laws, asked, askedPoints)) rows.add(row);
  for (const row of asked.schemes.keys()) rows.add(row);
  if (guessed) {
    const hintedPoints = (law: SnapshotLaw): number => {
      const signals = signalsOfLaw(law);
      const own = signals.hinted ? weigh(signals.hinted, WEIGHTS.hinted) : 0;
      return own + ROUGH.askedWithHints * weigh(signals.asked, WEIGHTS.asked);
    };
    const inHinted = laws.filter(({ index }) => hinted.groups.includes(byLaw[index] ?? 0));
    for (const row of bestByText(snapshot, laws, guessed, hintedPoints)) rows.add(row);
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
      return {
        row,
        group: ofLaw.group,
        signals: Object.assign(rowSignals(snapshot, row, asked, match), ofLaw.asked),
        hinted:
          guessed && hintMatch && Object.assign(hintedRowSignals(snapshot, row, guessed, hintMatch), ofLaw.hinted),
        scheme: (asked.schemes.get(row) ?? guessed?.schemes.get(row))?.scheme,
      };
    });
  }
  const list = describe([...rows]);
  const votes = yield* citationVotes(snapshot, list);
  list.push(...describe([...votes.keys()].filter((row) => !rows.has(row))));
  for (const { row, signals } of list) signals.citedByHits = Math.log1p(votes.get(row) ?? 0);
  return { list, asked, guessed };
}

function* gather(
  lawSource: LawSource,
  snapshot: SearchSnapshot,
  laws: readonly SnapshotLaw[],
  wording: Wording,
): Steps<Evidence> {
  const text = yield* matchText(snapshot, wording);
  const bestByLaw = new Float32Array(snapshot.laws.length);
  if (text.words.length > 0)
    for (const { index, first, end } of laws) bestByLaw[index] = largest(text.scores, first, end);

  const table = schemeTable(lawSource);
  const match = yield* matchSchemes(table, wording);
  const schemes = yield* schemesByRow(snapshot, table, match);
  const bestScheme = Math.max(1, ...[...schemes.values()].map(({ score }) => score));
  const schemeGroups = new Map<number, number>();
  const schemeFields = new Map<string, number>();
  const shareOf = (score: number): number => (score / bestScheme) ** 4;
  const total = [...schemes.values()].reduce((sum, { score }) => sum + shareOf(score), 0) || 1;
  for (const [row, { score }] of schemes) {
    const { id, index } = snapshot.lawAt(row);
    const group = lawGroups(snapshot).byLaw[index] ?? 0;
    const field = listedLaws(lawSource).get(id)?.field;
    schemeGroups.set(group, (schemeGroups.get(group) ?? 0) + shareOf(score) / total);
    if (field) schemeFields.set(field, (schemeFields.get(field) ?? 0) + shareOf(score) / total);
  }
  const [bestScore, schemeWorth] = [largest(bestByLaw) || 1, match.totalWorth || 1];
  return { text, bestByLaw, bestScore, schemes, schemeWorth, bestScheme, schemeGroups, schemeFields };
}

function bestByText(
  snapshot: SearchSnapshot,
  laws: readonly SnapshotLaw[],
  { text: { scores }, bestByLaw, bestScore }: Evidence,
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

/** By row, votes for the articles that the leaders cite. A vote shrinks with the leader's points, and is shared out. */
function* citationVotes(snapshot: SearchSnapshot, candidates: readonly Candidate[]): Steps<Map<number, number>> {
  const leaders = candidates
    .filter(({ row }) => !snapshot.isInSuppl(row) && !snapshot.lawAt(row).changedUnits)
    .map(({ row, signals }) => ({ row, points: weigh(signals, WEIGHTS.asked) }))
    .sort((a, b) => b.points - a.points)
    .slice(0, MAX_FOLLOWED);
  const votes = new Map<number, number>();
  for (const { row, points } of leaders) {
    const { revision } = snapshot.lawAt(row);
    const targets = revision.citations().get(revision.statute().unit(snapshot.unitAt(row))?.num ?? '') ?? [];
    const vote = Math.exp((points - (leaders[0]?.points ?? 0)) / 2) / Math.sqrt(targets.length);
    for (const { lawId, num } of targets) {
      const target = snapshot.articleRow(lawId, num);
      if (target !== undefined && target !== row) votes.set(target, (votes.get(target) ?? 0) + vote);
    }
    yield;
  }
  return votes;
}
