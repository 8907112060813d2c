import { ERAS } from '../dates.ts';
import { parseLawNumber } from '../identifiers.ts';
import type { Statute } from '../statute.ts';

/** Whether a text has the 附則 of an amending law, which is the sign that it has taken in that law's amendments. */
export function hasTakenIn(statute: Statute, amendingLawId: string): boolean {
  // An id opens with its era and year, and ends with its number.
  const era = ERAS[Number(amendingLawId[0]) - 1];
  const year = Number(amendingLawId.slice(1, 3));
  const number = Number(amendingLawId.slice(-3));
  return statute.provisions.some(({ amendLawNum }) => {
    const law = parseLawNumber(amendLawNum ?? '');
    return law !== undefined && law.era === era && law.year === year && law.number % 1000 === number;
  });
}

/** Whether neither of two texts has one of these amendments that the other lacks. */
export const inStep = (one: Statute, other: Statute, amendingLawIds: readonly string[]): boolean =>
  amendingLawIds.every((id) => hasTakenIn(one, id) === hasTakenIn(other, id));
