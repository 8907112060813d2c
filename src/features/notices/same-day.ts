import type { Notice } from '../../../generated/specs/common_errors.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

/** The reading's notices, without the one about revisions of the same date if they all agree on these units. */
export function noticesAbout({ notices, rivals, statute }: OpenedLaw, units: readonly Unit[]): Notice[] {
  const agrees = (rival: Statute, unit: Unit): boolean => {
    const twin = unit.num ? rival.article(unit.provision, unit.num) : rival.units.find((other) => isAlike(other, unit));
    return twin !== undefined && textOf(rival.node(twin)) === textOf(statute.node(unit));
  };
  const differs = rivals.some((rival) => units.some((unit) => !agrees(rival, unit)));
  return differs ? notices : notices.filter(({ kind }) => kind !== 'same_day_revisions');
}

const isAlike = (a: Unit, b: Unit): boolean => a.kind === b.kind && a.provision === b.provision && a.title === b.title;
