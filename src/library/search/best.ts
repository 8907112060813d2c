/** The `count` candidates with most points, best first. Ties go to the lower number, so pages never overlap. */
export function best(candidates: Iterable<number>, points: ArrayLike<number>, count: number): number[] {
  const order = (a: number, b: number): number => (points[b] ?? 0) - (points[a] ?? 0) || a - b;
  let kept: number[] = [];
  let bar = Number.NEGATIVE_INFINITY;
  for (const candidate of candidates) {
    if ((points[candidate] ?? 0) < bar || kept.push(candidate) <= 2 * count) continue;
    kept = kept.sort(order).slice(0, count);
    bar = points[kept.at(-1) ?? 0] ?? 0;
  }
  return kept.sort(order).slice(0, count);
}
