import { LRUCache } from 'lru-cache';
import { type Change, compareStatutes } from '../../law/compare/compare.ts';
import type { Call } from '../call.ts';
import { perLibrary } from '../library.ts';
import type { Reading } from '../read.ts';
import { paced } from './pace.ts';

const MOST_BYTES = 128 * 1024 * 1024;
// A comparison keeps both parsed laws alive, at about this much for each unit.
const UNIT_BYTES = 8 * 1024;

const comparisons = perLibrary(() => new LRUCache<string, Change>({ max: 4, maxSize: MOST_BYTES, ttl: 600_000 }));

/** Compares two readings without stalling other calls. The result is kept a while, for the pages that follow. */
export async function compareReadings(call: Call, before: Reading, after: Reading): Promise<Change> {
  const key = `${before.stamp} ${after.stamp}`;
  const known = comparisons(call.library).get(key);
  if (known) return known;
  const change = await paced(compareStatutes(before.statute, after.statute), call.signal);
  const units = 1 + before.statute.units.length + after.statute.units.length;
  comparisons(call.library).set(key, change, { size: Math.min(MOST_BYTES, units * UNIT_BYTES) });
  return change;
}
