import { onTestFinished } from 'vitest';
import { createEgovClient, type EgovOptions } from '../../src/egov/client.ts';
import { corpusClock } from '../shared.ts';
import { type Fault, type Law, loadFixtures, startStandIn } from '../stand-in/index.ts';

export const TAX = '363AC0000000108';
export const never = new AbortController().signal;

/** A client with short waits, on a stand-in that closes with the test. */
export async function start(
  faults: Fault[] = [],
  options: Partial<EgovOptions> & { laws?: Law[]; now?: () => Date } = {},
) {
  const standIn = await startStandIn({ laws: options.laws ?? (await loadFixtures()), now: options.now ?? corpusClock });
  onTestFinished(standIn.close);
  standIn.setFaults(faults);
  const timing = { retryDelaysMs: [1, 1, 1], pace: undefined, ...options.timing };
  return {
    standIn,
    egov: createEgovClient({ baseUrl: standIn.origin, concurrency: 4, offline: false, ...options, timing }),
  };
}

export const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error.failure ?? Promise.reject(error),
  );
