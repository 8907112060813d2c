import { expect, it, vi } from 'vitest';
import { failureOf, never, start, TAX } from './harness.ts';

// Only lower bounds on time are asserted: a slow machine cannot break them.
async function timed(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

it('shares a request in flight, but not one that has ended', async () => {
  const { egov, standIn } = await start();
  await Promise.all([1, 2, 3].map(() => egov.lawData(TAX, {}, never)));
  expect(standIn.requests).toHaveLength(1);
  await egov.lawData(TAX, {}, never);
  expect(standIn.requests).toHaveLength(2);
});

it('serves the callers that stay when one cancels', async () => {
  const { egov, standIn } = await start([{ delayMs: 50 }]);
  const leaver = new AbortController();
  const [left, stayed] = [egov.revisions(TAX, leaver.signal), egov.revisions(TAX, never)];
  leaver.abort('gone');
  await expect(left).rejects.toBe('gone');
  expect((await stayed).law_info.law_id).toBe(TAX);
  expect(standIn.requests).toHaveLength(1);
});

it.each([{ hang: true }, { stall: true }])(
  'aborts %j when the last caller cancels, and starts afresh for the next',
  async (fault) => {
    const { egov, standIn } = await start([{ ...fault, times: 1 }]);
    const callers = [new AbortController(), new AbortController()];
    const calls = Promise.allSettled(callers.map(({ signal }) => egov.revisions(TAX, signal)));
    await vi.waitFor(() => expect(standIn.requests).toHaveLength(1), 30_000);
    for (const caller of callers) caller.abort('gone');
    const next = egov.revisions(TAX, never);
    expect(await calls).toMatchObject([{ reason: 'gone' }, { reason: 'gone' }]);
    expect((await next).law_info.law_id).toBe(TAX);
    await vi.waitFor(() => expect(standIn.dropped).toHaveLength(1), 30_000);
  },
);

it.each([
  ['keeps a request that outlasts its deadline for the next caller', '2026-03-01T23:59:59+09:00', 1],
  ['does not answer today from a request of yesterday', '2026-03-02T00:00:01+09:00', 2],
])('SPEC-EGOV-SOURCES-208 %s', async (_, later, requests) => {
  let time = '2026-03-01T23:59:50+09:00';
  const { egov, standIn } = await start([{ delayMs: 300 }], { now: () => new Date(time) });
  const deadline = { lastStart: performance.now() + 60_000, lastFinish: performance.now() };
  expect(await failureOf(egov.revisions(TAX, { signal: never, deadline }))).toMatchObject({ kind: 'deadline' });
  await vi.waitFor(() => expect(standIn.requests).toHaveLength(1), 30_000);
  time = later;
  expect((await egov.revisions(TAX, never)).law_info.law_id).toBe(TAX);
  expect(standIn.requests).toHaveLength(requests);
  expect(standIn.dropped).toEqual([]);
});

it('cancels the wait between tries', async () => {
  const { egov, standIn } = await start([{ status: 503 }], { timing: { retryDelaysMs: [60_000] } });
  const caller = new AbortController();
  const call = egov.download(egov.lawFileUrl('xml', TAX), 1, async () => {}, caller.signal);
  await vi.waitFor(() => expect(standIn.requests).toHaveLength(1), 30_000);
  caller.abort('gone');
  await expect(call).rejects.toBe('gone');
});

it('keeps to the concurrency, and never sends a request cancelled in the queue', async () => {
  const { egov, standIn } = await start([{ hang: true, times: 2 }], { concurrency: 2 });
  const callers = [0, 1, 2, 3].map(() => new AbortController());
  const calls = callers.map(({ signal }, offset) => egov.laws({ offset }, { signal }).catch((reason) => reason));
  await vi.waitFor(() => expect(standIn.requests).toHaveLength(2), 30_000);
  callers[2].abort('gone');
  expect(await calls[2]).toBe('gone');
  expect(standIn.requests).toHaveLength(2);
  callers[0].abort();
  await calls[3];
  expect(standIn.requests.slice(2)).toEqual(['/api/2/laws?offset=3']);
  callers[1].abort();
});

it('lets a burst pass and holds back what follows', async () => {
  const { egov, standIn } = await start([], { timing: { pace: { requests: 3, perMs: 60_000 } } });
  const caller = new AbortController();
  const calls = [0, 1, 2, 3].map((offset) => egov.laws({ offset }, { signal: caller.signal }));
  await Promise.all(calls.slice(0, 3));
  expect(standIn.requests).toHaveLength(3);
  caller.abort('gone');
  await expect(calls[3]).rejects.toBe('gone');
});

it('paces sustained traffic, retries included', async () => {
  const { egov } = await start([{ status: 503, times: 3 }], { timing: { pace: { requests: 2, perMs: 100 } } });
  expect(await timed(() => Promise.all([0, 1, 2, 3].map((offset) => egov.laws({ offset }, never))))).toBeGreaterThan(
    290,
  );
});

it('counts a request until it ends, since it may arrive late', async () => {
  const { egov } = await start([{ delayMs: 300, times: 1 }], { timing: { pace: { requests: 1, perMs: 100 } } });
  expect(await timed(() => Promise.all([0, 1].map((offset) => egov.laws({ offset }, never))))).toBeGreaterThan(390);
});

it('waits as Retry-After says, with other requests too', async () => {
  const { egov } = await start([{ status: 429, headers: { 'retry-after': 1 }, times: 1 }], { concurrency: 1 });
  const waits = await Promise.all([0, 1].map((offset) => timed(() => egov.laws({ offset }, never))));
  expect(Math.min(...waits)).toBeGreaterThan(990);
});

it.each(['3600', 'Fri, 01 Jan 2100 00:00:00 GMT'])('fails at once on Retry-After: %s', async (asked) => {
  const { egov, standIn } = await start([{ status: 429, headers: { 'retry-after': asked } }]);
  expect(await failureOf(egov.laws({}, never))).toMatchObject({ status: 429 });
  expect(standIn.requests).toHaveLength(1);
});
