/** The largest real law is 16 MB. */
export const MAX_LAW_BYTES = 256 * 1024 * 1024;

/** Real laws nest under 40 elements deep; code that walks a tree may recurse up to this. */
export const MAX_NESTING = 200;

/** Text that is not a law in e-Gov's format, or that is past a limit. */
export class MalformedLaw extends Error {
  readonly reason: 'syntax' | 'doctype' | 'nesting' | 'structure';

  constructor(reason: MalformedLaw['reason'], detail: string) {
    super(`${reason}: ${detail}`);
    this.reason = reason;
  }
}
