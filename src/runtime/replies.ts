import type { OpenedLaw } from '../source/read.ts';
import type { Call } from './call.ts';

/** The dispatcher keeps replies now: call the work directly. */
export const remembered = async <Reply extends object>(
  _call: Call,
  work: () => Promise<[Reply, OpenedLaw | undefined]>,
): Promise<Reply> => (await work())[0];
