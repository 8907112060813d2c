// Everything that is remembered between calls goes through this file, so that one number bounds it.
import { LRUCache } from 'lru-cache';

const BUDGET_BYTES = 112 << 20;
// For e-Gov's small answers alone. Each costs a request, and one large law must not push out hundreds of them.
const ANSWER_BYTES = 16 << 20;
// The largest laws would not fit. One of them still stays, so that paging through it is quick.
const MAX_ENTRY_BYTES = 80 << 20;

interface Charge {
  /** Weak, so that a cache whose owner is gone (a replaced store) frees its values at once. */
  entries: WeakRef<Map<unknown, unknown>>;
  key: unknown;
}

const budgetOf = (maxSize: number) =>
  new LRUCache<Charge, true>({ maxSize, dispose: (_, { entries, key }) => entries.deref()?.delete(key) });
const general = budgetOf(BUDGET_BYTES);
const answers = budgetOf(ANSWER_BYTES);

/** A map that forgets. All caches share one budget, and the least recently used entry of any of them goes first. */
export class Cache<Key extends string | number, Value> {
  readonly #entries = new Map<Key, { value: Value; charge: Charge }>();
  readonly #ref = new WeakRef(this.#entries);
  readonly #sizeOf: (value: Value) => number;
  protected readonly budget = general;

  /** `sizeOf` estimates the bytes that a value holds on to. */
  constructor(sizeOf: (value: Value) => number = jsonSize) {
    this.#sizeOf = sizeOf;
  }

  get(key: Key): Value | undefined {
    const entry = this.#entries.get(key);
    if (entry) this.budget.get(entry.charge);
    return entry?.value;
  }

  set(key: Key, value: Value, bytes = this.#sizeOf(value)): Value {
    const replaced = this.#entries.get(key);
    if (replaced) this.budget.delete(replaced.charge);
    const charge = { entries: this.#ref, key };
    this.#entries.set(key, { value, charge });
    const overhead = 200 + 2 * String(key).length;
    this.budget.set(charge, true, {
      size: Math.min(Math.ceil(bytes) + overhead, MAX_ENTRY_BYTES, this.budget.maxSize),
    });
    return value;
  }

  getOrMake(key: Key, make: () => Value): Value {
    return this.get(key) ?? this.set(key, make());
  }
}

/** A `Cache` of e-Gov's lists and confirmations, which have a budget of their own. */
export class AnswerCache<Value> extends Cache<string, Value> {
  protected override readonly budget = answers;
}

const jsonSize = (value: unknown): number => 2 * (JSON.stringify(value)?.length ?? 0);

/** `make`, run once for each object. The result lives as long as the object: a statute, a source, a call. */
export function memoize<Owner extends object, Value>(make: (owner: Owner) => Value): (owner: Owner) => Value {
  const made = new WeakMap<Owner, Value>();
  return (owner) => {
    if (!made.has(owner)) made.set(owner, make(owner));
    return made.get(owner) as Value;
  };
}

/** `make`, run on first use. For fixed tables that are not worth loading at start. */
export function lazy<Value extends object>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
