// Where the matters that a provision delegates are laid down.
import { issuerFits } from '../../citations/issuers.ts';
import { covers } from '../../citations/places.ts';
import type { Delegation } from '../../citations/types.ts';
import { findArticle } from '../../law/address/find.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { LawBatch } from '../../source/law-batch.ts';
import { isOrderOfAct } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { citingProvisions } from '../notices/citing.ts';
import { candidatesIn } from './candidates.ts';
import { byCaption } from './captions.ts';
import { byCitation, type Implementation, isAside, SCORE } from './implementers.ts';
import { type Matter, matterCited, matterRepeated, mattersIn } from './matter.ts';
import { byFormerNumber } from './moved.ts';
import { familyOf, namesakeOrder, type Orders, ownOrder } from './orders.ts';
import { byHandover, handoverIn, handsTo } from './powers.ts';
import { byRestatement } from './restated.ts';
import {
  byEnactment,
  byThing,
  byTopic,
  forCatchAll,
  isForWholeLaw,
  isWholeAnswer,
  listsLaw,
  orderNamedFor,
  registrationOrders,
  wholeOrder,
} from './uncited.ts';

export interface Followed {
  delegation: Delegation;
  /** Its own words and those beside them, which tell it from another in the same place. */
  words?: string;
  /** The 施行令 or 施行規則 of the right issuer. */
  order: Implementation['law'] | undefined;
  /** The words are another law's delegation, which this one only quotes. */
  isQuoted?: boolean;
  /** The likeliest first. */
  implementations: Implementation[];
}

/** Of those that a catch-all clause names. */
const MAX_ARTICLES = 6;
const MAX_ORDERS = 20;
const BESIDE_CHARS = 10;

const byScore = (a: Implementation, b: Implementation): number => b.score - a.score;

/** `complete` is false when some order could not be listed or read. `titlesOnly` saves e-Gov's slow search for orders. */
export async function followDelegations(
  call: Call,
  opened: OpenedLaw,
  unit: Unit,
  delegations: readonly Delegation[],
  titlesOnly = false,
  followsQuotes = true,
): Promise<{ followed: Followed[]; complete: boolean }> {
  if (delegations.every(({ instrument }) => instrument === 'bylaw'))
    return {
      followed: delegations.map((delegation) => ({ delegation, order: undefined, implementations: [] })),
      complete: true,
    };
  const { statute } = opened;
  const [{ family, listed }, { citing, unread, scope, listed: ordersKnown }] = await Promise.all([
    familyOf(call, opened),
    citingProvisions(call, opened, { unit }, titlesOnly),
  ]);
  // Without a store, only the law's own orders are read.
  const ids = new Set(
    [...family.filter(isOrderOfAct), ...(scope === 'own_orders' ? citing : [])].map(({ law }) => law.id),
  );
  const candidates = candidatesIn(citing);
  const candidatesFor = async (other: Unit) =>
    other.index === unit.index
      ? candidates
      : candidatesIn((await citingProvisions(call, opened, { unit: other }, titlesOnly)).citing);
  const matters = mattersIn(statute, unit);
  const batch = new LawBatch(call);
  let isComplete = listed && ordersKnown && unread.length === 0;

  async function open(name: string | undefined): Promise<OpenedLaw | undefined> {
    const lookup = name && name !== opened.law.id ? await batch.lookUp(name, opened.at) : undefined;
    const isFound = lookup && !(lookup instanceof Error) && lookup.kind === 'found';
    const order = isFound ? await batch.open(lookup.law, opened.at) : undefined;
    return order instanceof Error ? undefined : order;
  }

  async function uncited(
    matter: Matter,
    rivals: Matter[],
    cited: Implementation[],
    orders: Orders,
  ): Promise<Implementation[]> {
    for (const name of registrationOrders(matter)) {
      const order = await open(name);
      if (order && listsLaw(order, opened.law.num)) return wholeOrder(order);
    }
    const own = isForWholeLaw(matter) && (await open(orders.own?.id));
    if (own) return wholeOrder(own);
    const handover = handoverIn(matter);
    if (handover) {
      const order = await open(orders.own?.id);
      const isCited = cited.some(({ passage }) => handsTo(handover, passage.text));
      return order && !isCited ? byHandover(handover, order) : [];
    }
    const found: Implementation[] = [];
    if (matter.isCatchAll) {
      const named = await Promise.all(articlesNamed(statute, matter).map(candidatesFor));
      found.push(...forCatchAll(matter, rivals, named.flat(), orders));
    } else if (cited.some((one) => one.basis === 'citation' && !isAside(one))) return [];
    // A catch-all clause is for what the article's other delegations leave.
    const others = matter.isCatchAll ? rivals.filter((rival) => !rival.isCatchAll) : [];
    const taken = others.flatMap((rival) => byCitation(rival, rivals, candidates, orders).sort(byScore).slice(0, 1));
    const isFree = ({ law, unit, passage }: Implementation): boolean =>
      !taken.some(
        (one) => one.law.id === law.id && one.unit.index === unit.index && one.passage.paragraph === passage.paragraph,
      );
    // Among like captions, the one whose article cites this very paragraph.
    const confirmed = (one: Implementation): Implementation =>
      candidates.some(
        ({ law, unit, target }) =>
          law.id === one.law.id &&
          unit.index === one.unit.index &&
          target.article === matter.place.unit.num &&
          target.paragraph === matter.place.paragraph,
      )
        ? { ...one, score: one.score + SCORE.exactPlace }
        : one;
    const named = orderNamedFor(matter, family, opened.law.title);
    for (const id of new Set([orders.own?.id, cited[0]?.law.id, named])) {
      const order = await open(id);
      if (order) found.push(...byCaption(matter, order, orders).filter(isFree).map(confirmed));
      if (order && id === orders.own?.id) found.push(...byFormerNumber(matter, order, orders));
      if (order && id === named && isWholeAnswer(matter, order.law.title))
        found.push(...wholeOrder(order, SCORE.namedOrder));
    }
    if (found.length + cited.length > 0 || matter.topic === undefined) return found;
    const order = await open(orders.own?.id);
    const headed = order ? byTopic(matter, order) : [];
    if (headed.length > 0) return headed;
    // 前二項に規定する業務の範囲は、… is answered under the numbers of those paragraphs.
    const onCited = candidates.filter(({ target }) => matter.citations.some((one) => covers(one, target)));
    return forCatchAll(matter, rivals, onCited, orders);
  }

  async function answers(matter: Matter, orders: Orders): Promise<Implementation[]> {
    const { place, delegation } = matter;
    const rivals = place.unit.index === unit.index ? matters : mattersIn(statute, place.unit);
    const ofPlace = await candidatesFor(place.unit);
    const cited = [...byCitation(matter, rivals, ofPlace, orders), ...byEnactment(matter, ofPlace, orders)];
    const isSettled = cited.some(({ basis }) => basis === 'wording') || delegation.instrument === 'bylaw';
    const others = isSettled ? [] : await uncited(matter, rivals, cited, orders);
    return [...cited, ...others].sort(byScore);
  }

  /** By words alone. The law's other orders are read only where that costs no download. */
  async function lastResort(matter: Matter, orders: Orders): Promise<Implementation[]> {
    const own = await open(orders.own?.id);
    const restated = own ? byRestatement(matter, own, orders).sort(byScore) : [];
    if (restated.length > 0 || matter.topic === undefined) return restated;
    const others = family
      .map(({ law }) => law)
      .filter(
        ({ id, num, repeal }) =>
          ids.has(id) && !repeal && call.lawSource.isLocal(id) && issuerFits(matter.delegation, num) === 'yes',
      );
    for (const id of new Set([orders.own, ...others.slice(0, MAX_ORDERS)].map((law) => law?.id))) {
      const order = await open(id);
      const found = order ? byThing(matter, order, orders) : [];
      if (found.length > 0) return found;
    }
    return [];
  }

  /** 地域保健法第五条第一項の政令で定める市 is answered by that Act's order. */
  async function quoted(matter: Matter, name: string | undefined): Promise<Implementation[]> {
    const other = followsQuotes ? await open(name) : undefined;
    const original = other && matterCited(other.statute, matter);
    if (!other || !original) return [];
    const theirs = await followDelegations(call, other, original.place.unit, [original.delegation], titlesOnly, false);
    isComplete &&= theirs.complete;
    return theirs.followed.flatMap(({ implementations }) => implementations);
  }

  const followed: Followed[] = [];
  for (const delegation of delegations) {
    const order = ownOrder(delegation, family);
    const orders = { delegating: statute, own: order ?? namesakeOrder(delegation, family, opened.law.title), ids };
    const written = matters.find(
      (one) => one.delegation.passage === delegation.passage && one.delegation.start === delegation.start,
    );
    if (!written) continue;
    const words = written.before.slice(-BESIDE_CHARS) + delegation.raw + written.after.slice(0, BESIDE_CHARS);
    const source = written.speaksOf?.law;
    if (source?.kind === 'other' || written.isReplaced) {
      const implementations = source?.kind === 'other' ? await quoted(written, source.num ?? source.title) : [];
      followed.push({ delegation, words, order: undefined, isQuoted: true, implementations });
      continue;
    }
    const matter = (source?.kind === 'self' && matterCited(statute, written)) || written;
    const direct = await answers(matter, orders);
    const original = direct.length === 0 && matterRepeated(statute, written);
    const found = original ? await answers(original, orders) : direct;
    const all = found.length > 0 ? found : await lastResort(matter, orders);
    // An order is named as a whole only when that says more than any of its paragraphs.
    const implementations = all.filter(
      (one) =>
        one.basis !== 'enacting_statement' ||
        one.score >= SCORE.wording ||
        all.every(({ law, basis }) => law.id !== one.law.id || basis === one.basis),
    );
    followed.push({ delegation, words, order, implementations });
  }
  return { followed, complete: isComplete };
}

/** The delegating article, and the others in 前三条に定めるもののほか、…. */
function articlesNamed(statute: Statute, { place: { unit }, citations }: Matter): Unit[] {
  const named = citations.flatMap((target) => {
    const [first, last] = [target, target.through ?? target].map(({ article = '' }) =>
      findArticle(statute, target.suppl ? unit.provision : 0, article),
    );
    return first && last ? statute.units.slice(first.index, last.index + 1) : [];
  });
  return [unit, ...[...new Set(named)].filter(({ index }) => index !== unit.index).slice(0, MAX_ARTICLES)];
}
