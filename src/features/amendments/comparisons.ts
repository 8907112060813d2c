import { Cache, memoize } from '../../cache.ts';
import { type Change, compareStatutes } from '../../law/diff/compare.ts';
import type { Call } from '../../runtime/call.ts';
import { nextSlice, paced } from '../../runtime/pace.ts';
import type { RevisionText } from '../../source/future.ts';
import type { LawSource } from '../../source/law-source.ts';

// A comparison keeps both parsed laws alive, at about this much for each unit.
const UNIT_BYTES = 8 * 1024;

const comparisons = memoize((_: LawSource) => new Cache<string, Change>());

/** Compares two texts without stalling other calls. The result is kept a while, for the pages that follow. */
export async function compareTexts(call: Call, before: RevisionText, after: RevisionText): Promise<Change> {
  const key = `${before.stamp} ${after.stamp}`;
  const known = comparisons(call.lawSource).get(key);
  if (known) return known;
  // Many short comparisons in a row would otherwise never pause.
  await nextSlice();
  const change = await paced(compareStatutes(before.statute, after.statute), call.signal);
  const units = 1 + before.statute.units.length + after.statute.units.length;
  return comparisons(call.lawSource).set(key, change, units * UNIT_BYTES);
}
