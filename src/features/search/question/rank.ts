// A question is answered in three steps: which families of laws, which of their articles, and what those cite.
import { LRUCache } from 'lru-cache';
import { citedArticles } from '../../../store/graph/neighbours.ts';
import { captionPairsOf, hasBranch, IS_GLOSSARY, IS_RULE, lengthOf } from '../../../store/search/traits.ts';
import { Best } from '../best.ts';
import { isSelected, type Ranking, type Selection } from '../ranking.ts';
import type { Shelf } from '../shelf.ts';
import { familiesOf } from './families.ts';
import { type Overlap, overlapWith } from './overlap.ts';
import type { Question } from './reading.ts';

const POINTS = {
  affinity: 0.55,
  secondSubject: 2.7,
  familySize: -0.7,
  named: 3,
  upkeep: 0.9,
  higherLaw: 1.9,
  text: 3.3,
  /** Takes off for sharing next to nothing. */
  logText: 1.7,
  caption: 5.5,
  /** A long caption is matched by chance more easily. */
  captionPairs: -0.7,
  heading: 1.4,
  defines: 1,
  glossary: 1.1,
  length: 0.27,
  articleFame: 0.3,
  rule: 3.6,
  /** Principles come early in a law, and what was inserted later (第N条の二) is mostly a special case. */
  position: -0.16,
  inserted: -1.2,
  citedByHits: 1.35,
  citedInQuestion: 15,
  /** Keeps every sum above zero. */
  base: 15,
};
/** A question has candidates, not hits, and nobody reads past this many. */
const CANDIDATES = 100;
/** A unit whose text scores under this share of the best is no candidate. */
const FAINT = 0.1;
const FOLLOWED = 10;
const MARKED_PAIRS = 20;

export function rankByQuestion(shelf: Shelf, question: Question, selection: Selection): Ranking {
  const families = familiesOf(shelf);
  const overlap = overlapWith(shelf, question);
  const named = new Set([...question.laws].map((id) => families.ofLaw[shelf.byId.get(id)?.index ?? -1]));
  const familyPoints = pointsOfFamilies(shelf, overlap, named);
  const cited = new Set(question.cited.flatMap(({ lawId, num }) => shelf.placeOf(lawId, num) ?? []));
  const selected = shelf.laws.filter((law) => isSelected(law, selection));
  const peaks = selected.map(({ first, end }) => largest(overlap.text, first, end));
  const top = largest(peaks) || 1;

  const pointsAt = (place: number): number =>
    (familyPoints[families.at[place] ?? 0] ?? 0) + pointsOfUnit(shelf, overlap, place, top);
  const best = new Best<{ place: number; points: number }>(CANDIDATES);
  for (const { first, end } of selected.filter((_, at) => (peaks[at] ?? 0) > top * FAINT)) {
    for (let place = first; place < end; place++) {
      if ((overlap.text[place] ?? 0) <= top * FAINT) continue;
      const points = pointsAt(place);
      if (points > best.bar) best.add({ place, points });
    }
  }

  const leaders = best.inOrder();
  const followed = citedBy(shelf, leaders.slice(0, FOLLOWED));
  const places = new Set([...leaders.map(({ place }) => place), ...followed.keys(), ...cited]);
  const hits = [...places]
    .filter((place) => isSelected(shelf.lawOf(place), selection))
    .map((place) => {
      const law = shelf.lawOf(place);
      const points =
        pointsAt(place) +
        POINTS.citedByHits * Math.log1p(followed.get(place) ?? 0) +
        (cited.has(place) ? POINTS.citedInQuestion : 0);
      const signals = {
        cited_in_question: cited.has(place),
        law_named: named.has(families.at[place]),
        article_caption_match: overlap.caption[place],
        heading_match: overlap.heading[place],
        defines_term: overlap.defines[place],
        cited_by_other_hits: followed.has(place),
      };
      return {
        law,
        unit: place - law.first,
        points,
        signals: Object.entries(signals).flatMap(([name, holds]) => (holds ? name : [])),
      };
    })
    .sort((a, b) => b.points - a.points)
    .slice(0, CANDIDATES);
  return { total: hits.length, best: hits.slice(0, selection.count), words: overlap.pairs.slice(0, MARKED_PAIRS) };
}

/**
 * A question often joins two subjects, such as a contract and its tax. So a family also scores for the words that it
 * explains better than the leading family does.
 */
function pointsOfFamilies(shelf: Shelf, { affinities }: Overlap, named: ReadonlySet<unknown>): Float32Array {
  const { sizes } = familiesOf(shelf);
  function sumsBeyond(leader: number): Float32Array {
    const sums = new Float32Array(sizes.length);
    for (const { families, lifts } of affinities) {
      const explained = lifts[families.indexOf(leader)] ?? 0;
      families.forEach((family, at) => {
        sums[family] = (sums[family] ?? 0) + Math.max(0, (lifts[at] ?? 0) - explained);
      });
    }
    const most = largest(sums) || 1;
    return sums.map((sum) => sum / most);
  }
  const first = sumsBeyond(-1);
  const leader = first.indexOf(1);
  const second = sumsBeyond(leader);
  return first.map(
    (affinity, family) =>
      POINTS.base +
      POINTS.affinity * affinity +
      POINTS.secondSubject * (family === leader ? 1 : (second[family] ?? 0)) +
      POINTS.familySize * Math.log1p(sizes[family] ?? 0) +
      POINTS.upkeep * (shelf.laws[family]?.upkeep ?? 0) +
      (named.has(family) ? POINTS.named : 0),
  );
}

function pointsOfUnit(shelf: Shelf, { text, caption, heading, defines }: Overlap, place: number, top: number): number {
  const traits = shelf.traits[place] ?? 0;
  const { isHigher, first } = shelf.lawOf(place);
  return (
    (POINTS.text * (text[place] ?? 0) + POINTS.heading * (heading[place] ?? 0)) / top +
    POINTS.logText * Math.log(FAINT / 2 + (text[place] ?? 0) / top) +
    POINTS.captionPairs * Math.log1p(caption[place] ?? 0) +
    POINTS.caption * Math.min(1, (caption[place] ?? 0) / (captionPairsOf(traits) + 1)) +
    POINTS.defines * Math.log1p((defines[place] ?? 0) / top) +
    POINTS.length * Math.log1p(lengthOf(traits)) +
    POINTS.articleFame * (shelf.fame[place] ?? 0) +
    (traits & IS_GLOSSARY ? POINTS.glossary : 0) +
    (traits & IS_RULE ? POINTS.rule : 0) +
    (isHigher ? POINTS.higherLaw : 0) +
    POINTS.position * Math.log1p(place - first) +
    (hasBranch(shelf.numbers[place] ?? 0) ? POINTS.inserted : 0)
  );
}

/** The articles that the leaders cite. A leader's vote shrinks with its points and is spread over what it cites. */
function citedBy(shelf: Shelf, leaders: readonly { place: number; points: number }[]): Map<number, number> {
  const votes = new Map<number, number>();
  const citations = shelf.store.derived(citationCache);
  for (const { place, points } of leaders) {
    const { revision, first } = shelf.lawOf(place);
    const byArticle = citations.get(revision.key) ?? citedArticles(shelf.store, revision);
    citations.set(revision.key, byArticle);
    const targets = byArticle.get(shelf.store.statute(revision).unit(place - first)?.num ?? '') ?? [];
    const vote = Math.exp((points - (leaders[0]?.points ?? 0)) / 2) / Math.sqrt(targets.length);
    for (const { lawId, num } of targets) {
      const target = shelf.placeOf(lawId, num);
      if (target !== undefined && target !== place) votes.set(target, (votes.get(target) ?? 0) + vote);
    }
  }
  return votes;
}

/** Questions keep coming back to the same few laws. */
const citationCache = () =>
  new LRUCache<number, ReturnType<typeof citedArticles>>({
    maxSize: 8 << 20,
    sizeCalculation: ({ size }) => 512 * (size + 1),
    ttl: 3_600_000,
  });

function largest(values: ArrayLike<number>, from = 0, to = values.length): number {
  let most = 0;
  for (let at = from; at < to; at++) if ((values[at] ?? 0) > most) most = values[at] ?? 0;
  return most;
}
