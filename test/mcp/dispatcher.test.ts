import { afterEach, expect, test, vi } from 'vitest';
import { toolNames } from '../../generated/tools.ts';
import { dispatch } from '../../src/mcp/dispatcher.ts';
import { connect } from '../support/connect.ts';

const { signal } = new AbortController();
let session;
afterEach(() => session.close());

test('SPEC-EGOV-COMMON-ERRORS-007 an exception becomes INTERNAL_ERROR', async () => {
  session = await connect();
  session.lawSource.egov.lawData = () => Promise.reject(new TypeError('boom'));
  const { isError, body } = await session.call('get_law', { law_name: '消法', article: '1' });
  expect(isError).toBe(true);
  expect(body).toMatchObject({ code: 'INTERNAL_ERROR', retryable: false, detail: { cause: 'boom' } });
  expect(body.next_actions).toBeUndefined();
});

test('SPEC-EGOV-COMMON-ERRORS-012 missing arguments fail every tool', async () => {
  session = await connect();
  for (const name of toolNames) {
    const { content } = await session.client.callTool({ name });
    expect(JSON.parse(content[0].text)).toMatchObject({ code: 'INVALID_ARGUMENT', tool: name });
  }
});

test('SPEC-EGOV-COMMON-ERRORS-103 cancelling a call frees its connection', async () => {
  session = await connect({
    faults: [{ path: '/law_data', delayMs: 600_000, times: 1 }],
    env: { HOUKI_EGOV_CONCURRENCY: '1' },
  });
  const controller = new AbortController();
  const call = { name: 'get_toc', arguments: { law_name: '消法' } };
  const cancelled = session.client.callTool(call, undefined, { signal: controller.signal });
  await vi.waitFor(() => expect(session.world.standIn.requests).toHaveLength(1), 30_000);
  controller.abort();
  await expect(cancelled).rejects.toThrow();

  // Were the first request still open, this call would share it and wait with it.
  expect((await session.call(call.name, call.arguments)).isError).toBe(false);
  expect(session.world.standIn.requests).toHaveLength(2);
});

test('SPEC-EGOV-COMMON-ERRORS-112 a reply is reused until what it read expires', async () => {
  session = await connect({ store: false });
  let time = session.lawSource.now().getTime();
  const lawSource = { ...session.lawSource, now: () => new Date(time) };
  const read = (more = {}) =>
    dispatch({ lawSource, tool: 'get_law', args: { law_name: '消法', article: '1' }, signal, remote: false, ...more });

  const fetched = await read();
  const kept = await read();
  expect(kept).not.toBe(fetched);
  expect(await read()).toBe(kept);
  expect(await read({ uncut: true })).not.toBe(kept);

  const asked = session.world.standIn.requests.length;
  time += 61 * 60_000;
  expect((await read()).body.meta.retrieved_at).toBe(new Date(time).toISOString());
  expect(session.world.standIn.requests.length).toBeGreaterThan(asked);

  await read();
  const again = await read();
  lawSource.version = () => ({});
  expect(await read()).not.toBe(again);
});

test('SPEC-EGOV-COMMON-ERRORS-110 suggested calls do not repeat long arguments', async () => {
  session = await connect();
  const args = { law_name: '製造物', article: '1', question: '税額'.repeat(4000) };
  const { body } = await session.call('research_question', args);
  const reason = expect.stringContaining('{"law_name":"製造物責任法"}');
  expect(body.next_actions).toContainEqual({ action: 'research_question', reason });
});
