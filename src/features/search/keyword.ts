// Ranking for a keyword. Every hit is counted and scored from the snapshot's columns, without reading its text.
import { findArticle } from '../../law/address/find.ts';
import type { Condition } from '../../law/search/text-index.ts';
import { captionPairsOf, IN_SUPPL, IS_RULE, lengthOf, numberKey, OPENS_DIVISION } from '../../law/search/traits.ts';
import { type FieldMatches, IN_CAPTION, IN_HEADING, IS_DEFINED, IS_NAME, matchFields } from './field-matches.ts';
import type { SearchPlan } from './plan.ts';
import { density, type LawFilter, passesFilter, type RankedHit, type Ranking, TopItems } from './ranking.ts';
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
};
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
}

export function rankByKeyword(snapshot: SearchSnapshot, plan: SearchPlan, filter: LawFilter, count: number): Ranking {
  const { condition, article, scope } = plan;
  if (condition.all.length === 0) return lookUpArticle(snapshot, plan, filter, count);
  const words = condition.all.flat();
  const texts = snapshot.index.matching(condition);
  const fields = matchFields(snapshot.index, words, texts);
  const named = scope.length > 0 ? new Map<SnapshotLaw, NameSignal>() : lawsNamed(snapshot, plan);
  const lawPoints = new Float32Array(snapshot.laws.length);
  for (const law of snapshot.laws) if (passesFilter(law, filter)) lawPoints[law.index] = scoreLaw(law);
  for (const [{ index }, signal] of named) if (lawPoints[index]) lawPoints[index] += NAME_POINTS[signal];

  const articleKey = article && numberKey(article.num);
  const top = new TopItems<ScoredRow>(count);
  const matches = { texts, fields, requiredTerms: condition.all.length, lawPoints, articleKey };
  const { rows, lawHasRow } = scoreRows(snapshot, matches, top);
  const onlyNamed = [...named.keys()].filter(({ index }) => lawPoints[index] && !lawHasRow[index]);
  for (const law of onlyNamed)
    top.add({ points: (lawPoints[law.index] ?? 0) + POINTS.mainProvision, law, row: NO_ROW, at: 0 });

  const best = top.inOrder().map(({ points, law, row, at }): RankedHit => {
    const name = named.get(law) ?? [];
    if (row === NO_ROW) return { law, unit: undefined, points, signals: [name, 'law_meta'].flat() };
    const signals = [
      name,
      snapshot.numberKeys[row] === articleKey ? 'article_num_match' : [],
      FIELD_SIGNALS.flatMap(([flag, signal]) => ((fields.flags[at] ?? 0) & flag ? signal : [])),
      snapshot.isInSuppl(row) ? 'supplementary_provision' : [],
    ];
    return { law, unit: row - law.first, points, signals: signals.flat() };
  });
  return { total: rows + onlyNamed.length, best, words };
}

/** Offers each row of the matched texts to `top`, and counts them. A common word has 100,000. */
function scoreRows(snapshot: SearchSnapshot, matches: KeywordMatches, top: TopItems<ScoredRow>) {
  const { firstRow, nextRow, lawIndexes, traits, numberKeys, citationScores } = snapshot;
  const { texts, lawPoints, articleKey } = matches;
  const lawHasRow = new Uint8Array(lawPoints.length);
  let rows = 0;
  for (let at = 0; at < texts.length; at++) {
    for (let row = firstRow[texts[at] ?? 0] ?? NO_ROW; row !== NO_ROW; row = nextRow[row] ?? NO_ROW) {
      const law = lawIndexes[row] ?? 0;
      if (!lawPoints[law]) continue;
      rows++;
      lawHasRow[law] = 1;
      const points =
        lawPoints[law] +
        POINTS.articleCitations * (citationScores[row] ?? 0) +
        (numberKeys[row] === articleKey ? POINTS.articleNumber : 0) +
        scoreText(traits[row] ?? 0, matches, at);
      if (points > top.threshold) top.add({ points, law: snapshot.lawAt(row), row, at });
    }
  }
  return { rows, lawHasRow };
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

const scoreLaw = ({ type, isHigher, citationScore }: SnapshotLaw): number =>
  1 + (isHigher ? POINTS.higherLaw : 0) + (type === 'Act' ? POINTS.act : 0) + POINTS.lawCitations * citationScore;

/** The laws whose names hold the terms, or that the keyword is known to stand for. */
function lawsNamed({ laws, byId }: SearchSnapshot, { condition, subject }: SearchPlan): Map<SnapshotLaw, NameSignal> {
  const named = new Map<SnapshotLaw, NameSignal>();
  const wholeNames = condition.all.length === 1 ? (condition.all[0] ?? []) : [];
  for (const law of laws) {
    if (!satisfies(law.names, condition)) continue;
    // The title is the first of the names.
    const position = Math.max(-1, ...wholeNames.map((term) => law.names.indexOf(`\n${term}\n`)));
    named.set(law, position < 0 ? 'title_match' : position === 0 ? 'title_exact_match' : 'abbrev_match');
  }
  const law = subject && byId.get(subject.id);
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
    const unit = article && passesFilter(law, filter) && findArticle(law.statute(), 0, article.num);
    if (!unit) return [];
    const { paragraph } = article;
    return [{ law, unit: unit.index, points: POINTS.articleNumber, signals: ['article_num_match'], paragraph }];
  });
  return { total: hits.length, best: hits.slice(0, count), words: [] };
}
