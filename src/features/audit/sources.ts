import type { Call } from '../../runtime/call.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import { orFailure } from '../../source/or-failure.ts';

const OUTAGES = new Set(['SOURCE_UNAVAILABLE', 'SOURCE_TIMEOUT', 'SOURCE_RATE_LIMITED']);

/** One call's requests. Once e-Gov is out of reach the rest fail at once, and not each after its own retries. */
export class Sources {
  readonly #call: Call;
  #outage: ToolError | undefined;

  constructor(call: Call) {
    this.#call = call;
  }

  /** `lawId` names a law that the store may answer for, even in an outage. */
  async ask<T>(work: () => Promise<T>, lawId?: string): Promise<T | ToolError> {
    if (this.#outage && !(lawId && this.#call.lawSource.store()?.law(lawId))) return this.#outage;
    const result = await orFailure(this.#call, async () => ({ value: await work() }));
    if (!(result instanceof Error)) return result.value;
    if (result.failure.retryable && OUTAGES.has(result.failure.code)) this.#outage = result;
    return result;
  }
}
