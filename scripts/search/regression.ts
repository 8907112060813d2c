// Multinomial logistic regression by Newton's method. A yes-or-no model is the case of two choices.
import { softmax } from '../../src/features/search/question/chances.ts';

export interface Choice {
  /** The signals of each alternative. */
  alternatives: number[][];
  /** The alternatives that are right. They share `weight`. */
  right: number[];
  weight: number;
}

const ROUNDS = 12;
/** An alternative less likely than this adds nothing to the curvature that is worth its time. */
const NEGLIGIBLE = 1e-4;

const dot = (a: readonly number[], b: readonly number[]): number => {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
};

function addScaled(sum: number[], values: readonly number[], factor: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + factor * (values[at] ?? 0);
}

/** The weights that make the right alternatives likeliest, less `penalty` times half their squares. */
export function fitWeights(choices: readonly Choice[], size: number, penalty: number): number[] {
  const zeros = (): number[] => Array(size).fill(0);
  const chancesIn = ({ alternatives }: Choice, weights: number[]) =>
    softmax(alternatives.map((one) => dot(one, weights)));
  function loss(weights: number[]): number {
    let sum = (penalty * dot(weights, weights)) / 2;
    for (const choice of choices) {
      const chances = chancesIn(choice, weights);
      for (const at of choice.right) sum -= (choice.weight / choice.right.length) * Math.log(chances[at] ?? 0);
    }
    return sum;
  }

  let weights = zeros();
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map((one) => penalty * one);
    const curvature = weights.map((_, row) => zeros().with(row, penalty));
    for (const choice of choices) {
      const { alternatives, right, weight } = choice;
      const chances = chancesIn(choice, weights);
      const mean = zeros();
      for (const [at, one] of alternatives.entries()) addScaled(mean, one, chances[at] ?? 0);
      addScaled(gradient, mean, weight);
      for (const at of right) addScaled(gradient, alternatives[at] ?? [], -weight / right.length);
      for (const [at, one] of alternatives.entries()) {
        const chance = chances[at] ?? 0;
        if (chance < NEGLIGIBLE) continue;
        const centred = one.map((value, column) => value - (mean[column] ?? 0));
        for (const [row, line] of curvature.entries()) addScaled(line, centred, weight * chance * (centred[row] ?? 0));
      }
    }
    const step = solve(curvature, gradient);
    if (dot(step, gradient) < 1e-3) break;
    const moved = (by: number): number[] => weights.map((one, at) => one - by * (step[at] ?? 0));
    const before = loss(weights);
    weights = moved([1, 1 / 2, 1 / 4, 1 / 8, 1 / 32].find((by) => loss(moved(by)) < before) ?? 0);
  }
  return weights;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero. */
function solve(matrix: readonly number[][], values: readonly number[]): number[] {
  const rows = matrix.map((row, at) => [...row, values[at] ?? 0]);
  for (const [at, pivot] of rows.entries())
    for (const row of rows) if (row !== pivot) addScaled(row, pivot, -(row[at] ?? 0) / (pivot[at] ?? 1));
  return rows.map((row, at) => (row.at(-1) ?? 0) / (row[at] ?? 1));
}
