import { ERAS } from '../dates.ts';
import { parseLawNumber } from '../identifiers.ts';
import type { Statute } from '../statute.ts';

/** Whether a law number, as a 附則 prints it, is that of the law with this id. */
export function isNumberOf(amendLawNum: string, lawId: string): boolean {
  const law = parseLawNumber(amendLawNum);
  // An id opens with its era and year, and ends with its number.
  return (
    law !== undefined &&
    law.era === ERAS[Number(lawId[0]) - 1] &&
    law.year === Number(lawId.slice(1, 3)) &&
    law.number % 1000 === Number(lawId.slice(-3))
  );
}

/** Whether a text has the 附則 of an amending law, which is the sign that it has taken in that law's amendments. */
export const hasTakenIn = ({ provisions }: Statute, amendingLawId: string): boolean =>
  provisions.some(({ amendLawNum }) => isNumberOf(amendLawNum ?? '', amendingLawId));

/** Whether neither of two texts has one of these amendments that the other lacks. */
export const inStep = (one: Statute, other: Statute, amendingLawIds: readonly string[]): boolean =>
  amendingLawIds.every((id) => hasTakenIn(one, id) === hasTakenIn(other, id));
