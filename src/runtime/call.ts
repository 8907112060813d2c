import type { LawSource } from '../source/law-source.ts';

/** One tool call in progress. */
export interface Call {
  lawSource: LawSource;
  tool: string;
  /** As the caller passed them, without defaults. */
  args: Record<string, unknown>;
  signal: AbortSignal;
  /** The caller is on another machine: save nothing for it and show it no local path. */
  remote: boolean;
  /** The caller wants the whole result, however long: the pager cuts nothing. */
  uncut?: boolean;
  /** Times by `performance.now()`. A command has none. `hasCut` is set once some work was left undone for it. */
  deadline?: { lastStart: number; lastFinish: number; hasCut?: boolean };
  /** Set by `expectLaws`. */
  hasManyLaws?: boolean;
  /** Room that the pager leaves for what the dispatcher adds to the reply. */
  reserved?: { bytes: number };
  progress(done: number, total: number): void;
  attachImage(bytes: Uint8Array, mimeType: string): void;
}

/** A call that the program makes itself. It reports no progress and drops images, unless `options` say otherwise. */
export const ownCall = (
  { lawSource, signal = new AbortController().signal }: { lawSource: LawSource; signal?: AbortSignal },
  tool: string,
  args: Call['args'],
  options?: Partial<Call>,
): Call => ({ lawSource, signal, tool, args, remote: false, progress() {}, attachImage() {}, ...options });
