import { expect, test } from 'vitest';
import { busiest } from './checks.ts';
import { simulate } from './simulate.ts';

test('the busiest window is counted', () => {
  expect(busiest([1e6, 1e6 + 5, 1e6 + 10, 1e6 + 11, 1e6 + 12, 1e6 + 30], 10)).toBe(4);
});

test('SPEC-EGOV-CLI-SYNC-104 through a season of changes and mishaps, the store keeps up and no reply misleads', async () => {
  const { faults, counts, pace } = await simulate({ days: 12, breaks: [10, 95], mishaps: 20 });
  expect(faults).toEqual([]);
  expect(counts['catch-ups']).toBeGreaterThan(0);
  expect(pace.most).toBeLessThanOrEqual(pace.allowed);
}, 180_000);
