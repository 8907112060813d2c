// An editorial entry names a place and a phrase of it. The phrase shows whether the provision is still there.
import { parseAddress } from '../../citations/parse-address.ts';
import { resolveProse } from '../../citations/places.ts';
import type { Address, Place } from '../../law/address/address.ts';
import { findProvisions } from '../../law/address/find.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';

export interface Entry {
  /** As data/README.md writes it: 30条2項, 別表第一第2号, 平成28年法律第15号附則53条の2. */
  place: string;
  phrase: string;
}

export function parsePlace(cell: string): Address {
  const [, amendLawNum, rest = cell] = /^(.+?号)附則(.+)$/.exec(cell) ?? [];
  const address = parseAddress(rest);
  if (!address) throw new Error(`Editorial data has an unreadable place: ${cell}`);
  return amendLawNum ? { ...address, suppl: amendLawNum } : address;
}

/** Where the entry's provision stands in this text: as written, or wherever its phrase alone has gone. */
export const findEntry = (statute: Statute, entry: Entry): Place | undefined =>
  findAsWritten(statute, entry) ?? followPhrase(statute, entry);

/** Reads only the unit named, so it is cheap on a stored law. */
export function findAsWritten(statute: Statute, { place, phrase }: Entry): Place | undefined {
  const address = parsePlace(place);
  // One amending law can have left several 附則.
  for (const suppl of address.suppl ? findProvisions(statute, address.suppl) : [undefined]) {
    const outcome = resolveProse(statute, { ...address, suppl });
    if ('node' in outcome && textOf(outcome.node).includes(phrase)) return outcome.place;
  }
  return undefined;
}

function followPhrase(statute: Statute, { place, phrase }: Entry): Place | undefined {
  const address = parsePlace(place);
  const provisions = findProvisions(statute, address.suppl);
  const holds = (unit: Unit): boolean => textOf(statute.node(unit)).includes(phrase);
  const namesakes = provisions.flatMap((index) => (address.article && statute.article(index, address.article)) || []);
  const near = namesakes.filter(holds);
  const [unit, another] =
    near.length > 0 ? near : statute.units.filter((one) => provisions.includes(one.provision) && holds(one));
  if (!unit || another) return undefined;
  if (!address.paragraph && !address.item) return { unit };
  const [passage, second] = passagesOf(statute.node(unit)).filter(({ text }) => text.includes(phrase));
  if (!passage || (second && second.paragraph !== passage.paragraph)) return undefined;
  return { unit, paragraph: passage.paragraph, item: address.item && passage.item };
}
