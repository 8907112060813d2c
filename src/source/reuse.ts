// Results kept for a repeat of the same call, for as long as everything that the call read is valid.
import { Cache, memoize } from '../cache.ts';
import type { Call } from '../runtime/call.ts';

interface Kept {
  result: { text: string };
  from: number;
  until: number;
}

const keptFor = memoize((_version: object) => new Cache<string, Kept>(({ result }) => 4 * result.text.length));
const readsOf = memoize((_call: Call): { until?: number } => ({}));

/** Notes that the call has read something that is valid until `time` (ms). */
export function noteRead(call: Call, time: number): void {
  const reads = readsOf(call);
  reads.until = Math.min(reads.until ?? time, time);
}

/** What `work` gave for `key` before, or else its new result. */
export async function reused<Result extends Kept['result']>(
  call: Call,
  key: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const { lawSource } = call;
  const cache = keptFor(lawSource.version());
  const now = lawSource.now().getTime();
  const kept = cache.get(key);
  if (kept && kept.from <= now && now < kept.until) return kept.result as Result;

  const requests = lawSource.egov.requestCount();
  const result = await work();
  const { until = 0 } = readsOf(call);
  // A call that asked e-Gov may have met a failure or run out of its requests, and the next may get further.
  if (now < until && requests === lawSource.egov.requestCount()) cache.set(key, { result, from: now, until });
  return result;
}
