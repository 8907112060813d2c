import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type MissingTitle, messages, type RelatedLaw } from '../../../generated/specs/get_related_laws.ts';
import { splitOrderName } from '../../law/order-names.ts';
import { citedTitle } from '../../law/titles.ts';
import type { Call } from '../../runtime/call.ts';
import { lawUrl } from '../../runtime/meta.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { entryNumbered } from '../../source/names/dictionary.ts';
import { type ListedLaw, refOf, statusOf } from '../../source/names/law-ref.ts';
import { findOrders, findParents, type RelatedLawSearch, type Relative } from '../../source/names/related-laws.ts';
import { isAct, OWN_ORDERS } from '../../source/names/title-relations.ts';

/** Throws only when a check has failed and the others have found nothing. */
export async function findRelatedLaws(call: Call, law: ListedLaw, at: string | undefined): Promise<RelatedLawSearch> {
  const related = isAct(law) ? await findOrders(call, refOf(law), at) : await findRelatedToOrder(call, law, at);
  if (related.failures[0] && related.relatives.length === 0) throw related.failures[0].cause;
  return related;
}

export function describeChecks(
  law: ListedLaw,
  { relatives, checked, failures }: RelatedLawSearch,
  missing: number,
): string {
  const notes = [
    messages.limits(),
    checked.some((check) => check.startsWith('store')) && messages.fromStore(),
    checked.includes('egov_keyword') && messages.withoutStore(),
    missing > 0 && messages.missingTitles(),
    failures.length > 0 && messages.someFailed(),
    !isAct(law) && relatives.length + missing === 0 && messages.noRule({ title: law.title }),
  ];
  return notes.filter(Boolean).join('');
}

/** The parent Acts, the first one's 施行令 and 施行規則, then any other order that this one is made under. */
async function findRelatedToOrder(call: Call, order: ListedLaw, at: string | undefined): Promise<RelatedLawSearch> {
  const parents = await findParents(call, refOf(order), at);
  const acts = parents.relatives.filter(({ relation }) => relation === 'parent_act');
  if (!acts[0]) return parents;
  const orders = await findOrders(call, refOf(acts[0].law), at, true);
  const fellows = orders.relatives.filter((one) => isOwnOrder(one) && one.law.id !== order.id);
  const others = parents.relatives.filter(
    (one) => !acts.includes(one) && !fellows.some(({ law }) => law.id === one.law.id),
  );
  return {
    relatives: [...acts, ...fellows, ...others],
    checked: [...new Set([...parents.checked, ...orders.checked])],
    failures: [...parents.failures, ...orders.failures],
  };
}

const isOwnOrder = ({ relation }: Relative): boolean => OWN_ORDERS.some((own) => own.relation === relation);

/** Nothing is called missing unless the titles were searched. */
export function missingTitles(law: ListedLaw, { relatives, failures }: RelatedLawSearch): MissingTitle[] {
  const title = citedTitle(law.title);
  const base = isAct(law) ? title : splitOrderName(title)?.base;
  if (!base || failures.some(({ check }) => check.endsWith('titles'))) return [];
  const has = (relation: string) => relatives.some((one) => one.relation === relation);
  if (!isAct(law) && !has('parent_act')) return has('parent_order') ? [] : [{ relation: 'parent_act', title: base }];
  return OWN_ORDERS.map(({ relation, suffix }) => ({ relation, title: base + suffix })).filter(
    (one) => one.title !== title && !has(one.relation),
  );
}

export const relatedLaw = ({ law, relation, basis }: Relative): RelatedLaw => ({
  relation,
  law_id: law.id,
  title: law.title,
  law_num: law.num,
  law_type: law.type,
  abbr: entryNumbered(law.id)?.abbr,
  url: lawUrl(law.id),
  status: statusOf(law),
  basis,
});

export function readAction(relative: Relative, all: readonly Relative[], at: string | undefined): NextAction {
  const { law, relation } = relative;
  const reason = {
    parent_act: messages.readParent,
    parent_order: messages.readParent,
    enforcement_order: messages.readOrder,
    enforcement_rule: messages.readRule,
    enforcement_act: messages.readOther,
    subordinate_order: messages.readOther,
  }[relation]();
  const titleWorks =
    (relation === 'parent_act' || isOwnOrder(relative)) &&
    !law.repeal &&
    !all.some((other) => other !== relative && other.law.title === law.title);
  return nextCall('get_toc', { law_name: titleWorks ? law.title : law.id, at }, reason);
}
