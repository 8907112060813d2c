// The laws that one reply cites, within limits. A failure spoils only its own citations.
import type { LawPointer } from '../../citations/types.ts';
import { nameKey } from '../../law/fold.ts';
import type { Statute } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import { LawBatch } from '../../source/law-batch.ts';
import { lookUpLocally } from '../../source/names/known.ts';
import { bearsTitle, type LawRef } from '../../source/names/law-ref.ts';

/** Names that only e-Gov can settle, and texts that only e-Gov has, in one call. */
export const MAX_LOOKUPS = 20;
export const MAX_DOWNLOADS = 6;

export interface CitedLaw {
  law?: LawRef;
  statute?: Statute;
  /** Why `law` or `statute` is missing. */
  lack?: 'law_not_found' | 'not_stored' | 'lookup_failed' | 'limit';
}

export class CitedLaws {
  /** By the law's name. */
  readonly failures = new Map<string, ToolError>();
  /** A title that came with a number stands for the same law where it comes alone. */
  readonly byTitle = new Map<string, LawRef>();
  readonly #call: Call;
  readonly #at: string | undefined;
  readonly #batch: LawBatch;
  readonly #searched = new Set<string>();
  readonly #downloaded = new Set<string>();

  constructor(call: Call, at: string | undefined) {
    this.#call = call;
    this.#at = at;
    this.#batch = new LawBatch(call);
  }

  async find(pointer: Exclude<LawPointer, { kind: 'self' }>): Promise<CitedLaw> {
    const { lawSource } = this.#call;
    const name = pointer.num ?? (pointer.kind === 'other' ? pointer.title : undefined);
    if (!name) return { lack: 'law_not_found' };
    if (this.byTitle.has(name)) return { law: this.byTitle.get(name) };
    if (!lookUpLocally(lawSource, name) && !admit(this.#searched, name, MAX_LOOKUPS)) return { lack: 'limit' };
    const lookup = await this.#batch.lookUp(name, this.#at);
    if (lookup instanceof Error) return this.#failed(name, lookup);
    // A statute's 通則法 is whatever it says it is, never the dictionary's.
    if (lookup.kind === 'found' && (pointer.num || bearsTitle(lookup.listed, nameKey(name))))
      return { law: lookup.law };
    return { lack: lawSource.listsEveryLaw ? 'law_not_found' : 'not_stored' };
  }

  async open(law: LawRef): Promise<CitedLaw> {
    if (!this.#call.lawSource.isLocal(law.id) && !admit(this.#downloaded, law.id, MAX_DOWNLOADS))
      return { lack: 'limit' };
    const opened = await this.#batch.open(law, this.#at);
    return opened instanceof Error ? this.#failed(law.title, opened) : opened;
  }

  #failed(name: string, error: ToolError): CitedLaw {
    this.failures.set(name, error);
    return { lack: 'lookup_failed' };
  }
}

/** Adds `key` if there is room, and tells whether it is in. */
function admit(keys: Set<string>, key: string, limit: number): boolean {
  if (keys.size < limit) keys.add(key);
  return keys.has(key);
}
