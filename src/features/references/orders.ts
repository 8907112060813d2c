// The orders among which a law's delegations are answered.
import { issuerFits } from '../../citations/issuers.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import type { Delegation } from '../../citations/types.ts';
import { yearOfLawNum } from '../../law/identifiers.ts';
import type { Statute } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import type { Citing } from '../../source/links.ts';
import { refOf } from '../../source/names/law-ref.ts';
import { findOrders, findParents, type Relative } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

export interface Orders {
  /** The delegating law. */
  delegating: Statute;
  /** The 施行令 or 施行規則 of the right issuer, or what serves as it. */
  own: Citing['law'] | undefined;
  /** Every order made under the law, whatever it is called: 会社計算規則. */
  ids: ReadonlySet<string>;
}

const SAME_TITLE = 0.85;

/** An order's delegations go to its sisters, the orders of its Act. */
export async function familyOf(call: Call, { law, at }: OpenedLaw): Promise<{ family: Relative[]; listed: boolean }> {
  const parents = await findParents(call, law, at);
  const act = parents.relatives.find(({ relation, basis }) => relation === 'parent_act' && basis.includes('title'));
  const { relatives, failures } = await findOrders(call, act ? refOf(act.law) : law, at, true);
  return { family: relatives, listed: parents.failures.length + failures.length === 0 };
}

export function ownOrder(delegation: Delegation, family: readonly Relative[]): Orders['own'] {
  const relation = delegation.instrument === 'cabinet_order' ? 'enforcement_order' : 'enforcement_rule';
  return family.find((one) => one.relation === relation && issuerFits(delegation, one.law.num) === 'yes')?.law;
}

/** 労働安全衛生規則 serves as the 施行規則 of 労働安全衛生法, and a 施行令 may still bear its Act's former title. */
export function namesakeOrder(delegation: Delegation, family: readonly Relative[], title: string): Orders['own'] {
  const titles = ['規則', '令'].map((suffix) => title.replace(/法$/, suffix));
  const isNamesake = (name: string): boolean =>
    titles.includes(name) ||
    (/法律?施行(?:令|規則)$/.test(name) && shareIn(name.replace(/施行(?:令|規則)$/, ''), title) >= SAME_TITLE);
  return family.find(({ law }) => isNamesake(law.title) && issuerFits(delegation, law.num) === 'yes')?.law;
}

const lastAmended = ({ lawNum, provisions }: Statute): number =>
  Math.max(yearOfLawNum(lawNum), ...provisions.map(({ amendLawNum }) => yearOfLawNum(amendLawNum ?? lawNum)));

/** The law has been amended in a later year than the order, whose numbers may then be out of date. */
export const isBehind = (order: Statute, { delegating }: Orders): boolean =>
  lastAmended(order) + 1 < lastAmended(delegating);
