// The laws that one call checks against: each name looked up once, and each text read once.
import type { Call } from '../../runtime/call.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import type { Lookup } from '../../source/names/lookup.ts';
import { lookUpLaw } from '../../source/names/resolve.ts';
import { orFailure } from '../../source/or-failure.ts';
import { type OpenedLaw, readLaw } from '../../source/read.ts';

export class Shelf {
  readonly #call: Call;
  readonly #lookups = new Map<string, Promise<Lookup | ToolError>>();
  readonly #readings = new Map<string, Promise<OpenedLaw | ToolError>>();

  constructor(call: Call) {
    this.#call = call;
  }

  lookUp(name: string, at: string | undefined): Promise<Lookup | ToolError> {
    return this.#once(this.#lookups, name.trim(), () => lookUpLaw(this.#call, name, at));
  }

  read(law: LawRef, at: string | undefined): Promise<OpenedLaw | ToolError> {
    return this.#once(this.#readings, `${law.id} ${at}`, () => readLaw(this.#call, { ...law, notices: [] }, at));
  }

  #once<T>(memo: Map<string, Promise<T | ToolError>>, key: string, work: () => Promise<T>): Promise<T | ToolError> {
    const result = memo.get(key) ?? orFailure(this.#call, work);
    memo.set(key, result);
    return result;
  }
}
