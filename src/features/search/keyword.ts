// Ranking for a keyword. Every hit is counted and scored from the snapshot's columns, without reading its text.
import { memoize } from '../../cache.ts';
import { firstOfEach } from '../../collections.ts';
import type { Place } from '../../law/address/address.ts';
import { findArticle } from '../../law/address/find.ts';
import { foldText } from '../../law/fold.ts';
import type { Condition } from '../../law/search/text-index.ts';
import { captionPairsOf, IN_SUPPL, IS_RULE, lengthOf, numberKey, OPENS_DIVISION } from '../../law/search/traits.ts';
import type { Steps } from '../../law/steps.ts';
import type { LawSource } from '../../source/law-source.ts';
import { usageOf } from '../editorial/usage.ts';
import { type FieldMatches, IN_CAPTION, IN_HEADING, IS_DEFINED, IS_NAME, matchFields } from './field-matches.ts';
import type { SearchPlan } from './plan.ts';
import { density, type LawFilter, passesFilter, type RankedHit, type Ranking, TopItems } from './ranking.ts';
import { locateScheme } from './schemes.ts';
import { NO_ROW, type SearchSnapshot, type SnapshotLaw } from './snapshot.ts';

const POINTS = {
  mainProvision: 6,
  rule: 1,
  density: 5,
  captionShare: 3,
  opensDivision: 3,
  articleCitations: 0.4,
  articleNumber: 30,
  higherLaw: 1.5,
  act: 1,
  lawCitations: 0.6,
  usage: 0.75,
  schemeName: 20,
  inSchemeName: 5,
};
const MAX_UPCOMING = 3;
/** Text that is yet to come is pointed to when it would be among this many hits. */
const UPCOMING_WITHIN = 10;
const STEP_TEXTS = 10_000;
const NO_TEXT = -1;
const NAME_POINTS = { title_exact_match: 15, abbrev_match: 8, title_match: 1 };
const FIELD_SIGNALS = [
  [IN_CAPTION, 'article_caption_match'],
  [IN_HEADING, 'heading_match'],
  [IS_NAME, 'whole_caption_or_heading'],
  [IS_DEFINED, 'defines_term'],
] as const;

type NameSignal = keyof typeof NAME_POINTS;

/** `at` is the position of its text among those matched. */
type ScoredRow = { points: number; law: SnapshotLaw; row: number; at: number };

interface KeywordMatches {
  texts: readonly number[];
  fields: FieldMatches;
  requiredTerms: number;
  /** By law; zero for one that is not searched. */
  lawPoints: Float32Array;
  /** The `numberKey` of the article asked for. */
  articleKey: number | undefined;
  schemes: Map<number, { place: Place; points: number }>;
}

export function* rankByKeyword(
  lawSource: LawSource,
  snapshot: SearchSnapshot,
  plan: SearchPlan,
  filter: LawFilter,
  count: number,
): Steps<Ranking> {
  const { condition, article, scope } = plan;
  if (condition.all.length === 0) return lookUpArticle(snapshot, plan, filter, count);
  const words = condition.all.flat();
  const texts = yield* snapshot.index.matching(condition);
  const fields = yield* matchFields(snapshot.index, words, texts);
  const named = scope.length > 0 ? new Map<SnapshotLaw, NameSignal>() : lawsNamed(snapshot, plan);
  const lawPoints = standings(snapshot)(lawSource).slice();
  for (const law of snapshot.laws) if (!passesFilter(law, filter)) lawPoints[law.index] = 0;
  for (const [{ index }, signal] of named) if (lawPoints[index]) lawPoints[index] += NAME_POINTS[signal];
  const schemes = yield* schemeRows(snapshot, plan, filter);

  const articleKey = article && numberKey(article.num);
  const top = new TopItems<ScoredRow>(count);
  const matches = { texts, fields, requiredTerms: condition.all.length, lawPoints, articleKey, schemes };
  const { rows, lawHasRow, later, hasRow } = yield* scoreRows(snapshot, matches, top);
  // An excluded word may stand in a scheme's provision, so then a name only lifts what the text matched.
  const onlySchemes = condition.none.length > 0 ? [] : [...schemes].filter(([row]) => !hasRow[row]);
  let total = rows;
  for (const [row, { points }] of onlySchemes) {
    const law = snapshot.lawAt(row);
    const scored = { points: points + (lawPoints[law.index] ?? 0) + POINTS.mainProvision, law, row, at: NO_TEXT };
    lawHasRow[law.index] = 1;
    if (law.changedUnits) later.push(scored);
    else top.add(scored);
    if (!law.changedUnits) total++;
  }
  const onlyNamed = [...named.keys()].filter(({ index }) => lawPoints[index] && !lawHasRow[index]);
  for (const law of onlyNamed)
    top.add({ points: (lawPoints[law.index] ?? 0) + POINTS.mainProvision, law, row: NO_ROW, at: NO_TEXT });

  function toHit({ points, law, row, at }: ScoredRow): RankedHit {
    const name = named.get(law) ?? [];
    if (row === NO_ROW) return { law, unit: undefined, points, signals: [name, 'law_meta'].flat() };
    const signals = [
      name,
      schemes.has(row) ? 'scheme_name' : [],
      snapshot.numberKeys[row] === articleKey ? 'article_num_match' : [],
      FIELD_SIGNALS.flatMap(([flag, signal]) => ((fields.flags[at] ?? 0) & flag ? signal : [])),
      snapshot.isInSuppl(row) ? 'supplementary_provision' : [],
    ];
    return { law, unit: snapshot.unitAt(row), points, signals: signals.flat(), schemePlace: schemes.get(row)?.place };
  }
  // Where the law has the words already, an amendment that keeps them is no news.
  const isNews = ({ law, row }: ScoredRow): boolean =>
    schemes.has(row) || !lawHasRow[snapshot.byId.get(law.id)?.index ?? -1];
  const upcoming = firstOfEach(
    later.filter(isNews).sort((a, b) => a.law.index - b.law.index || b.points - a.points),
    ({ law, row }) => `${law.id}/${snapshot.numberKeys[row]}`,
  ).sort((a, b) => b.points - a.points);
  const best = top.inOrder();
  const least = best[UPCOMING_WITHIN - 1]?.points ?? 0;
  return {
    total: total + onlyNamed.length,
    best: best.map(toHit),
    upcoming: upcoming
      .filter(({ points }) => points > least)
      .slice(0, MAX_UPCOMING)
      .map(toHit),
    words: new Map(words.map((word) => [word, 1])),
  };
}

/** By row, the provisions of the schemes that the keyword names. */
function* schemeRows(snapshot: SearchSnapshot, plan: SearchPlan, filter: LawFilter): Steps<KeywordMatches['schemes']> {
  const rows: KeywordMatches['schemes'] = new Map();
  for (const { scheme, isWhole } of plan.schemes) {
    const located = locateScheme(snapshot, scheme);
    yield;
    if (!located || rows.has(located.row) || !passesFilter(snapshot.lawAt(located.row), filter)) continue;
    rows.set(located.row, { place: located.place, points: isWhole ? POINTS.schemeName : POINTS.inSchemeName });
  }
  return rows;
}

/** Offers each row in force of the matched texts to `top`, and counts them. A common word has 100,000. */
function* scoreRows(snapshot: SearchSnapshot, matches: KeywordMatches, top: TopItems<ScoredRow>) {
  const { firstRow, nextRow, lawIndexes, traits, numberKeys } = snapshot;
  const { texts, lawPoints, articleKey, schemes } = matches;
  const inForce = snapshot.byId.size;
  const lawHasRow = new Uint8Array(lawPoints.length);
  const hasRow = new Uint8Array(schemes.size > 0 ? traits.length : 0);
  const later: ScoredRow[] = [];
  let rows = 0;
  function scoreTexts(from: number, to: number): void {
    for (let at = from; at < to; at++) {
      for (let row = firstRow[texts[at] ?? 0] ?? NO_ROW; row !== NO_ROW; row = nextRow[row] ?? NO_ROW) {
        const law = lawIndexes[row] ?? 0;
        if (!lawPoints[law]) continue;
        let points =
          lawPoints[law] +
          (numberKeys[row] === articleKey ? POINTS.articleNumber : 0) +
          scoreText(traits[row] ?? 0, matches, at);
        if (schemes.size > 0) {
          hasRow[row] = 1;
          points += schemes.get(row)?.points ?? 0;
        }
        if (law >= inForce) {
          later.push({ points, law: snapshot.lawAt(row), row, at });
          continue;
        }
        rows++;
        lawHasRow[law] = 1;
        // No article has more citing laws than its law, so most laws' counts need not be read.
        if (points + POINTS.articleCitations * snapshot.lawAt(row).citationScore <= top.threshold) continue;
        points += POINTS.articleCitations * snapshot.citationScore(row);
        if (points > top.threshold) top.add({ points, law: snapshot.lawAt(row), row, at });
      }
    }
  }
  for (let from = 0; from < texts.length; from += STEP_TEXTS) {
    scoreTexts(from, Math.min(from + STEP_TEXTS, texts.length));
    yield;
  }
  return { rows, lawHasRow, later, hasRow };
}

function scoreText(traits: number, { fields, requiredTerms }: KeywordMatches, at: number): number {
  const times = 1 + (fields.repeats[at] ?? 0) / requiredTerms;
  const general = POINTS.density * density(times, lengthOf(traits)) + (traits & IS_RULE ? POINTS.rule : 0);
  if (traits & IN_SUPPL) return general;
  const flags = fields.flags[at];
  if (!flags) return general + POINTS.mainProvision;
  const opens = traits & OPENS_DIVISION && flags & IN_HEADING ? POINTS.opensDivision : 0;
  const share = Math.min(1, (fields.captionPairs[at] ?? 0) / (captionPairsOf(traits) || 1));
  return (
    general + POINTS.mainProvision + (fields.points[at] ?? 0) / requiredTerms + opens + POINTS.captionShare * share
  );
}

/** By law, the points that it has whatever the keyword. */
const standings = memoize(({ laws }: SearchSnapshot) =>
  memoize((lawSource: LawSource) =>
    Float32Array.from(
      laws,
      ({ id, type, isHigher, citationScore }) =>
        1 +
        (isHigher ? POINTS.higherLaw : 0) +
        (type === 'Act' || type === 'Constitution' ? POINTS.act : 0) +
        POINTS.lawCitations * citationScore +
        POINTS.usage * (usageOf(lawSource, id) - 1),
    ),
  ),
);

/** Each law in force with its title, number, reading and abbreviations, folded, each between line breaks. */
const lawNames = memoize(({ corpus, byId }: SearchSnapshot) => {
  const others = corpus.otherNames();
  return Array.from(byId.values(), (law) => ({
    law,
    names: foldText(['', law.title, ...(others.get(law.id) ?? []), ''].join('\n')),
  }));
});

/** The laws whose names hold the terms, or that the keyword is known to stand for. */
function lawsNamed(snapshot: SearchSnapshot, { condition, subject }: SearchPlan): Map<SnapshotLaw, NameSignal> {
  const named = new Map<SnapshotLaw, NameSignal>();
  const wholeNames = condition.all.length === 1 ? (condition.all[0] ?? []) : [];
  for (const { law, names } of lawNames(snapshot)) {
    if (!satisfies(names, condition)) continue;
    // The title is the first of the names.
    const position = Math.max(-1, ...wholeNames.map((term) => names.indexOf(`\n${term}\n`)));
    named.set(law, position < 0 ? 'title_match' : position === 0 ? 'title_exact_match' : 'abbrev_match');
  }
  const law = subject && snapshot.byId.get(subject.id);
  if (law && named.get(law) !== 'title_exact_match') named.set(law, 'abbrev_match');
  return named;
}

const satisfies = (text: string, { all, none }: Condition): boolean =>
  all.every((terms) => terms.some((term) => text.includes(term))) && !none.some((term) => text.includes(term));

/** For a keyword that is only a citation, such as 民法 709条. */
function lookUpArticle(
  { byId }: SearchSnapshot,
  { scope, article }: SearchPlan,
  filter: LawFilter,
  count: number,
): Ranking {
  const laws = new Set(scope.flatMap(({ law }) => byId.get(law.id) ?? []));
  const hits = [...laws].flatMap((law): RankedHit[] => {
    const unit = article && passesFilter(law, filter) && findArticle(law.revision.statute(), 0, article.num);
    if (!unit) return [];
    const { paragraph } = article;
    return [{ law, unit: unit.index, points: POINTS.articleNumber, signals: ['article_num_match'], paragraph }];
  });
  return { total: hits.length, best: hits.slice(0, count), upcoming: [], words: new Map() };
}
