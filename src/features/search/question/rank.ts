// Ranking for a question, in three steps: which groups of laws, which of their articles, and what those cite.
import { captionPairsOf, hasBranch, IS_GLOSSARY, IS_RULE, lengthOf } from '../../../law/search/traits.ts';
import { type LawFilter, passesFilter, type Ranking, TopItems } from '../ranking.ts';
import type { SearchSnapshot } from '../snapshot.ts';
import { lawGroups } from './law-groups.ts';
import type { ParsedQuestion } from './parse.ts';
import { scoreWords, type WordScores } from './word-scores.ts';

const POINTS = {
  groupWords: 0.55,
  secondSubject: 2.7,
  groupSize: -0.7,
  named: 3,
  /** Laws that govern everyday affairs are amended often, so their 附則 are long. */
  supplLength: 0.9,
  higherLaw: 1.9,
  text: 3.3,
  /** A penalty for sharing almost no words. */
  logText: 1.7,
  caption: 5.5,
  /** A long caption is matched by chance more easily. */
  captionPairs: -0.7,
  heading: 1.4,
  defines: 1,
  glossary: 1.1,
  length: 0.27,
  articleCitations: 0.3,
  rule: 3.6,
  /** Principles come early in a law, and what was inserted later (第N条の二) is mostly a special case. */
  position: -0.16,
  inserted: -1.2,
  citedByHits: 1.35,
  citedInQuestion: 15,
  /** Keeps every sum above zero. */
  base: 15,
};
/** Almost every article shares some word with a question, so only this many count as hits. */
const MAX_HITS = 100;
/** A row whose text scores under this share of the best is no hit. */
const MIN_TEXT_SHARE = 0.1;
/** The first hits, whose citations are followed. */
const MAX_FOLLOWED = 10;
const MAX_MARKED_PAIRS = 20;
const TYPICAL_ARTICLE_CHARS = 300;

export function rankByQuestion(
  snapshot: SearchSnapshot,
  question: ParsedQuestion,
  filter: LawFilter,
  count: number,
): Ranking {
  const groups = lawGroups(snapshot);
  const words = scoreWords(snapshot, question);
  const namedGroups = new Set(
    [...question.lawIds].flatMap((id) => groups.byLaw[snapshot.byId.get(id)?.index ?? -1] ?? []),
  );
  const groupPoints = scoreGroups(snapshot, words, namedGroups);
  const cited = new Set(question.cited.flatMap(({ lawId, num }) => snapshot.articleRow(lawId, num) ?? []));
  const laws = snapshot.laws.filter((law) => passesFilter(law, filter));
  const bestByLaw = laws.map(({ first, end }) => largest(words.text, first, end));
  const bestText = largest(bestByLaw) || 1;
  const leastText = bestText * MIN_TEXT_SHARE;

  const pointsAt = (row: number): number =>
    (groupPoints[groups.byRow[row] ?? 0] ?? 0) + scoreRow(snapshot, words, row, bestText);
  const top = new TopItems<{ row: number; points: number }>(MAX_HITS);
  for (const { first, end } of laws.filter((_, at) => (bestByLaw[at] ?? 0) > leastText)) {
    for (let row = first; row < end; row++) {
      if ((words.text[row] ?? 0) <= leastText) continue;
      const points = pointsAt(row);
      if (points > top.threshold) top.add({ row, points });
    }
  }

  const leaders = top.inOrder();
  const votes = citationVotes(snapshot, leaders.slice(0, MAX_FOLLOWED));
  const hits = [...new Set([...leaders.map(({ row }) => row), ...votes.keys(), ...cited])]
    .filter((row) => passesFilter(snapshot.lawAt(row), filter))
    .map((row) => {
      const law = snapshot.lawAt(row);
      const points =
        pointsAt(row) +
        POINTS.citedByHits * Math.log1p(votes.get(row) ?? 0) +
        (cited.has(row) ? POINTS.citedInQuestion : 0);
      const signals = Object.entries({
        cited_in_question: cited.has(row),
        law_named: namedGroups.has(groups.byRow[row] ?? 0),
        article_caption_match: words.caption[row],
        heading_match: words.heading[row],
        defines_term: words.defines[row],
        cited_by_other_hits: votes.has(row),
      }).flatMap(([name, holds]) => (holds ? name : []));
      return { law, unit: row - law.first, points, signals };
    })
    .sort((a, b) => b.points - a.points)
    .slice(0, MAX_HITS);
  return { total: hits.length, best: hits.slice(0, count), words: words.pairs.slice(0, MAX_MARKED_PAIRS) };
}

/**
 * A question often joins two subjects, such as a contract and its tax. So a group also scores for the words that it
 * explains better than the leading group does.
 */
function scoreGroups(snapshot: SearchSnapshot, { groupScores }: WordScores, named: ReadonlySet<number>): Float32Array {
  const { sizes, supplChars } = lawGroups(snapshot);

  /** By group, its scores less those of `leader`, as a share of the best sum. */
  function shares(leader?: number): Float32Array {
    const sums = new Float32Array(sizes.length);
    for (const { groups, scores } of groupScores) {
      const explained = leader === undefined ? 0 : (scores[groups.indexOf(leader)] ?? 0);
      groups.forEach((group, at) => {
        sums[group] = (sums[group] ?? 0) + Math.max(0, (scores[at] ?? 0) - explained);
      });
    }
    const most = largest(sums) || 1;
    return sums.map((sum) => sum / most);
  }

  const first = shares();
  const leader = first.indexOf(largest(first));
  const second = shares(leader);
  return first.map(
    (share, group) =>
      POINTS.base +
      POINTS.groupWords * share +
      POINTS.secondSubject * (group === leader && share > 0 ? 1 : (second[group] ?? 0)) +
      POINTS.groupSize * Math.log1p(sizes[group] ?? 0) +
      POINTS.supplLength * Math.log1p((supplChars[group] ?? 0) / TYPICAL_ARTICLE_CHARS) +
      (named.has(group) ? POINTS.named : 0),
  );
}

function scoreRow(snapshot: SearchSnapshot, words: WordScores, row: number, bestText: number): number {
  const traits = snapshot.traits[row] ?? 0;
  const { isHigher, first } = snapshot.lawAt(row);
  const text = words.text[row] ?? 0;
  const caption = words.caption[row] ?? 0;
  return (
    (POINTS.text * text + POINTS.heading * (words.heading[row] ?? 0)) / bestText +
    POINTS.logText * Math.log(MIN_TEXT_SHARE / 2 + text / bestText) +
    POINTS.captionPairs * Math.log1p(caption) +
    POINTS.caption * Math.min(1, caption / (captionPairsOf(traits) + 1)) +
    POINTS.defines * Math.log1p((words.defines[row] ?? 0) / bestText) +
    POINTS.length * Math.log1p(lengthOf(traits)) +
    POINTS.articleCitations * (snapshot.citationScores[row] ?? 0) +
    (traits & IS_GLOSSARY ? POINTS.glossary : 0) +
    (traits & IS_RULE ? POINTS.rule : 0) +
    (isHigher ? POINTS.higherLaw : 0) +
    POINTS.position * Math.log1p(row - first) +
    (hasBranch(snapshot.numberKeys[row] ?? 0) ? POINTS.inserted : 0)
  );
}

/** By row, votes for the articles that the leaders cite. A vote shrinks with the leader's points, and is shared out. */
function citationVotes(
  snapshot: SearchSnapshot,
  leaders: readonly { row: number; points: number }[],
): Map<number, number> {
  const votes = new Map<number, number>();
  for (const { row, points } of leaders) {
    const law = snapshot.lawAt(row);
    const targets = law.citations().get(law.statute().unit(row - law.first)?.num ?? '') ?? [];
    const vote = Math.exp((points - (leaders[0]?.points ?? 0)) / 2) / Math.sqrt(targets.length);
    for (const { lawId, num } of targets) {
      const target = snapshot.articleRow(lawId, num);
      if (target !== undefined && target !== row) votes.set(target, (votes.get(target) ?? 0) + vote);
    }
  }
  return votes;
}

function largest(values: ArrayLike<number>, from = 0, to = values.length): number {
  let most = 0;
  for (let at = from; at < to; at++) if ((values[at] ?? 0) > most) most = values[at] ?? 0;
  return most;
}
