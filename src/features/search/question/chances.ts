// From signals to the chance that each candidate governs the question. Pure, so that fitting can run it too.
import type { Candidate } from './candidates.ts';
import { type Evidence, weigh } from './signals.ts';
import type { WEIGHTS } from './weights.ts';

export type Weights = typeof WEIGHTS;

/** Hits are judged by this many, whatever the size of the page. */
export const FIRST_HITS = 10;

export const logistic = (points: number): number => 1 / (1 + Math.exp(-points));

export function softmax(points: readonly number[]): number[] {
  const most = Math.max(...points);
  const odds = points.map((one) => Math.exp(one - most));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}

/**
 * The candidates are ranked twice, by the question alone and as if the hints were right. The two are mixed by how well
 * they agree, so that a wrong guess costs little.
 */
export function chancesOf(candidates: readonly Candidate[], weights: Weights) {
  const points = candidates.map(({ signals }) => weigh(signals, weights.asked));
  const asked = softmax(points);
  if (!candidates[0]?.hinted) return { chances: asked, agreement: undefined, trust: 0 };

  const hinted = softmax(
    candidates.map(({ hinted }, at) => (hinted ? weigh({ ...hinted, asked: points[at] ?? 0 }, weights.hinted) : 0)),
  );
  const expected = (chances: number[], value: (candidate: Candidate, at: number) => number | undefined): number =>
    candidates.reduce((sum, candidate, at) => sum + (chances[at] ?? 0) * (value(candidate, at) ?? 0), 0);
  const agreement = {
    base: 1,
    overlap: Math.log(1e-6 + expected(hinted, (_, at) => asked[at])),
    askedInHintedLaws: Math.log(1e-3 + expected(asked, ({ hinted }) => hinted?.groupHinted)),
    termsInAsked: expected(asked, ({ hinted }) => hinted?.termsPresent),
    wordsInHinted: expected(hinted, ({ signals }) => signals.text),
    schemeInHinted: expected(hinted, ({ signals }) => signals.scheme),
  };
  const trust = logistic(weigh(agreement, weights.trust));
  return { chances: asked.map((one, at) => (1 - trust) * one + trust * (hinted[at] ?? 0)), agreement, trust };
}

export type Strength = Pick<Evidence, 'bestScheme' | 'bestScore'> & { unknownShare: number };

export const strengthOf = ({ bestScheme, bestScore, text }: Evidence): Strength => ({
  bestScheme,
  bestScore,
  unknownShare: text.unknownShare,
});

/** What tells whether the governing provision is among the first hits. */
export function confidenceSignals(
  ranked: readonly { candidate: Candidate; chance: number }[],
  trust: number,
  { unknownShare, bestScheme, bestScore }: Strength,
) {
  return {
    base: 1,
    spread: -ranked.reduce((sum, { chance }) => sum + (chance > 0 ? chance * Math.log(Math.min(chance, 1)) : 0), 0),
    bestScheme: Math.log(bestScheme),
    schemeName: Math.log1p(
      bestScheme * ranked.reduce((sum, { candidate, chance }) => sum + chance * candidate.signals.schemeName, 0),
    ),
    bestText: Math.log(bestScore),
    unknownWords: unknownShare,
    trustedHints: trust,
  };
}
