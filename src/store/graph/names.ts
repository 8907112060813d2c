import { nameKey } from '../../law/fold.ts';
import { titleNames } from '../../law/titles.ts';
import type { Statements } from '../file.ts';
import type { Store } from '../store.ts';
import type { StoredLaw } from '../types.ts';

/** The names under which citations of a law are filed. A former or shortened title counts only if no other law has it. */
export function citedNames(
  store: Store | undefined,
  { id, num, title }: Pick<StoredLaw, 'id' | 'num' | 'title'>,
): string[] {
  const stored = store?.law(id);
  const titles = [title, ...(stored ? [stored.title, ...stored.otherTitles.map((other) => other.title)] : [])];
  const others = titles
    .flatMap((one) => (/[）抄]$/.test(one) ? titleNames(one) : one))
    .filter((name) => name !== title);
  return [...new Set([num, title, ...others.filter((name) => !store || !stored || lawIdOf(store.sql, name) === id)])];
}

/** The one stored law that a name stands for. */
export function lawIdOf(sql: Statements, name: string): string | undefined {
  const ids = sql<string>("SELECT DISTINCT law_id FROM names WHERE key = ? AND kind != 'abbrev'")
    .pluck()
    .all(nameKey(name));
  return ids.length === 1 ? ids[0] : undefined;
}

/** `lawIdOf` that remembers, since most laws cite the same few others. For `Store.derived`. */
export function lawIdFinder({ sql }: Pick<Store, 'sql'>): (name: string) => string | undefined {
  const ids = new Map<string, string | undefined>();
  return (name) => {
    if (!ids.has(name)) ids.set(name, lawIdOf(sql, name));
    return ids.get(name);
  };
}
