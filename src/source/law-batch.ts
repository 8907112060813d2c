import { EgovError } from '../egov/errors.ts';
import type { Call } from '../runtime/call.ts';
import { pacer } from '../runtime/pace.ts';
import type { ToolError } from '../runtime/tool-error.ts';
import { lookUpLocally } from './names/known.ts';
import type { LawRef } from './names/law-ref.ts';
import type { Lookup } from './names/lookup.ts';
import { lookUpLaw } from './names/resolve.ts';
import type { OpenedLaw } from './opened-law.ts';
import { orFailure } from './or-failure.ts';
import { readLaw } from './read.ts';

/** Whether the next request would fare no better. */
const isGeneral = (error: unknown): boolean =>
  error instanceof EgovError &&
  (['unreachable', 'timeout', 'html', 'certificate'].includes(error.failure.kind) || error.failure.status === 429);

/** `work` on each item, a few at a time: enough to keep e-Gov's pace filled, with few texts in memory at once. */
export async function inParallel<Item, Result>(
  call: Call,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const { default: PQueue } = await import('p-queue');
  const queue = new PQueue({ concurrency: call.lawSource.config.concurrency });
  const pause = pacer(call.signal);
  return Promise.all(items.map((item) => queue.add(() => pause().then(() => work(item))))).finally(() => queue.clear());
}

/**
 * The many laws of one call. A failure is a value and is not tried twice, and once e-Gov is out of reach the rest
 * fail at once. Texts are not held here: opening one again is cheap, and thirty large ones would break the budget.
 */
export class LawBatch {
  readonly #call: Call;
  readonly #lookups = new Map<string, Promise<Lookup | ToolError>>();
  /** Those under way, and those that failed. */
  readonly #reads = new Map<string, Promise<OpenedLaw | ToolError>>();
  #outage: ToolError | undefined;

  constructor(call: Call) {
    this.#call = call;
  }

  lookUp(name: string, at?: string): Promise<Lookup | ToolError> {
    const key = `${name}@${at}`;
    const isLocal = lookUpLocally(this.#call.lawSource, name) !== undefined;
    const lookup = this.#lookups.get(key) ?? this.#try(() => lookUpLaw(this.#call, name, at), isLocal);
    this.#lookups.set(key, lookup);
    return lookup;
  }

  async open(law: LawRef, at?: string): Promise<OpenedLaw | ToolError> {
    const key = `${law.id}@${at}`;
    const read = this.#reads.get(key) ?? this.ask(() => readLaw(this.#call, { ...law, notices: [] }, at), law.id);
    this.#reads.set(key, read);
    const opened = await read;
    if (opened instanceof Error) return opened;
    this.#reads.delete(key);
    // One read may serve several names of the law, each with its own notices.
    const { resolvedBy, notices } = law;
    return { ...opened, law: { ...opened.law, resolvedBy, notices }, notices: [...notices, ...opened.notices] };
  }

  /** Any other work that may need e-Gov. `lawId` names a law that the store may answer for, even in an outage. */
  ask<T>(work: () => Promise<T>, lawId?: string): Promise<T | ToolError> {
    return this.#try(work, lawId !== undefined && this.#call.lawSource.isLocal(lawId));
  }

  async #try<T>(work: () => Promise<T>, isLocal: boolean): Promise<T | ToolError> {
    if (this.#outage && !isLocal) return this.#outage;
    let isOutage = false;
    const result = await orFailure(this.#call, async () => {
      try {
        return { value: await work() };
      } catch (error) {
        isOutage = isGeneral(error);
        throw error;
      }
    });
    if (!(result instanceof Error)) return result.value;
    if (isOutage) this.#outage = result;
    return result;
  }
}
