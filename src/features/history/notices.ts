import type { Notice } from '../../../generated/specs/common_errors.ts';
import type { Place } from '../../law/address/address.ts';
import type { Call } from '../../runtime/call.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { explainGap } from './gap.ts';
import { renumberingNotices } from './renumbering.ts';

/** A revision's `notices`, with what its other revisions say of these places. */
export async function historyNotices(
  call: Call,
  law: OpenedLaw,
  places: readonly Place[],
  notices: readonly Notice[],
): Promise<Notice[]> {
  // Whoever reads a run of articles is not relying on the number of one.
  const [unit, another] = new Set(places.map((place) => place.unit));
  const renumbered = unit && !another ? await renumberingNotices(call, law, unit) : [];
  return [...renumbered, ...(await explainGap(call, law, places, notices))];
}
