// The damage that readers have met in a store, and what stands in for it until the file is mended.
import type { StoredStatute } from './stored-statute.ts';
import type { StoredRevision } from './types.ts';

/** Without `revision` it is in the law's own row or its list of revisions. */
export interface Damage {
  lawId: string;
  revision?: StoredRevision;
}

export class DamageLog {
  readonly #laws = new Set<string>();
  readonly #unseen = new Map<string, Damage>();
  readonly #substitutes = new Map<number, StoredStatute>();
  readonly #setAside = new Set<string>();
  readonly #onWorkAround: () => void;

  constructor(onWorkAround: () => void) {
    this.#onWorkAround = onWorkAround;
  }

  get lawIds(): ReadonlySet<string> {
    return this.#laws;
  }

  note(damage: Damage): void {
    if (this.isSetAside(damage.lawId)) return;
    this.#laws.add(damage.lawId);
    this.#unseen.set(damage.revision?.id ?? damage.lawId, damage);
  }

  /** What has been met since this was last asked. */
  takeNew(): Damage[] {
    const met = [...this.#unseen.values()];
    this.#unseen.clear();
    return met;
  }

  /** Has the store serve `text` for a damaged revision, or else act as if it lacked the law. */
  workAround({ lawId, revision }: Damage, text?: StoredStatute): void {
    if (revision && text) this.#substitutes.set(revision.key, text);
    else this.#setAside.add(lawId);
    this.#onWorkAround();
  }

  substitute(revisionKey: number): StoredStatute | undefined {
    return this.#substitutes.get(revisionKey);
  }

  isSetAside(lawId: string): boolean {
    return this.#setAside.has(lawId);
  }

  clear(): void {
    for (const held of [this.#laws, this.#unseen, this.#substitutes, this.#setAside]) held.clear();
  }
}
