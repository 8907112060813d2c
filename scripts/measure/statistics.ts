export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Milliseconds that `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;
export const share = (part: number, whole: number): string =>
  `${((100 * part) / whole).toFixed(2)}% (${part.toLocaleString('en')} of ${whole.toLocaleString('en')})`;

/** Median times of two rivals that take turns, so that noise falls on both. */
export async function race<T>(
  inputs: readonly T[],
  ours: (input: T) => Promise<number>,
  theirs: (input: T) => Promise<number>,
): Promise<[ours: number, theirs: number]> {
  const samples: [number[], number[]] = [[], []];
  for (const input of inputs) {
    samples[0].push(await ours(input));
    samples[1].push(await theirs(input));
  }
  return [median(samples[0]), median(samples[1])];
}
