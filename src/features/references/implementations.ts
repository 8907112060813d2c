// Where the matters that a provision delegates are laid down.
import { issuerFits } from '../../citations/issuers.ts';
import type { Citation, Delegation } from '../../citations/types.ts';
import type { Place } from '../../law/address/address.ts';
import { findArticle, findArticleOrParagraphs } from '../../law/address/find.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { LawBatch } from '../../source/law-batch.ts';
import { refOf } from '../../source/names/law-ref.ts';
import { findOrders, findParents } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { citingProvisions } from '../notices/citing.ts';
import {
  byCaption,
  byCitation,
  candidatesIn,
  forCatchAll,
  type Implementation,
  type Matter,
  matterOf,
} from './implementers.ts';
import { keptReader } from './reader.ts';

export interface Followed {
  delegation: Delegation;
  /** The 施行令 or 施行規則 of the right issuer. */
  order: Implementation['law'] | undefined;
  /** The likeliest first. */
  implementations: Implementation[];
}

/** Of those that a catch-all clause names. */
const MAX_ARTICLES = 6;

/** `complete` is false when some order could not be listed or read. `titlesOnly` saves e-Gov's slow search for orders. */
export async function followDelegations(
  call: Call,
  opened: OpenedLaw,
  unit: Unit,
  delegations: readonly Delegation[],
  titlesOnly = false,
): Promise<{ followed: Followed[]; complete: boolean }> {
  if (delegations.every(({ instrument }) => instrument === 'bylaw'))
    return {
      followed: delegations.map((delegation) => ({ delegation, order: undefined, implementations: [] })),
      complete: true,
    };
  const [{ orders, listed }, { citing, unread, listed: ordersKnown }] = await Promise.all([
    ownOrders(call, opened),
    citingProvisions(call, opened, { unit }, titlesOnly),
  ]);
  const candidates = candidatesIn(citing);
  const passages = passagesOf(opened.statute.node(unit));
  const { citations, delegations: inUnit } = keptReader(opened.statute).read(unit, passages);
  const candidatesFor = async (other: Unit) =>
    candidatesIn((await citingProvisions(call, opened, { unit: other }, titlesOnly)).citing);
  const batch = new LawBatch(call);

  async function uncited(matter: Matter, cited: readonly Implementation[]): Promise<Implementation[]> {
    if (matter.isCatchAll) {
      const named = await Promise.all(articlesNamed(opened.statute, matter, citations).map(candidatesFor));
      const found = forCatchAll(matter, [...candidates, ...named.flat()], inUnit);
      if (found.length > 0) return found;
    }
    if (cited.some(({ basis }) => basis === 'citation')) return [];
    for (const id of new Set([matter.order?.id, cited[0]?.law.id])) {
      const lookup = id && id !== opened.law.id ? await batch.lookUp(id, opened.at) : undefined;
      const isFound = lookup && !(lookup instanceof Error) && lookup.kind === 'found';
      const order = isFound ? await batch.open(lookup.law, opened.at) : undefined;
      const found = order && !(order instanceof Error) ? byCaption(matter, order) : [];
      if (found.length > 0) return found;
    }
    return [];
  }

  const followed: Followed[] = [];
  for (const delegation of delegations) {
    const relation = delegation.instrument === 'cabinet_order' ? 'enforcement_order' : 'enforcement_rule';
    const order = orders.find((one) => one.relation === relation && issuerFits(delegation, one.law.num) === 'yes')?.law;
    const place = placeOf(opened.statute, unit, delegation, citations, passages);
    const matter = matterOf(delegation, place, passages, { title: opened.law.title, order });
    const cited = byCitation(matter, place.unit.index === unit.index ? candidates : await candidatesFor(place.unit));
    const isSettled = cited.some(({ basis }) => basis === 'wording') || delegation.instrument === 'bylaw';
    const others = isSettled ? [] : await uncited(matter, cited);
    const all = [...cited, ...others].sort((a, b) => b.score - a.score);
    // An order is named as a whole only when none of its paragraphs is.
    const implementations = all.filter(
      (one) =>
        one.basis !== 'enacting_statement' ||
        all.every(({ law, basis }) => law.id !== one.law.id || basis === one.basis),
    );
    followed.push({ delegation, order, implementations });
  }
  return { followed, complete: listed && ordersKnown && unread.length === 0 };
}

/** 第三条第二項の政令で定める基準 delegates nothing itself, and is laid down under the provision that it cites. */
function placeOf(
  statute: Statute,
  unit: Unit,
  delegation: Delegation,
  citations: readonly Citation[],
  passages: readonly Passage[],
): Place {
  const { passage, start, paragraph, item, subitems } = delegation;
  const target = citations.find(
    (one) =>
      one.passage === passage &&
      /^(?:の|に規定する|の規定に基づく)$/.test(passages[passage]?.text.slice(one.end, start) ?? ''),
  )?.target;
  const cited = target?.law.kind === 'self' && !target.through && findArticleOrParagraphs(statute, target);
  return cited
    ? { unit: cited, paragraph: target.paragraph ?? 1, item: target.item, subitems: target.subitems }
    : { unit, paragraph, item, subitems };
}

/** The other articles in 前三条に定めるもののほか、…. */
function articlesNamed(
  statute: Statute,
  { place: { unit }, delegation }: Matter,
  citations: readonly Citation[],
): Unit[] {
  const named = citations.flatMap(({ passage, target }) => {
    if (passage !== delegation.passage || target?.law.kind !== 'self' || !target.article) return [];
    const [first, last] = [target, target.through ?? target].map(({ article = '' }) =>
      findArticle(statute, target.suppl ? unit.provision : 0, article),
    );
    return first && last ? statute.units.slice(first.index, last.index + 1) : [];
  });
  return [...new Set(named)].filter(({ index }) => index !== unit.index).slice(0, MAX_ARTICLES);
}

/** An order's delegations go to its sisters, the orders of its Act. */
async function ownOrders(call: Call, { law, at }: OpenedLaw) {
  const parents = await findParents(call, law, at);
  const act = parents.relatives.find(({ relation, basis }) => relation === 'parent_act' && basis.includes('title'));
  const { relatives, failures } = await findOrders(call, act ? refOf(act.law) : law, at, true);
  return { orders: relatives, listed: parents.failures.length + failures.length === 0 };
}
