// Results cached for a repeat of the same call, for as long as everything that the call read is valid.
import { Cache, memoize } from '../cache.ts';
import type { Call } from '../runtime/call.ts';

interface CachedResult {
  result: { text: string };
  from: number;
  until: number;
}

const resultsFor = memoize(
  (_version: object) => new Cache<string, CachedResult>(({ result }) => 4 * result.text.length),
);
const readsOf = memoize((_call: Call): { until?: number } => ({}));

/** Notes that the call has read something that is valid until `time` (ms). */
export function noteRead(call: Call, time: number): void {
  const reads = readsOf(call);
  reads.until = Math.min(reads.until ?? time, time);
}

/** What `work` gave for `key` before, or else its new result. */
export async function reused<Result extends CachedResult['result']>(
  call: Call,
  key: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const { lawSource } = call;
  const cache = resultsFor(lawSource.version());
  const now = lawSource.now().getTime();
  const cached = cache.get(key);
  if (cached && cached.from <= now && now < cached.until) return cached.result as Result;

  const requests = lawSource.egov.requestCount();
  const result = await work();
  const { until = 0 } = readsOf(call);
  // A call that asked e-Gov may have met a failure or run out of its requests, and the next may get further.
  if (now < until && requests === lawSource.egov.requestCount()) cache.set(key, { result, from: now, until });
  return result;
}
