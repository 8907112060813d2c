// Short names of laws. data/names/README.md describes the fields.
import { lazy } from '../../cache.ts';
import { readEditorialData, wordsIn } from '../../editorial-data.ts';
import { nameKey } from '../../law/fold.ts';
import type { ListedLaw } from './law-ref.ts';

export type Domain = 'tax' | 'labor' | 'accounting' | 'commercial' | 'civil' | 'administrative';

export interface Entry {
  abbr: string;
  /** Before `becomes`, if it has one: see `titleOn`. */
  title: string;
  id: string | null;
  num: string | null;
  domain: Domain;
  /** The server that holds its text. */
  owner: 'houki-egov' | 'houki-nta' | 'houki-mhlw';
  aliases: string[];
  topics: string[];
  formerly: string[];
  becomes?: { on: string; title: string };
  status?: 'repealed' | 'court_rule' | 'amending' | 'unknown' | 'circular' | 'mhlw_notice';
}

export type NameKind = 'title' | 'abbreviation' | 'alias' | 'topic' | 'former_name' | 'future_title';

export interface EntryMatch {
  entry: Entry;
  kind: NameKind;
}

const COLUMNS = ['abbr', 'title', 'id', 'num', 'aliases', 'topics', 'formerly', 'becomes', 'status'] as const;
const OWNERS: Record<string, Entry['owner']> = { circular: 'houki-nta', mhlw_notice: 'houki-mhlw' };
const TYPES_BY_ID = { CONSTITUTION: 'Constitution', AC: 'Act', CO: 'CabinetOrder', IO: 'ImperialOrder' };

export const allEntries = lazy((): Entry[] =>
  readEditorialData('names', COLUMNS).map((row) => {
    const [on, title] = wordsIn(row.becomes);
    return {
      abbr: row.abbr,
      title: row.title,
      id: row.id || null,
      num: row.num || null,
      domain: row.file as Domain,
      owner: OWNERS[row.status] ?? 'houki-egov',
      aliases: wordsIn(row.aliases),
      topics: wordsIn(row.topics),
      formerly: wordsIn(row.formerly),
      becomes: on && title ? { on, title } : undefined,
      status: (row.status || undefined) as Entry['status'],
    };
  }),
);

export const matchesByName = lazy(() => {
  const matches = new Map<string, EntryMatch>();
  for (const entry of allEntries()) {
    const add = (kind: NameKind, names: string[]): void => {
      for (const name of names) if (!matches.has(name)) matches.set(name, { entry, kind });
    };
    add('title', [entry.title]);
    add('former_name', entry.formerly);
    add('abbreviation', [entry.abbr]);
    add('alias', entry.aliases);
    add('topic', entry.topics);
    add('future_title', entry.becomes ? [entry.becomes.title] : []);
  }
  return matches;
});

/** The entry that has this whole name. */
export const lookUpName = (name: string): EntryMatch | undefined => matchesByName().get(nameKey(name));

// Reversed, so that the first entry for a law wins.
const entriesByNumber = lazy(
  () =>
    new Map(
      allEntries()
        .toReversed()
        .flatMap((entry) => [entry.id, entry.num].map((key) => [key, entry] as const)),
    ),
);

/** The entry with this law id, or with this law number as e-Gov spells it. */
export const entryNumbered = (idOrNum: string): Entry | undefined => entriesByNumber().get(idOrNum);

export const titleOn = ({ title, becomes }: Entry, day: string): string =>
  becomes && becomes.on <= day ? becomes.title : title;

/** Every name of the entry except its topics. */
export const namesOf = ({ abbr, title, aliases, formerly, becomes }: Entry): string[] => [
  ...new Set([title, ...(becomes ? [becomes.title] : []), abbr, ...aliases, ...formerly]),
];

/** Short names that are also ordinary words. They name a law only before an article number. */
export const isPlainWord = (name: string): boolean => /^(?:.|会社|家事|法[令規則])$/.test(name);

export const typeOfLawId = (id: string): string =>
  Object.entries(TYPES_BY_ID).find(([letters]) => id.startsWith(letters, 3))?.[1] ?? 'MinisterialOrdinance';

/** Undefined for an entry without an id. */
export function listingOf(entry: Entry, today: string): ListedLaw | undefined {
  const { id, num, status } = entry;
  if (!id || !num) return undefined;
  const title = titleOn(entry, today);
  return {
    id,
    title,
    num,
    type: typeOfLawId(id),
    kana: '',
    abbrevs: namesOf(entry).filter((name) => name !== title),
    otherTitles: [],
    repeal: status === 'repealed' ? { date: undefined } : undefined,
  };
}
