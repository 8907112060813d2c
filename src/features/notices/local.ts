// The citations of a place that can be had without asking e-Gov.
import { captionFits } from '../../citations/relations/numbering.ts';
import { type Home, homeOf, reaches } from '../../citations/relations/reach.ts';
import type { Link } from '../../citations/relations/types.ts';
import type { Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { LawSource } from '../../source/law-source.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { linksByName, ownLinks } from '../../store/graph/lookup.ts';
import { namesOf } from '../../store/graph/names.ts';
import type { Store } from '../../store/store.ts';
import type { CitedPlace, Citing } from './citing-link.ts';
import { scannedCitings } from './scanned.ts';

/**
 * The law's own citations come from the very revision being read: from the graph when the store has it, otherwise
 * from its text. Other laws' come from the store.
 */
export function localCitings(
  lawSource: LawSource,
  reading: OpenedLaw,
  place: CitedPlace,
  overridingOnly: boolean,
): Citing[] {
  const store = lawSource.store();
  const { law, stored } = reading;
  const { unit } = place;
  const day = reading.at ?? lawSource.today();
  const home = homeFor(store, reading, unit);
  const citings: Citing[] = [];

  if (store && stored) {
    const links = ownLinks(store, stored.key, unit.provision, unit.num, overridingOnly);
    for (const link of links) citings.push(new StoredCiting(store, stored.key, law, true, link));
  } else citings.push(...scannedCitings(reading, place, home, true, overridingOnly ? day : undefined));

  if (store) {
    for (const { citer, links } of linksByName(store, home, unit.num, day, overridingOnly)) {
      const own = citer.id === law.id;
      if (own && citer.key !== stored?.key) continue;
      for (const link of links) citings.push(new StoredCiting(store, citer.key, citer, own, link));
    }
  }
  return citings.filter(citesPlace(reading, place));
}

export function homeFor(store: Store | undefined, { law, statute }: OpenedLaw, { provision }: Unit): Home {
  const names = namesOf(store, law);
  return homeOf(names, provision, provision ? statute.provisions[provision]?.amendLawNum : undefined);
}

/** Keeps what reaches the place from outside it, unless a printed caption shows that it meant another article. */
export function citesPlace({ statute }: OpenedLaw, place: CitedPlace): (citing: Citing) => boolean {
  const { unit, paragraph, item } = place;
  const position = { paragraph, item };
  let text: string | undefined;
  const textOfUnit = (): string => {
    text ??= textOf(statute.node(unit));
    return text;
  };
  return ({ own, link }) =>
    !(own && link.unit === unit.index && (paragraph ?? link.paragraph) === link.paragraph) &&
    reaches(link.target, unit, position) &&
    (!link.caption || captionFits(link.caption, unit, textOfUnit));
}

class StoredCiting implements Citing {
  readonly law: Citing['law'];
  readonly own: boolean;
  readonly link: Link;
  readonly #store: Store;
  readonly #key: number;

  constructor(store: Store, key: number, law: Citing['law'], own: boolean, link: Link) {
    this.law = law;
    this.own = own;
    this.link = link;
    this.#store = store;
    this.#key = key;
  }

  open(): ReturnType<Citing['open']> {
    const statute = this.#store.statute({ key: this.#key, title: this.law.title });
    const unit = statute.unit(this.link.unit);
    if (!unit) throw new Error(`Revision ${this.#key} has no unit ${this.link.unit}`);
    return { statute, unit, passages: statute.passages(unit) };
  }
}
