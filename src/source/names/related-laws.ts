import type { FailedCheck, FamilyCheck, RelatedLaw, Relation } from '../../../generated/specs/get_related_laws.ts';
import { enablingLaws } from '../../citations/relations/enabling.ts';
import { splitOrderName } from '../../law/order-names.ts';
import { citedTitle } from '../../law/titles.ts';
import type { Call } from '../../runtime/call.ts';
import { ordersUnder } from '../../store/graph/enablers.ts';
import type { Store } from '../../store/store.ts';
import { readLaw } from '../read.ts';
import { asToolError } from '../source-errors.ts';
import { searchEgov } from './egov-list.ts';
import { ordersEnactedUnder } from './enacted-under.ts';
import { lookUpLocally } from './known.ts';
import { type LawRef, type ListedLaw, refOf } from './law-ref.ts';
import { ranked } from './ranking.ts';
import { listingFor, lookUpLaw } from './resolve.ts';
import { asOf, storedContaining, storedLaw } from './stored.ts';
import {
  basesOf,
  commonTerm,
  isAct,
  OWN_ORDERS,
  possibleActs,
  relatedByTitle,
  relationByTitle,
  stemsOf,
} from './title-relations.ts';

export interface Relative {
  law: ListedLaw;
  relation: Relation;
  basis: RelatedLaw['basis'];
}

export interface RelatedLawSearch {
  relatives: Relative[];
  checked: FamilyCheck[];
  /** Checks that e-Gov did not answer. The relatives are then incomplete. */
  failures: (FailedCheck & { cause: unknown })[];
}

/** The Acts that an order is made under, then the cabinet orders. An Act has none. */
export async function findParents(call: Call, ref: LawRef, at?: string): Promise<RelatedLawSearch> {
  const law = await listingFor(call, ref);
  if (isAct(law) || law.type === 'Constitution') return gather({});
  const named = splitOrderName(citedTitle(law.title))?.base;
  const stored = storedLaw(call.lawSource, law.id) !== undefined;
  // Only the suffix is a sign sure enough to spend a search on.
  const known = possibleActs(law)
    .map((title) => lookUpLocally(call.lawSource, title))
    .flatMap((lookup) => (lookup?.kind === 'found' && relationByTitle(lookup.listed, law) ? lookup.listed : []));
  const byTitle = async () => asParents([...(await lawsNamed(call, named ? [named] : [], at)), ...known], 'title');
  const related = await gather({
    [stored ? 'store_titles' : 'egov_titles']: named || stored || known.length > 0 ? byTitle : undefined,
    own_enacting_statement: async () => {
      const { statute } = await readLaw(call, refOf(law), at);
      const names = enablingLaws(statute).flatMap(({ title, num }) => num ?? title ?? []);
      return asParents(await lawsNamed(call, names, at), 'enacting_statement');
    },
  });
  // A repealed Act and its successor can share a title; the statement's number tells which is meant.
  const enacted = related.relatives.filter(({ basis }) => basis.includes('enacting_statement'));
  const isNamesake = ({ law: parent }: Relative) =>
    enacted.some((other) => other.law.title === parent.title && other.law.id !== parent.id);
  const relatives = related.relatives.filter((one) => enacted.includes(one) || !isNamesake(one));
  return { ...related, relatives: relatives.toSorted((a, b) => Number(isAct(b.law)) - Number(isAct(a.law))) };
}

/**
 * The orders and ordinances under an Act: its 施行令, its 施行規則, then the rest.
 * `titlesOnly` saves e-Gov's slow keyword search when there is no store.
 */
export async function findOrders(call: Call, ref: LawRef, at?: string, titlesOnly = false): Promise<RelatedLawSearch> {
  const { lawSource } = call;
  const act = await listingFor(call, ref);
  const byTitle = (laws: readonly ListedLaw[]) =>
    relatedByTitle(act, laws).map((related): Relative => ({ ...related, basis: ['title'] }));
  const byStatement = (laws: readonly ListedLaw[]) =>
    laws.map((law): Relative => ({ law, relation: 'subordinate_order', basis: ['enacting_statement'] }));

  const egov_keyword = titlesOnly ? undefined : async () => byStatement(await ordersEnactedUnder(call, act, at));
  const storedOrders = (store: Store) => ordersUnder(store, act.id).flatMap((id) => storedLaw(lawSource, id) ?? []);

  const store = lawSource.config.offline || storedLaw(lawSource, act.id) ? lawSource.store() : undefined;
  const related = await gather(
    store
      ? {
          store_titles: async () => byTitle(asOf(store, storedContaining(lawSource, stemsOf(act)), at)),
          // While the links are being rebuilt, e-Gov's search stands in. Offline that is reported as a failed check.
          ...(store.hasIndex('links')
            ? { store_enacting_statements: async () => byStatement(asOf(store, storedOrders(store), at)) }
            : { egov_keyword }),
        }
      : {
          egov_titles: async () => byTitle((await searchEgov(call, { law_title: commonTerm(act), asof: at })).laws),
          egov_keyword,
        },
  );
  const laws = related.relatives.map(({ law }) => law);
  const ranks = new Map(ranked(laws, basesOf(act)).map(({ id }, rank) => [id, rank]));
  const byRank = related.relatives.toSorted((a, b) => (ranks.get(a.law.id) ?? 0) - (ranks.get(b.law.id) ?? 0));
  const own = OWN_ORDERS.flatMap(({ relation }) =>
    byRank.filter((one) => one.relation === relation && !one.law.repeal),
  );
  return { ...related, relatives: [...new Set([...own, ...byRank])] };
}

/**
 * Whether an order in force belongs to the Act, by its title or, like 会社計算規則, by its enacting statement. Another
 * Act's 施行令 that also names this one does not.
 */
export const isOrderOfAct = ({ law, basis }: Relative): boolean =>
  !isAct(law) && !law.repeal && (basis.includes('title') || !splitOrderName(citedTitle(law.title)));

/** Runs the checks together. A law that several find keeps the relation of the first. */
async function gather(
  checks: Partial<Record<FamilyCheck, (() => Promise<Relative[]>) | undefined>>,
): Promise<RelatedLawSearch> {
  const runs = Object.entries(checks).flatMap(([check, run]) =>
    run !== undefined ? { check: check as FamilyCheck, run } : [],
  );
  const outcomes = await Promise.allSettled(runs.map(({ run }) => run()));
  const related: RelatedLawSearch = { relatives: [], checked: [], failures: [] };
  const byId = new Map<string, Relative>();
  for (const [index, { check }] of runs.entries()) {
    const outcome = outcomes[index];
    if (outcome?.status === 'rejected') {
      const failure = asToolError(outcome.reason)?.failure;
      if (!failure) throw outcome.reason;
      const { code, error, retryable } = failure;
      related.failures.push({ check, code, error, retryable, cause: outcome.reason });
      continue;
    }
    related.checked.push(check);
    for (const relative of outcome?.value ?? []) {
      const first = byId.get(relative.law.id) ?? relative;
      byId.set(relative.law.id, { ...first, basis: [...new Set([...first.basis, ...relative.basis])] });
    }
  }
  return { ...related, relatives: [...byId.values()] };
}

async function lawsNamed(call: Call, names: readonly string[], at: string | undefined): Promise<ListedLaw[]> {
  const lookups = await Promise.all(names.map((name) => lookUpLaw(call, name, at)));
  return lookups.flatMap((lookup) => (lookup.kind === 'found' ? lookup.listed : []));
}

const asParents = (laws: readonly ListedLaw[], basis: Relative['basis'][number]): Relative[] =>
  laws.map((law) => ({ law, relation: isAct(law) ? 'parent_act' : 'parent_order', basis: [basis] }));
