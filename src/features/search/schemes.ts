// What practitioners and clients call a provision: data/schemes. The names are searched as one string, which takes
// less time than building an index of them would.
import { Cache, lazy, memoize } from '../../cache.ts';
import { readEditorialData } from '../../editorial-data.ts';
import type { Place } from '../../law/address/address.ts';
import { foldText } from '../../law/fold.ts';
import type { Statute } from '../../law/statute.ts';
import { complete } from '../../law/steps.ts';
import type { LawSource } from '../../source/law-source.ts';
import { type Entry, findAsWritten, findEntry } from '../editorial/entry.ts';
import type { SearchSnapshot, SnapshotLaw } from './snapshot.ts';

export interface Scheme extends Entry {
  /** Its position in the table, where a scheme's governing provision comes first. */
  index: number;
  lawId: string;
  /** Folded, and separated by spaces. */
  names: string;
}

export class SchemeTable {
  readonly rows: Scheme[];
  /** Each row's names between spaces, a line a row. */
  readonly #text: string;
  readonly #starts: Int32Array;
  /** A word shares its first two characters with its compounds, so one scan serves them all. */
  readonly #byOpening = new Cache<string, Scheme[]>(({ length }) => 8 * length);

  constructor(rows: readonly Record<'names' | 'law_id' | 'place' | 'phrase', string>[]) {
    this.#text = foldText(rows.map(({ names }) => ` ${names} `).join('\n'));
    this.#starts = new Int32Array(rows.length + 1);
    this.rows = rows.map(({ names, law_id, place, phrase }, index) => {
      const start = this.#starts[index] ?? 0;
      this.#starts[index + 1] = start + names.length + 3;
      return { index, lawId: law_id, place, phrase, names: this.#text.slice(start + 1, start + 1 + names.length) };
    });
  }

  /** The rows with a name that holds the folded text, in order. */
  holding(text: string): readonly Scheme[] {
    const opening = text.trimStart().slice(0, 2);
    const rows = opening ? this.#byOpening.getOrMake(opening, () => this.#scan(opening)) : this.rows;
    return text === opening ? rows : rows.filter(({ names }) => ` ${names} `.includes(text));
  }

  #scan(text: string): Scheme[] {
    const found: Scheme[] = [];
    let index = 0;
    for (let at = this.#text.indexOf(text); at >= 0; at = this.#text.indexOf(text, this.#starts[index + 1])) {
      while ((this.#starts[index + 1] ?? Infinity) <= at) index++;
      const row = this.rows[index];
      if (!row) break;
      found.push(row);
    }
    return found;
  }
}

const table = lazy(() => new SchemeTable(readEditorialData('schemes', ['names', 'law_id', 'place', 'phrase'])));
const noSchemes = lazy(() => new SchemeTable([]));

/** Empty with the editorial data off. */
export const schemeTable = ({ config }: LawSource): SchemeTable => (config.editorial ? table() : noSchemes());

/** A word in more rows than this is a subject, and only the rows that it names whole count for it. */
const MAX_PARTLY_NAMED = 12;

/** The rows that a keyword's terms name: each list has a term in the row's names. Whole names come first. */
export function schemesNamed(lawSource: LawSource, all: readonly (readonly string[])[]): NamedScheme[] {
  const schemes = schemeTable(lawSource);
  const [first = []] = all;
  if (all.flat().some(({ length }) => length < 2)) return [];
  const rows = [...new Set(first.flatMap((term) => schemes.holding(term)))]
    .filter(({ names }) => all.every((terms) => terms.some((term) => names.includes(term))))
    .map((scheme) => {
      const names = scheme.names.split(' ');
      return { scheme, isWhole: all.length === 1 && first.some((term) => names.includes(term)) };
    });
  const whole = rows.filter(({ isWhole }) => isWhole).slice(0, MAX_PARTLY_NAMED);
  return rows.length > MAX_PARTLY_NAMED ? whole : [...whole, ...rows.filter(({ isWhole }) => !isWhole)];
}

export interface NamedScheme {
  scheme: Scheme;
  isWhole: boolean;
}

export interface SchemePlace {
  row: number;
  place: Place;
}

const located = memoize((_: SearchSnapshot) => new Map<Scheme, SchemePlace | undefined>());

export const isLocated = (snapshot: SearchSnapshot, scheme: Scheme): boolean => located(snapshot).has(scheme);

/** Where the row's phrase stands on the snapshot's day, or else will stand. Undefined when it is gone. Reads the text. */
export function locateScheme(snapshot: SearchSnapshot, scheme: Scheme): SchemePlace | undefined {
  if (!isLocated(snapshot, scheme)) located(snapshot).set(scheme, locate(snapshot, scheme));
  return located(snapshot).get(scheme);
}

function locate(snapshot: SearchSnapshot, scheme: Scheme): SchemePlace | undefined {
  function placeIn(
    law: SnapshotLaw | undefined,
    find: (law: SnapshotLaw) => Place | undefined,
  ): SchemePlace | undefined {
    const place = law && find(law);
    if (!place) return undefined;
    const offset = law.changedUnits?.indexOf(place.unit.index) ?? place.unit.index;
    return offset < 0 ? undefined : { row: law.first + offset, place };
  }
  const asWritten = ({ revision }: SnapshotLaw) => findAsWritten(revision.statute(), scheme);
  const current = snapshot.byId.get(scheme.lawId);
  const found =
    placeIn(current, asWritten) ?? placeIn(current, (law) => findEntry(withPhrase(snapshot, law, scheme), scheme));
  if (found) return found;
  for (const law of snapshot.laws) {
    const later = law.changedUnits && law.id === scheme.lawId ? placeIn(law, asWritten) : undefined;
    if (later) return later;
  }
  return undefined;
}

/** The law with only those units that the index finds the phrase in, so that following it does not read them all. */
function withPhrase(snapshot: SearchSnapshot, { revision, first, end }: SnapshotLaw, { phrase }: Scheme): Statute {
  const statute = revision.statute();
  const texts = complete(snapshot.index.matching({ all: [[foldText(phrase)]], none: [] }));
  const rows = [...snapshot.rowsWith(texts)].filter((row) => row >= first && row < end);
  return {
    title: statute.title,
    lawNum: statute.lawNum,
    provisions: statute.provisions,
    units: rows.flatMap((row) => statute.unit(row - first) ?? []),
    article: (provision, num) => statute.article(provision, num),
    node: (unit) => statute.node(unit),
  };
}
