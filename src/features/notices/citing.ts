// Who cites a place.
import { captionFits } from '../../citations/relations/numbering.ts';
import { reaches } from '../../citations/relations/reach.ts';
import type { Place } from '../../law/address/address.ts';
import { textOf } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { type Citing, linksFromOrders, linksTo, type OrderLinks, searchesOtherLaws } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

/** `citing` is in no order, and leaves out citations in the place itself. */
export interface Citings extends OrderLinks {
  /** `store`: every law that the store holds for the day. `own_orders`: the law and the orders read, alone. */
  scope: 'store' | 'own_orders';
}

export async function citingProvisions(call: Call, law: OpenedLaw, place: Place, titlesOnly = false): Promise<Citings> {
  const query = { unit: place.unit, day: law.at ?? call.lawSource.today(), overridingOnly: false };
  const [links, orders] = await Promise.all([linksTo(call, law, query), linksFromOrders(call, law, query, titlesOnly)]);
  return {
    ...orders,
    citing: [...links, ...orders.citing].filter(citesPlace(law, place)),
    scope: searchesOtherLaws(call) ? 'store' : 'own_orders',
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
    link.override?.effect !== 'special' &&
    !(own && link.unit === unit.index && (paragraph ?? link.paragraph) === link.paragraph) &&
    reaches(link.target, unit, { paragraph, item }) &&
    (!link.caption || captionFits(link.caption, unit, unitText));
}
