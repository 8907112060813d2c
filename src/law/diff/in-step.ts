import { isNumberOf } from '../identifiers.ts';
import type { Statute } from '../statute.ts';

/** Whether a text has the 附則 of an amending law, which is the sign that it has taken in that law's amendments. */
export const hasTakenIn = ({ provisions }: Statute, amendingLawId: string): boolean =>
  provisions.some(({ amendLawNum }) => isNumberOf(amendLawNum ?? '', amendingLawId));

/** Whether neither of two texts has one of these amendments that the other lacks. */
export const inStep = (one: Statute, other: Statute, amendingLawIds: readonly string[]): boolean =>
  amendingLawIds.every((id) => hasTakenIn(one, id) === hasTakenIn(other, id));
