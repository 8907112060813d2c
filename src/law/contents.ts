import { numLabel } from './numbering.ts';
import type { Heading, Statute, Unit } from './statute.ts';

/** Part2/Chapter2/Section1_2 */
export const pathOf = (headings: readonly Heading[]): string => headings.map(({ tag, num }) => tag + num).join('/');

/** A division with the headings that lead to it, its own last. */
export interface Division {
  headings: readonly Heading[];
  units: Unit[];
}

/** Every division of a provision, in document order. */
export function divisionsOf(statute: Statute, provision = 0): Division[] {
  const divisions = new Map<Heading, Division>();
  for (const unit of statute.units) {
    if (unit.provision !== provision) continue;
    unit.headings.forEach((heading, level) => {
      const division = divisions.get(heading) ?? { headings: unit.headings.slice(0, level + 1), units: [] };
      divisions.set(heading, division);
      division.units.push(unit);
    });
  }
  return [...divisions.values()];
}

/** The units of each provision, by its index. */
export function unitsByProvision(statute: Statute): Unit[][] {
  const groups = statute.provisions.map((): Unit[] => []);
  for (const unit of statute.units) groups[unit.provision]?.push(unit);
  return groups;
}

export const isArticle = (unit: Unit): boolean => unit.kind === 'article';

/** 第521条〜第684条 */
export function articleSpan(units: readonly Unit[]): string {
  const ends = new Set([units.find(isArticle), units.findLast(isArticle)]);
  return [...ends].flatMap((unit) => (unit ? numLabel(unit.num, '条') : [])).join('〜');
}
