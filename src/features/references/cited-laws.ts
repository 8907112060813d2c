// Looks up the laws that one reply cites: each once, within limits, and a failure spoils only its own citations.
import type { LawPointer } from '../../citations/types.ts';
import type { Statute } from '../../law/statute.ts';
import { nameKey } from '../../law/titles.ts';
import type { Call } from '../../runtime/call.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import { lookUpLocally } from '../../source/names/known.ts';
import { bearsTitle, type LawRef } from '../../source/names/law-ref.ts';
import { lookUpLaw } from '../../source/names/resolve.ts';
import { readLaw } from '../../source/read.ts';
import { asToolError } from '../../source/source-errors.ts';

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
  readonly failures: { name: string; error: ToolError }[] = [];
  private readonly call: Call;
  private readonly at: string | undefined;
  private readonly lookups = new Map<string, Promise<CitedLaw>>();
  private readonly texts = new Map<string, Promise<CitedLaw>>();
  private asked = 0;
  private downloaded = 0;

  constructor(call: Call, at: string | undefined) {
    this.call = call;
    this.at = at;
  }

  find(pointer: Exclude<LawPointer, { kind: 'self' }>): Promise<CitedLaw> {
    const name = pointer.num ?? (pointer.kind === 'other' ? pointer.title : undefined) ?? '';
    const lookup = this.lookups.get(name) ?? this.lookUp(name, !pointer.num);
    this.lookups.set(name, lookup);
    return lookup;
  }

  /** Lets a title that came with a number stand for the same law where it comes alone. */
  alias(law: LawRef): void {
    this.lookups.set(law.title, Promise.resolve({ law }));
  }

  open(law: LawRef): Promise<CitedLaw> {
    const text = this.texts.get(law.id) ?? this.read(law);
    this.texts.set(law.id, text);
    return text;
  }

  private async lookUp(name: string, isTitle: boolean): Promise<CitedLaw> {
    if (!name) return { lack: 'law_not_found' };
    if (!lookUpLocally(this.call.lawSource, name) && this.asked++ >= MAX_LOOKUPS) return { lack: 'limit' };
    try {
      const lookup = await lookUpLaw(this.call, name, this.at);
      // A statute's 通則法 is whatever it says it is, never the dictionary's.
      const isIt = lookup.kind === 'found' && (!isTitle || bearsTitle(lookup.listed, nameKey(name)));
      if (isIt) return { law: lookup.law };
      return { lack: this.call.lawSource.config.offline ? 'not_stored' : 'law_not_found' };
    } catch (error) {
      return this.failed(name, error);
    }
  }

  private async read(law: LawRef): Promise<CitedLaw> {
    if (!this.call.lawSource.store()?.law(law.id) && this.downloaded++ >= MAX_DOWNLOADS) return { law, lack: 'limit' };
    try {
      return { law, statute: (await readLaw(this.call, law, this.at)).statute };
    } catch (error) {
      return { law, ...this.failed(law.title, error) };
    }
  }

  private failed(name: string, cause: unknown): CitedLaw {
    const error = asToolError(cause);
    if (!error) throw cause;
    this.failures.push({ name, error });
    return { lack: 'lookup_failed' };
  }
}
