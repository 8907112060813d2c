// Where the matters that a provision delegates are laid down.
import { scanDelegations } from '../../citations/delegations.ts';
import { issuerFits } from '../../citations/issuers.ts';
import { covers } from '../../citations/places.ts';
import { readerOf } from '../../citations/reader.ts';
import type { Delegation, Target } from '../../citations/types.ts';
import type { Passage } from '../../law/passages.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import type { Citing } from '../../source/links.ts';
import { refOf } from '../../source/names/law-ref.ts';
import { findOrders, findParents } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { citingProvisions } from '../notices/citing.ts';

type Order = Citing['law'];

export interface Implementation {
  law: Order;
  unit: Unit;
  passage: Passage;
  /** Where the citation of the delegating provision starts in the passage. */
  start: number;
  /** `wording`: it repeats the delegation's words. `citation`: it only cites the provision. */
  basis: 'wording' | 'citation';
}

export interface Followed {
  delegation: Delegation;
  /** The 施行令 or 施行規則 of the right issuer. */
  order: Order | undefined;
  implementations: Implementation[];
}

// 第九条において準用する法第五条の政令で定める… implements article 9, and so does 第九条の政令で定める法第五条の届出.
const APPLIED_ELSEWHERE = /(?:準用する|読み替えて適用(?:する|される)|読み替えられた|令で定める)$/;

/** `complete` is false when some order could not be listed or read. */
export async function followDelegations(
  call: Call,
  opened: OpenedLaw,
  unit: Unit,
  delegations: readonly Delegation[],
): Promise<{ followed: Followed[]; complete: boolean }> {
  if (delegations.every(({ instrument }) => instrument === 'bylaw'))
    return {
      followed: delegations.map((delegation) => ({ delegation, order: undefined, implementations: [] })),
      complete: true,
    };
  const [{ orders, listed }, { citing, unread, listed: ordersKnown }] = await Promise.all([
    ownOrders(call, opened),
    citingProvisions(call, opened, { unit }),
  ]);
  const candidates = citing
    .filter(({ own, link }) => !own && link.relation === 'implementation')
    .flatMap(readCandidate);
  const followed = delegations.map((delegation) => {
    const relation = delegation.instrument === 'cabinet_order' ? 'enforcement_order' : 'enforcement_rule';
    const order = orders.find((one) => one.relation === relation && issuerFits(delegation, one.law.num) === 'yes')?.law;
    const implementations = candidates
      .flatMap((candidate) => {
        const basis = basisOf(candidate, delegation, unit);
        return basis ? [{ ...candidate, basis }] : [];
      })
      .toSorted(
        (a, b) =>
          Number(b.law.id === order?.id) - Number(a.law.id === order?.id) ||
          a.law.id.localeCompare(b.law.id) ||
          a.unit.index - b.unit.index,
      );
    return { delegation, order, implementations };
  });
  return { followed, complete: listed && ordersKnown && unread.length === 0 };
}

/** An order's delegations go to its sisters, the orders of its Act. */
async function ownOrders(call: Call, { law, at }: OpenedLaw) {
  const parents = await findParents(call, law, at);
  const act = parents.relatives.find(({ relation, basis }) => relation === 'parent_act' && basis.includes('title'));
  const { relatives, failures } = await findOrders(call, act ? refOf(act.law) : law, at, true);
  return { orders: relatives, listed: parents.failures.length + failures.length === 0 };
}

interface Candidate extends Omit<Implementation, 'basis'> {
  end: number;
  target: Target;
}

function readCandidate(citing: Citing): Candidate[] {
  const { law, link } = citing;
  const { statute, unit, passages } = citing.open();
  const passage = passages[link.passage];
  const isOwnMatter = passage && !APPLIED_ELSEWHERE.test(passage.text.slice(Math.max(0, link.start - 12), link.start));
  if (!isOwnMatter) return [];
  const { start, end } = link;
  // The graph keeps no sub-items.
  const citations = link.target.item ? readerOf(statute).read(unit, passages).citations : [];
  const subitems = citations.find((one) => one.passage === link.passage && one.end === end)?.target?.subitems;
  return [{ law, unit, passage, start, end, target: { ...link.target, subitems } }];
}

/** An order that repeats the words of a delegation (法第五条の環境省令で定める…) has said which one it answers. */
function basisOf(
  { law, target, end, passage }: Candidate,
  delegation: Delegation,
  unit: Unit,
): Implementation['basis'] | undefined {
  const { paragraph, item, subitems } = delegation;
  if (!covers(target, { article: unit.num || undefined, paragraph, item, subitems }) || (target.item && !item))
    return undefined;
  const echo = scanDelegations(passage.text).find(({ start }) => start >= end);
  const fit = issuerFits(delegation, law.num);
  if (echo?.issuers.join() === delegation.issuers.join())
    return (delegation.instrument === 'ordinance' ? !law.num.includes('政令') : fit !== 'no') ? 'wording' : undefined;
  return fit !== 'no' && !(echo && echo.instrument === delegation.instrument) ? 'citation' : undefined;
}
