// A short run of what `npm run measure -- fuzz` does at length. Set SEED for other inputs.
import { expect, it } from 'vitest';
import { fuzzParser, PARSERS, SLOW_PARSERS } from './parsers.ts';
import { fuzzTools, STATES } from './tools.ts';

const PATIENCE_MS = 120_000;

it.each(Object.keys(STATES))('no call breaks a tool, %s', { timeout: PATIENCE_MS }, async (state) => {
  const { faults, accepted } = await fuzzTools(state, 15);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(10);
});

it.each(Object.keys(PARSERS))('no damage breaks the parser of %s', { timeout: PATIENCE_MS }, async (name) => {
  const { faults, accepted } = await fuzzParser(name, SLOW_PARSERS.includes(name) ? 20 : 150);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(0);
});
