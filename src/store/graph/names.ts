import { lawNumberKey } from '../../law/identifiers.ts';
import { titleNames } from '../../law/titles.ts';
import type { StoredLaw } from '../types.ts';

/** The names under which other laws' citations of this one are filed. */
export const namesOf = ({
  num,
  title,
  otherTitles = [],
}: Pick<StoredLaw, 'num' | 'title'> & Partial<StoredLaw>): string[] => [
  ...new Set([lawNumberKey(num), ...titleNames(title), ...otherTitles.flatMap((other) => titleNames(other.title))]),
];
