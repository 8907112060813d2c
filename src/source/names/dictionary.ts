import { nameKey } from '../../law/titles.ts';
import { accounting } from './entries/accounting.ts';
import { administrative } from './entries/administrative.ts';
import { circulars } from './entries/circulars.ts';
import { civil } from './entries/civil.ts';
import { commercial } from './entries/commercial.ts';
import { labor } from './entries/labor.ts';
import type { More, Row } from './entries/row.ts';
import { tax } from './entries/tax.ts';
import type { ListedLaw } from './law-ref.ts';

export type Domain = 'tax' | 'labor' | 'accounting' | 'commercial' | 'civil' | 'administrative';

export interface Entry extends More {
  abbr: string;
  /** Before `becomes`, if it has one: see `titleOn`. */
  title: string;
  id: string | null;
  num: string | null;
  domain: Domain;
  /** The server that holds its text. */
  owner: 'houki-egov' | 'houki-nta';
}

export type NameKind = 'title' | 'abbreviation' | 'alias' | 'topic' | 'former_name' | 'future_title';

export interface NameMatch {
  entry: Entry;
  kind: NameKind;
}

/** The entry that has this whole name. */
export function lookUpName(name: string): NameMatch | undefined {
  // One call asks about its name several times.
  if (last?.name !== name) last = { name, match: scanFor(nameKey(name)) };
  return last.match;
}

let last: { name: string; match: NameMatch | undefined } | undefined;

/** A new process's first call comes through here, and one scan costs less than building an index. */
function scanFor(key: string): NameMatch | undefined {
  for (const [domain, rows] of tables()) {
    for (const row of rows) {
      const kind = kindIn(row, key);
      if (kind) return { entry: entryOf(row, domain), kind };
    }
  }
  return undefined;
}

/** The entry with this law id, or with this law number as e-Gov spells it. */
export function entryNumbered(idOrNum: string): Entry | undefined {
  for (const [domain, rows] of tables()) {
    const row = rows.find((one) => one[2] === idOrNum || one[3] === idOrNum);
    if (row) return entryOf(row, domain);
  }
  return undefined;
}

export const allEntries = (): Entry[] => tables().flatMap(([domain, rows]) => rows.map((row) => entryOf(row, domain)));

export const titleOn = ({ title, becomes }: Entry, day: string): string =>
  becomes && becomes.on <= day ? becomes.title : title;

/** Every name of the entry except its topics. */
export const namesOf = ({ abbr, title, aliases = [], formerly = [], becomes }: Entry): string[] => [
  ...new Set([title, ...(becomes ? [becomes.title] : []), abbr, ...aliases, ...formerly]),
];

/** Undefined for an entry without an id. */
export function listingOf(entry: Entry, today: string): ListedLaw | undefined {
  const { id, num, status } = entry;
  if (!id || !num) return undefined;
  const title = titleOn(entry, today);
  const type = TYPES_BY_ID.find(([letters]) => id.startsWith(letters, 3))?.[1] ?? 'MinisterialOrdinance';
  const abbrevs = namesOf(entry).filter((name) => name !== title);
  return {
    id,
    title,
    num,
    type,
    kana: '',
    abbrevs,
    otherTitles: [],
    repeal: status === 'repealed' ? { date: undefined } : undefined,
  };
}

const TYPES_BY_ID = [
  ['CONSTITUTION', 'Constitution'],
  ['AC', 'Act'],
  ['CO', 'CabinetOrder'],
  ['IO', 'ImperialOrder'],
] as const;

let loaded: [Domain, Row[]][] | undefined;

function tables(): [Domain, Row[]][] {
  loaded ??= [
    ['tax', [...tax(), ...circulars()]],
    ['civil', civil()],
    ['labor', labor()],
    ['commercial', commercial()],
    ['administrative', administrative()],
    ['accounting', accounting()],
  ];
  return loaded;
}

function kindIn(row: Row, key: string): NameKind | undefined {
  const more = row[4];
  if (row[1] === key) return 'title';
  if (more?.formerly?.includes(key)) return 'former_name';
  if (row[0] === key) return 'abbreviation';
  if (more?.aliases?.includes(key)) return 'alias';
  if (more?.topics?.includes(key)) return 'topic';
  return more?.becomes?.title === key ? 'future_title' : undefined;
}

function entryOf([abbr, title, id, num, more]: Row, domain: Domain): Entry {
  return { abbr, title, id, num, domain, owner: more?.status === 'circular' ? 'houki-nta' : 'houki-egov', ...more };
}
