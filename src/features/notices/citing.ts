// Who cites a provision, with or without a store.
import type { Call } from '../../runtime/call.ts';
import { ordersOf } from '../../source/names/family.ts';
import { refOf } from '../../source/names/law-ref.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { readLaw } from '../../source/read.ts';
import { asToolError } from '../../source/source-errors.ts';
import type { CitedPlace, Citing } from './citing-link.ts';
import { citesPlace, homeFor, localCitings } from './local.ts';
import { scannedCitings } from './scanned.ts';

export interface Citings {
  /** In no order. A citation in the place itself is left out. */
  citing: Citing[];
  /** `store`: every law that the store holds for the day. `own_orders`: the law and `orders` alone. */
  scope: 'store' | 'own_orders';
  /** The titles of the orders that were read for this answer, outside the store's graph. */
  orders: string[];
  /** The titles of those that could not be read. */
  unread: string[];
  /** False when the list of orders could not be had in full. */
  ordersKnown: boolean;
}

/** Each is one request to e-Gov. */
const MAX_ORDERS = 8;

export async function citingProvisions(call: Call, reading: OpenedLaw, place: CitedPlace): Promise<Citings> {
  const store = call.lawSource.store();
  const found: Citings = {
    citing: localCitings(call.lawSource, reading, place, false),
    scope: store ? 'store' : 'own_orders',
    orders: [],
    unread: [],
    ordersKnown: true,
  };
  // A store of one category may lack a law and its orders alike.
  if (store?.law(reading.law.id)) return found;

  const day = reading.at ?? call.lawSource.today();
  const { relatives, failures } = await ordersOf(call, reading.law, reading.at);
  const orders = relatives
    .map(({ law }) => law)
    .filter(({ id, repeal }) => !(repeal && (repeal.date ?? '') <= day) && !store?.law(id));
  const home = homeFor(store, reading, place.unit);
  const readings = await Promise.all(
    orders.slice(0, MAX_ORDERS).map((order) => readLaw(call, refOf(order), reading.at).catch(unreadable)),
  );
  found.ordersKnown = failures.length === 0;
  orders.forEach(({ title }, index) => {
    const order = readings[index];
    (order ? found.orders : found.unread).push(title);
    if (order) found.citing.push(...scannedCitings(order, place, home, false).filter(citesPlace(reading, place)));
  });
  return found;
}

function unreadable(error: unknown): undefined {
  if (!asToolError(error)) throw error;
  return undefined;
}
