// Who cites a place.
import { captionFits } from '../../citations/relations/numbering.ts';
import { reaches } from '../../citations/relations/reach.ts';
import type { Place } from '../../law/address/address.ts';
import { textOf } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { type Citing, linksFromOrders, linksTo, searchesOtherLaws } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

export interface Citings {
  /** In no order. A citation in the place itself is left out. */
  citing: Citing[];
  /** `store`: every law that the store holds for the day. `own_orders`: the law and `orders` alone. */
  scope: 'store' | 'own_orders';
  /** The titles of the orders that were read for this answer, outside the store's index. */
  orders: string[];
  /** The titles of those that could not be read. */
  unread: string[];
  /** False when the list of orders could not be had in full. */
  ordersKnown: boolean;
}

export async function citingProvisions(call: Call, law: OpenedLaw, place: Place): Promise<Citings> {
  const query = { unit: place.unit, day: law.at ?? call.lawSource.today(), overridingOnly: false };
  const [links, orders] = await Promise.all([linksTo(call, law, query), linksFromOrders(call, law, query)]);
  return {
    citing: [...links, ...orders.citing].filter(citesPlace(law, place)),
    scope: searchesOtherLaws(call) ? 'store' : 'own_orders',
    orders: orders.read,
    unread: orders.unread,
    ordersKnown: orders.listed,
  };
}

/** Keeps what reaches the place from outside it, unless a printed caption shows that it meant another article. */
export function citesPlace({ statute }: OpenedLaw, place: Place): (citing: Citing) => boolean {
  const { unit, paragraph, item } = place;
  let text: string | undefined;
  const unitText = (): string => {
    text ??= textOf(statute.node(unit));
    return text;
  };
  return ({ own, link }) =>
    !(own && link.unit === unit.index && (paragraph ?? link.paragraph) === link.paragraph) &&
    reaches(link.target, unit, { paragraph, item }) &&
    (!link.caption || captionFits(link.caption, unit, unitText));
}
