import { lawNumberKey } from '../../law/identifiers.ts';
import { nameKey, titleNames } from '../../law/titles.ts';
import type { Statements } from '../file.ts';
import type { StoredLaw } from '../types.ts';

/** The names under which other laws' citations of this one are filed. */
export const namesOf = ({
  num,
  title,
  otherTitles = [],
}: Pick<StoredLaw, 'num' | 'title'> & Partial<StoredLaw>): string[] => [
  ...new Set([lawNumberKey(num), ...titleNames(title), ...otherTitles.flatMap((other) => titleNames(other.title))]),
];

/** The one stored law that a name stands for. */
export function lawIdOf(sql: Statements, name: string): string | undefined {
  const ids = sql<string>("SELECT DISTINCT law_id FROM names WHERE key = ? AND kind != 'abbrev'")
    .pluck()
    .all(nameKey(name));
  return ids.length === 1 ? ids[0] : undefined;
}
