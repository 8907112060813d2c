import type { Notice } from '../../../generated/specs/common_errors.ts';
import { type LawCandidate, messages } from '../../../generated/specs/law_names.ts';
import { memoize } from '../../cache.ts';
import { firstOfEach } from '../../collections.ts';
import { nameKey } from '../../law/fold.ts';
import type { Repeal } from '../../law/repeal.ts';
import { titleKeys } from '../../law/titles.ts';

/** The law that a name stands for. `title`, `num` and `type` are empty when only an id is known. */
export interface LawRef {
  id: string;
  title: string;
  num: string;
  /** e-Gov's `law_type`. */
  type: string;
  /** `abbreviation` is any name of the dictionary, even a title, and e-Gov's own abbreviations. */
  resolvedBy: 'abbreviation' | 'exact_title' | 'other_title' | 'law_id' | 'law_number';
  notices: Notice[];
}

/** What e-Gov's list, the store or the dictionary says of a law, without its text. */
export interface ListedLaw {
  id: string;
  /** Today's. */
  title: string;
  num: string;
  type: string;
  kana: string;
  abbrevs: readonly string[];
  /** Former and future titles, each with a day on which it held, if one is known. */
  otherTitles: readonly { title: string; on?: string }[];
  /** Its title on the date that was asked about, when that is not `title`. */
  titleThen?: string;
  promulgated?: string;
  /** Set for a law that is repealed or has lapsed. */
  repeal?: Repeal;
  /** Set for a law that has not yet come into force. */
  inForceFrom?: string;
}

export function refOf(
  { id, title = '', num = '', type = '' }: Pick<ListedLaw, 'id'> & Partial<ListedLaw>,
  resolvedBy: LawRef['resolvedBy'] = 'law_id',
  notices: Notice[] = [],
): LawRef {
  return { id, title, num, type, resolvedBy, notices };
}

/** The law as found under one of its titles, with a notice when that is not today's. */
export function refByTitle(law: ListedLaw, key: string, today: string): LawRef {
  const other = titleKeys(law.title).includes(key) ? undefined : otherTitle(law, key);
  if (!other) return refOf(law, 'exact_title');
  const from = other.on && other.on > today ? other.on : undefined;
  return refOf(law, 'other_title', [renamedNotice(other.title, law.title, from)]);
}

export const bearsTitle = (law: ListedLaw, key: string): boolean =>
  titleKeys(law.title).includes(key) || otherTitle(law, key) !== undefined;

/** `from` is set when `name` is a title that the law has yet to take. */
export const renamedNotice = (name: string, title: string, from?: string): Notice => ({
  kind: 'renamed',
  message: from ? messages.futureTitle({ name, title, from }) : messages.formerName({ name, title }),
});

export const statusOf = (law: ListedLaw): LawCandidate['status'] =>
  law.repeal ? 'repealed' : law.inForceFrom ? 'not_yet_in_force' : 'in_force';

/** The first of each id, in order. */
export const distinct = (laws: readonly ListedLaw[]): ListedLaw[] => firstOfEach(laws, ({ id }) => id);

interface Keys {
  /** Of the title that a list shows. */
  title: string[];
  abbrevs: string[];
  /** Of every title and abbreviation. */
  all: string[];
}

export const keysOf = memoize((law: ListedLaw): Keys => {
  const [current = [], ...others] = [law, ...law.otherTitles].map(({ title }) => titleKeys(title));
  const abbrevs = law.abbrevs.map(nameKey);
  return {
    title: law.titleThen ? titleKeys(law.titleThen) : current,
    abbrevs,
    all: current.concat(...others, abbrevs),
  };
});

/** Whether any title or abbreviation of the law contains the key. */
export const mentions = (law: ListedLaw, key: string): boolean => keysOf(law).all.some((name) => name.includes(key));

const otherTitle = (law: ListedLaw, key: string) => law.otherTitles.find(({ title }) => titleKeys(title).includes(key));
