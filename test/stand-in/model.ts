// What the stand-in knows of a law, whether it is made up or comes from a zip. Never changed in place.
import { ERAS, type Era } from '../../src/law/dates.ts';
import { formatLawNumber } from '../../src/law/identifiers.ts';

/**
 * Every figure in a text is listed and served, with made-up bytes of its type. By `src`, this gives other
 * content, adds a file that is listed but not in the text, or with `false` leaves a figure unlisted and unserved.
 */
export type Files = Record<string, string | Buffer | boolean>;

export interface Revision {
  id: string;
  /** Of enforcement. */
  date: string;
  title: string;
  kana: string;
  abbrev: string;
  /** When it became known; undefined if it always was. */
  promulgated: string | undefined;
  updated: string;
  by?: { id: string; num: string; title: string };
  note?: string | undefined;
  repeal?: string | undefined;
  /** Earlier values of `updated`: each day's zip has the revision. */
  updatedBefore?: string[];
  files: Files;
  xml(): Promise<string>;
}

export interface Law {
  id: string;
  num: string;
  type: string;
  promulgated: string | undefined;
  category?: string | undefined;
  /** e-Gov marks no revision of some 80 laws as current, though they are in force. */
  noneMarkedCurrent?: boolean;
  /** Oldest first. */
  revisions: Revision[];
}

const KINDS: [code: RegExp, type: string, kind: string][] = [
  [/^CONSTITUTION/, 'Constitution', '憲法'],
  [/^AC/, 'Act', '法律'],
  [/^(?:CO|D[FT])/, 'CabinetOrder', '政令'],
  [/^IO/, 'ImperialOrder', '勅令'],
  [/^M/, 'MinisterialOrdinance', '府省令'],
];

/** What an id tells. The day of promulgation is made up: early in the year, within the era. */
export function factsOf(id: string) {
  const era = ERAS[Number(id[0]) - 1] as Era;
  const year = Number(id.slice(1, 3));
  const number = /\d{3}$/.exec(id)?.[0] ?? '000';
  const [, type, kind] = KINDS.find(([code]) => code.test(id.slice(3))) ?? ['', 'Rule', '規則'];
  const num = formatLawNumber({ era, year, kind: kind.replace('府省令', '架空省令'), number: Number(number) });
  return {
    era,
    year,
    number,
    type,
    kind,
    num,
    promulgated: `${era.firstYear + year - 1}-${year === 1 ? '06' : '01'}-14`,
  };
}

export const revisionId = (lawId: string, date: string, by = '0'.repeat(15)): string =>
  `${lawId}_${date.replaceAll('-', '')}_${by}`;

/** An `updated` value, never older than e-Gov's present system. */
export const stampOf = (day: string): string => `${day > '2016-10-01' ? day : '2016-10-01'}T00:20:13+09:00`;

/** The law as far as it had been promulgated on a day. */
export function knownOn(law: Law, day: string): Law | undefined {
  const revisions = law.revisions.filter(({ promulgated = day }) => promulgated <= day);
  return revisions.length > 0 ? { ...law, revisions } : undefined;
}

export const revisionOn = (law: Law, day: string): Revision | undefined =>
  law.revisions.findLast(({ date }) => date <= day);

/** Without `asof`, a law that is not yet in force shows its first revision. */
export const revisionFor = (law: Law, asof: string | undefined, today: string): Revision | undefined =>
  asof ? revisionOn(law, asof) : (revisionOn(law, today) ?? law.revisions[0]);
