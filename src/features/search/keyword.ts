// Every hit is counted and given points from small arrays. Only the hits that are shown are ever read.
import { findArticle } from '../../law/address/find.ts';
import type { Condition } from '../../store/search/tokens.ts';
import { captionPairsOf, IN_SUPPL, IS_RULE, lengthOf, numberKey, OPENS_DIVISION } from '../../store/search/traits.ts';
import { Best } from './best.ts';
import { type Evidence, evidenceFor, IN_CAPTION, IN_HEADING, IS_DEFINED, IS_NAME } from './evidence.ts';
import type { Plan } from './plan.ts';
import { density, type Hit, isSelected, type Ranking, type Selection } from './ranking.ts';
import { NO_PLACE, perShelf, type Shelf, type ShelvedLaw } from './shelf.ts';

const POINTS = {
  mainProvision: 6,
  rule: 1,
  density: 5,
  captionShare: 3,
  opensDivision: 3,
  articleFame: 0.4,
  articleNumber: 30,
  higherLaw: 1.5,
  act: 1,
  lawFame: 0.6,
};
const NAME_POINTS = { title_exact_match: 15, abbrev_match: 8, title_match: 1 };
const EVIDENCE_SIGNALS = [
  [IN_CAPTION, 'article_caption_match'],
  [IN_HEADING, 'heading_match'],
  [IS_NAME, 'whole_caption_or_heading'],
  [IS_DEFINED, 'defines_term'],
] as const;

type NameSignal = keyof typeof NAME_POINTS;

/** `at` is the position of its text among those matched. */
type Candidate = { points: number; law: ShelvedLaw; place: number; at: number };

interface Matched {
  texts: readonly number[];
  evidence: Evidence;
  /** How many terms were required. */
  groups: number;
  lawPoints: Float32Array;
  /** The `numberKey` of the article asked for. */
  wanted: number;
}

export function rankByKeyword(shelf: Shelf, plan: Plan, selection: Selection): Ranking {
  const { condition, article, scope } = plan;
  if (condition.all.length === 0) return lookUpArticle(shelf, plan, selection);
  const words = condition.all.flat();
  const texts = shelf.index.matching(condition);
  const evidence = evidenceFor(shelf, words, texts);
  const named = scope.length > 0 ? new Map<ShelvedLaw, NameSignal>() : lawsNamed(shelf, plan);
  const lawPoints = selection.lawIds || selection.lawType ? pointsOfLaws(shelf, selection) : usualPoints(shelf).slice();
  for (const [{ index }, signal] of named) if (lawPoints[index]) lawPoints[index] += NAME_POINTS[signal];

  const { traits, numbers } = shelf;
  const wanted = article ? numberKey(article.num) : -1;
  const hasHit = new Uint8Array(shelf.laws.length);
  const best = new Best<Candidate>(selection.count);
  let total = weigh(shelf, { texts, evidence, groups: condition.all.length, lawPoints, wanted }, hasHit, best);
  for (const [law] of named) {
    if (hasHit[law.index] || !lawPoints[law.index]) continue;
    total++;
    best.add({ points: (lawPoints[law.index] ?? 0) + POINTS.mainProvision, law, place: NO_PLACE, at: 0 });
  }

  const hits = best.inOrder().map(({ points, law, place, at }): Hit => {
    const name = named.get(law) ?? [];
    if (place === NO_PLACE) return { law, unit: undefined, points, signals: [name, 'law_meta'].flat() };
    const signals = [
      name,
      numbers[place] === wanted ? 'article_num_match' : [],
      EVIDENCE_SIGNALS.flatMap(([sign, signal]) => ((evidence.found[at] ?? 0) & sign ? signal : [])),
      (traits[place] ?? 0) & IN_SUPPL ? 'supplementary_provision' : [],
    ];
    return { law, unit: place - law.first, points, signals: signals.flat() };
  });
  return { total, best: hits, words };
}

/** Offers each place of the texts to `best`, and counts them. Apart from its caller, so that it is compiled early and once. */
function weigh(shelf: Shelf, matched: Matched, hasHit: Uint8Array, best: Best<Candidate>): number {
  const { firstPlace, nextPlace, lawAt, traits, numbers, fame } = shelf;
  const { texts, evidence, groups, lawPoints, wanted } = matched;
  let total = 0;
  for (let at = 0; at < texts.length; at++) {
    const first = firstPlace[texts[at] ?? 0] ?? NO_PLACE;
    for (let place = first; place !== NO_PLACE; place = nextPlace[place] ?? NO_PLACE) {
      const law = lawAt[place] ?? 0;
      const ofLaw = lawPoints[law];
      if (!ofLaw) continue;
      total++;
      hasHit[law] = 1;
      const ofPlace =
        ofLaw + POINTS.articleFame * (fame[place] ?? 0) + (numbers[place] === wanted ? POINTS.articleNumber : 0);
      // Once the page has filled, most hits could not enter it however dense they were.
      const most = POINTS.density + POINTS.rule + ((traits[place] ?? 0) & IN_SUPPL ? 0 : POINTS.mainProvision);
      if (!evidence.found[at] && ofPlace + most <= best.bar) continue;
      const points = ofPlace + pointsOfText(traits[place] ?? 0, evidence, at, groups);
      if (points > best.bar) best.add({ points, law: shelf.lawOf(place), place, at });
    }
  }
  return total;
}

/** By law; zero for one that is not searched. */
const pointsOfLaws = ({ laws }: Shelf, selection: Pick<Selection, 'lawIds' | 'lawType'>): Float32Array =>
  Float32Array.from(laws, (law) => (isSelected(law, selection) ? pointsOfLaw(law) : 0));

const usualPoints = perShelf((shelf) => pointsOfLaws(shelf, { lawIds: undefined, lawType: undefined }));

const pointsOfLaw = ({ law, isHigher, fame }: ShelvedLaw): number =>
  1 + (isHigher ? POINTS.higherLaw : 0) + (law.type === 'Act' ? POINTS.act : 0) + POINTS.lawFame * fame;

function pointsOfText(
  traits: number,
  { found, points, repeats, captioned }: Evidence,
  at: number,
  groups: number,
): number {
  const general =
    POINTS.density * density(1 + (repeats[at] ?? 0) / groups, lengthOf(traits)) + (traits & IS_RULE ? POINTS.rule : 0);
  if (traits & IN_SUPPL) return general;
  if (!found[at]) return general + POINTS.mainProvision;
  const opens = traits & OPENS_DIVISION && found[at] & IN_HEADING ? POINTS.opensDivision : 0;
  const share = Math.min(1, (captioned[at] ?? 0) / (captionPairsOf(traits) || 1));
  return general + POINTS.mainProvision + (points[at] ?? 0) / groups + opens + POINTS.captionShare * share;
}

/** The laws whose names hold the terms, or that the keyword is known to stand for. */
function lawsNamed(shelf: Shelf, { condition, favoured }: Plan): Map<ShelvedLaw, NameSignal> {
  const named = new Map<ShelvedLaw, NameSignal>();
  const whole = condition.all.length === 1 ? (condition.all[0] ?? []) : [];
  for (const law of condition.all.length > 0 ? shelf.laws : []) {
    if (!holds(law.names, condition)) continue;
    const position = Math.max(-1, ...whole.map((term) => law.names.indexOf(`\n${term}\n`)));
    named.set(law, position < 0 ? 'title_match' : position === 0 ? 'title_exact_match' : 'abbrev_match');
  }
  const law = favoured && shelf.byId.get(favoured.id);
  if (law && named.get(law) !== 'title_exact_match') named.set(law, 'abbrev_match');
  return named;
}

const holds = (text: string, { all, none }: Condition): boolean =>
  all.every((terms) => terms.some((term) => text.includes(term))) && !none.some((term) => text.includes(term));

function lookUpArticle(shelf: Shelf, { scope, article }: Plan, selection: Selection): Ranking {
  const best = [...new Set(scope.map(({ law }) => shelf.byId.get(law.id)))].flatMap((law): Hit[] => {
    const unit =
      law && article && isSelected(law, selection) && findArticle(shelf.store.statute(law.revision), 0, article.num);
    const points = POINTS.articleNumber;
    return unit
      ? [{ law, unit: unit.index, points, signals: ['article_num_match'], paragraph: article.paragraph }]
      : [];
  });
  return { total: best.length, best: best.slice(0, selection.count), words: [] };
}
