import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createEgovClient } from '../../src/egov/client.ts';
import { createLawSource } from '../../src/source/law-source.ts';
import { scratchFolder } from '../support/servers.ts';
import { failureOf, never, start } from './harness.ts';

function leavingCaller(hasManyLaws = false) {
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  return { signal: controller.signal, hasManyLaws };
}

/** How many of `count` requests are answered while the rest still wait. */
async function answered(egov, count, caller, expected) {
  let done = 0;
  for (let offset = 0; offset < count; offset++)
    egov.laws({ offset, limit: count }, { ...caller }).then(
      () => done++,
      () => {},
    );
  await vi.waitFor(() => expect(done).toBeGreaterThanOrEqual(expected), 30_000);
  await new Promise((resolve) => setTimeout(resolve, 150));
  return done;
}

it('SPEC-EGOV-SOURCES-207 clients on one cache share the pace, and bulk work leaves room for single reads', async () => {
  const options = { paceFile: join(scratchFolder(), 'pace'), timing: { pace: { requests: 10, perMs: 600_000 } } };
  const { egov, standIn } = await start([], options);
  const other = createEgovClient({ ...options, baseUrl: standIn.origin, concurrency: 4, offline: false });
  expect(await answered(egov, 30, leavingCaller(true), 8)).toBe(8);
  expect(await answered(other, 5, leavingCaller(true), 0)).toBe(0);
  expect(await answered(other, 4, leavingCaller(), 2)).toBe(2);
  expect(standIn.requests).toHaveLength(10);
});

it('SPEC-EGOV-SOURCES-207 a single read passes bulk work that hangs', async () => {
  const { egov, standIn } = await start([{ path: 'limit=9', hang: true }]);
  await answered(egov, 9, leavingCaller(true), 0);
  await egov.laws({}, leavingCaller());
  expect(standIn.requests).toHaveLength(4);
});

it.each([
  ['', 20],
  ['0', 25],
])('SPEC-EGOV-SOURCES-207 on loopback too, HOUKI_EGOV_PACE=%j lets %i of 25 go', async (setting, sent) => {
  const { standIn } = await start();
  const env = { HOME: scratchFolder(), HOUKI_EGOV_BASE_URL: standIn.origin, HOUKI_EGOV_PACE: setting };
  expect(await answered(createLawSource({ env }).egov, 25, leavingCaller(), sent)).toBe(sent);
});

it('SPEC-EGOV-SOURCES-206 what is waiting when a block begins is never sent', async () => {
  const { egov, standIn } = await start([{ redirect: true }]);
  const failures = await Promise.all(
    Array.from({ length: 200 }, (_, offset) => failureOf(egov.laws({ offset }, never))),
  );
  expect(new Set(failures.map(({ kind }) => kind))).toEqual(new Set(['blocked']));
  expect(standIn.requests).toHaveLength(3);
});

it('gives up on a reply that trickles, with no deadline', async () => {
  const { egov } = await start([{ trickleMs: 20 }], { timing: { timeoutMs: 200 } });
  expect(await failureOf(egov.laws({}, never))).toMatchObject({ kind: 'timeout' });
});
