// What titles alone say of which law is made under which.
import type { Relation } from '../../../generated/specs/get_related_laws.ts';
import { nameKey } from '../../law/fold.ts';
import { citedTitle } from '../../law/titles.ts';
import { type ListedLaw, mentions } from './law-ref.ts';

export const OWN_ORDERS = [
  { relation: 'enforcement_order', suffix: '施行令' },
  { relation: 'enforcement_rule', suffix: '施行規則' },
] as const;

export const isAct = ({ type }: { type: string }): boolean => type.startsWith('Act');

/** Those of `laws` whose titles are built on the Act's. */
export function relatedByTitle(act: ListedLaw, laws: readonly ListedLaw[]): { law: ListedLaw; relation: Relation }[] {
  const stems = stemsOf(act);
  return laws
    .filter((law) => stems.some((stem) => mentions(law, stem)))
    .flatMap((law) => {
      const relation = relationByTitle(act, law);
      return relation ? { law, relation } : [];
    });
}

/** How `law` stands to `act` by their titles, if at all. An order may lag behind its Act's change of title. */
export function relationByTitle(act: ListedLaw, law: ListedLaw): Relation | undefined {
  const title = nameKey(citedTitle(law.title));
  for (const base of basesOf(act)) {
    const rest = title.startsWith(base) ? title.slice(base.length) : undefined;
    if (rest === '施行法') return 'enforcement_act';
    if (isAct(law)) continue;
    const own = OWN_ORDERS.find(({ suffix }) => rest === suffix);
    if (own) return own.relation;
    if (rest && BUILDS_ON.test(rest) && !OTHER_ACT.test(rest)) return 'subordinate_order';
    if (title === `${stemOf(base)}規則` || title === `${stemOf(base)}令`) return 'subordinate_order';
  }
  return undefined;
}

/** The titles of the Acts that an order's title might be built on. `relationByTitle` tells whether it is. */
export function possibleActs(order: ListedLaw): string[] {
  const title = citedTitle(order.title);
  const prefixes = [...title.matchAll(/法律?/g)].map(({ 0: word, index }) => title.slice(0, index + word.length));
  return [...prefixes, title.replace(/(?:規則|令)$/, '法')];
}

/** The substring that all titles related to the Act's contain, unless it is too short to search for. */
export function commonTerm(act: ListedLaw): string {
  const title = citedTitle(act.title);
  return stemOf(title).length >= 4 ? stemOf(title) : title;
}

export const basesOf = ({ title, otherTitles }: ListedLaw): string[] =>
  [title, ...otherTitles.map((other) => other.title)].map((one) => nameKey(citedTitle(one)));

/** One of these is in every title that is built on the Act's. */
export const stemsOf = (act: ListedLaw): string[] => basesOf(act).map(stemOf);

/** 労働安全衛生法 → 労働安全衛生, from which 労働安全衛生規則 is named. */
const stemOf = (title: string): string => title.replace(/(?<!施行)法$/, '');

const BUILDS_ON = /^(?:施行|第|附則|別表|の|に|等の|等に)/;
/** X法施行法, X法の一部を改正する法律 and X法の施行に伴う…法律 have orders of their own. */
const OTHER_ACT = /^施行法|の一部を改正する|^等?の施行に伴う.*法律(?!の整[備理])|^の特例.*法律/;
