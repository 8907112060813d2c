import type { StoreProblem } from '../file.ts';

/**
 * - `busy`: another process is writing the store
 * - `disk`: the disk is full, failing or read-only
 * - `rebuild`: an index could not be made from a stored text
 * - `zip`: the zip is cut, corrupt or no zip
 * - `listing`: it has no usable CSV
 * - `too_large`: it is past a limit
 */
export type WriteProblem =
  Exclude<StoreProblem, 'missing' | 'empty'> | 'busy' | 'disk' | 'rebuild' | 'zip' | 'listing' | 'too_large';

/** Nothing was changed. */
export class WriteRefused extends Error {
  readonly problem: WriteProblem;

  constructor(problem: WriteProblem, detail = '') {
    super(detail);
    this.problem = problem;
  }
}
