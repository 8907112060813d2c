// The citations that point at a unit: from the store's link index, or from linking a fetched text.

import { type CitedLawKeys, keysOfProvision, pointsAt } from '../citations/relations/reach.ts';
import type { Link } from '../citations/relations/types.ts';
import { type Passage, passagesOf } from '../law/passages.ts';
import { isRepealedOn } from '../law/repeal.ts';
import type { Statute, Unit } from '../law/statute.ts';
import type { Call } from '../runtime/call.ts';
import { countOfCiters } from '../store/graph/counts.ts';
import { linksByName, ownLinks } from '../store/graph/lookup.ts';
import { citedNames } from '../store/graph/names.ts';
import type { Store } from '../store/store.ts';
import type { LawSource } from './law-source.ts';
import { linkText } from './linked-texts.ts';
import { refOf } from './names/law-ref.ts';
import { findOrders } from './names/related-laws.ts';
import type { OpenedLaw } from './opened-law.ts';
import { orFailure } from './or-failure.ts';
import { readLaw } from './read.ts';

/** One citation, with the law in which it stands. */
export interface Citing {
  law: { id: string; title: string; num: string };
  /** It stands in the cited law itself. */
  own: boolean;
  link: Link;
  /** Reads the citing unit. */
  open(): { statute: Statute; unit: Unit; passages: readonly Passage[] };
}

export interface LinkQuery {
  unit: Unit;
  /** Other laws count as they stood on this day. */
  day: string;
  overridingOnly: boolean;
  /** Leaves out the law's own links. */
  othersOnly?: boolean;
}

export interface OrderLinks {
  citing: Citing[];
  /** The titles of the orders that were read. */
  read: string[];
  /** The titles of those that could not be. */
  unread: string[];
  /** False when the list of orders could not be had in full. */
  listed: boolean;
}

/** Each is one request to e-Gov. */
const MAX_ORDERS = 8;

/** Whether `linksTo` looks in other laws too. */
export const searchesOtherLaws = (call: Call): boolean => indexedStore(call) !== undefined;

/** How many stored laws cite a law. */
export function citingLawCount(lawSource: LawSource, lawId: string): number {
  const store = indexedStore({ lawSource });
  return store ? countOfCiters(store, lawId) : 0;
}

/** While the link index is being rebuilt, links come from the texts, as without a store. */
function indexedStore({ lawSource }: Pick<Call, 'lawSource'>): Store | undefined {
  const store = lawSource.store();
  return store?.hasIndex('links') ? store : undefined;
}

/**
 * The citations that may reach a unit; the caller decides which do. The law's own come from the very revision being
 * read, other laws' from the store. Makes no request.
 */
export async function linksTo(call: Call, opened: OpenedLaw, query: LinkQuery): Promise<Citing[]> {
  const store = indexedStore(call);
  const { law, stored } = opened;
  const { unit, day, overridingOnly } = query;
  const keys = citedKeys(store, opened, unit);
  const citings = query.othersOnly
    ? []
    : store && stored
      ? ownLinks(store, stored.key, unit, overridingOnly).map(storedCiting(store, { ...law, key: stored.key }, true))
      : await linksInText(call, opened, keys, true, overridingOnly ? unit : undefined);
  if (!store) return citings;

  for (const { citer, links } of linksByName(store, keys, unit.num, day, overridingOnly)) {
    const own = citer.id === law.id;
    if (!own || citer.key === stored?.key) citings.push(...links.map(storedCiting(store, citer, own)));
  }
  return citings;
}

/** The same from the law's own orders that `linksTo` does not see, which are fetched. See `findOrders` for `titlesOnly`. */
export async function linksFromOrders(
  call: Call,
  opened: OpenedLaw,
  { unit, day }: LinkQuery,
  titlesOnly = false,
): Promise<OrderLinks> {
  const store = indexedStore(call);
  const found: OrderLinks = { citing: [], read: [], unread: [], listed: true };
  // A store of one category may lack a law and its orders alike.
  if (store?.law(opened.law.id)) return found;

  const { relatives, failures } = await findOrders(call, opened.law, opened.at, titlesOnly);
  const orders = relatives
    .map(({ law }) => law)
    .filter(({ id, repeal }) => !isRepealedOn(repeal, day) && !store?.law(id));
  const texts = await Promise.all(
    orders.slice(0, MAX_ORDERS).map((order) => orFailure(call, () => readLaw(call, refOf(order), opened.at))),
  );
  const keys = citedKeys(store, opened, unit);
  for (const [index, { title }] of orders.entries()) {
    const text = texts[index];
    if (!text || text instanceof Error) found.unread.push(title);
    else {
      found.read.push(title);
      found.citing.push(...(await linksInText(call, text, keys, false)));
    }
  }
  return { ...found, listed: failures.length === 0 };
}

const citedKeys = (store: Store | undefined, { law, statute }: OpenedLaw, { provision }: Unit): CitedLawKeys =>
  keysOfProvision(
    citedNames(store, law),
    provision,
    provision ? statute.provisions[provision]?.amendLawNum : undefined,
  );

async function linksInText(
  call: Call,
  opened: OpenedLaw,
  keys: CitedLawKeys,
  own: boolean,
  overridden?: Unit,
): Promise<Citing[]> {
  const { law, statute } = opened;
  const links = await linkText(call.lawSource, opened, overridden);
  return links
    .filter((link) => (link.override || !overridden) && pointsAt(link.target, keys, own))
    .map((link) => {
      const unit = statute.units[link.unit] as Unit;
      return { law, own, link, open: () => ({ statute, unit, passages: passagesOf(statute.node(unit)) }) };
    });
}

const storedCiting =
  (store: Store, law: Citing['law'] & { key: number }, own: boolean) =>
  (link: Link): Citing => ({
    law,
    own,
    link,
    open() {
      const statute = store.statute(law);
      const unit = statute.unit(link.unit);
      if (!unit) throw new Error(`Revision ${law.key} has no unit ${link.unit}`);
      return { statute, unit, passages: statute.passages(unit) };
    },
  });
