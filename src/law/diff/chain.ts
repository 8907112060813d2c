/** A possible pair, by the indexes of its two blocks among their siblings. */
export interface WeightedPair {
  from: number;
  to: number;
  weight: number;
}

interface Chain {
  last: WeightedPair;
  rest: Chain | undefined;
  weight: number;
}

/** The heaviest set of pairs in which none crosses another and none shares an end. O(n log n). */
export function heaviestChain(pairs: readonly WeightedPair[]): WeightedPair[] {
  const ends = [...new Set(pairs.map(({ to }) => to))].sort((a, b) => a - b);
  const ranks = new Map(ends.map((to, index) => [to, index + 1]));
  // A Fenwick tree of the heaviest chain that ends at or before each rank.
  const tree = new Array<Chain | undefined>(ends.length + 1).fill(undefined);
  const heaviestUpTo = (rank: number): Chain | undefined => {
    let best: Chain | undefined;
    for (let at = rank; at > 0; at -= at & -at) if (outweighs(tree[at], best)) best = tree[at];
    return best;
  };

  for (const pair of pairs.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    const rank = ranks.get(pair.to) ?? 1;
    const rest = heaviestUpTo(rank - 1);
    const chain = { last: pair, rest, weight: pair.weight + (rest?.weight ?? 0) };
    for (let at = rank; at < tree.length; at += at & -at) if (outweighs(chain, tree[at])) tree[at] = chain;
  }

  const chosen: WeightedPair[] = [];
  for (let chain = heaviestUpTo(ends.length); chain; chain = chain.rest) chosen.push(chain.last);
  return chosen.reverse();
}

const outweighs = (a: Chain | undefined, b: Chain | undefined): boolean => (a?.weight ?? 0) > (b?.weight ?? 0);
