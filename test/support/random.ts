import { createHash } from 'node:crypto';

export interface Random {
  /** An integer from 0 up to, and not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  /** Up to `count` items, none twice. */
  sample<T>(items: readonly T[], count: number): T[];
}

/** Draws repeat for one `name`. Set SEED for inputs that nothing was tuned to. */
export function seeded(name: string): Random {
  let draws = 0;
  const next = (): number =>
    createHash('md5')
      .update(`${name}/${process.env.SEED ?? 1}/${draws++}`)
      .digest()
      .readUIntBE(0, 6);
  return {
    below: (bound) => next() % bound,
    pick: <T>(items: readonly T[]) => items[next() % items.length] as T,
    sample: (items, count) =>
      items
        .map((item) => ({ item, order: next() }))
        .sort((a, b) => a.order - b.order)
        .slice(0, count)
        .map(({ item }) => item),
  };
}
