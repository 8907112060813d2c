import { LRUCache } from 'lru-cache';
import { type Change, compareStatutes } from '../../law/diff/compare.ts';
import type { Call } from '../../runtime/call.ts';
import type { RevisionText } from '../../source/future.ts';
import { perSource } from '../../source/law-source.ts';
import { paced } from './pace.ts';

const MAX_BYTES = 128 * 1024 * 1024;
// A comparison keeps both parsed laws alive, at about this much for each unit.
const UNIT_BYTES = 8 * 1024;

const comparisons = perSource(() => new LRUCache<string, Change>({ max: 4, maxSize: MAX_BYTES, ttl: 600_000 }));

/** Compares two readings without stalling other calls. The result is kept a while, for the pages that follow. */
export async function compareReadings(call: Call, before: RevisionText, after: RevisionText): Promise<Change> {
  const key = `${before.stamp} ${after.stamp}`;
  const known = comparisons(call.lawSource).get(key);
  if (known) return known;
  const change = await paced(compareStatutes(before.statute, after.statute), call.signal);
  const units = 1 + before.statute.units.length + after.statute.units.length;
  comparisons(call.lawSource).set(key, change, { size: Math.min(MAX_BYTES, units * UNIT_BYTES) });
  return change;
}
