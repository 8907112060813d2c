import { describe, expect, it } from 'vitest';
import { brokenInvariants } from './invariants.ts';
import { play } from './play.ts';

const call = { tool: 'get_law_revisions', call: { law_name: '消費税法' } };
const example = (...steps) => ({
  spec: 'some_spec',
  given: {},
  steps: steps.map((step, index) => ({ line: 10 + index, ...step })),
});

describe('the runner fails, at the line of the step,', () => {
  it.each([
    ['on a wrong value', { ...call, expect: { total: -1 } }, 'reply.total: expected -1'],
    ['on a success where an error is expected', { ...call, error: 'LAW_NOT_FOUND' }, 'got success'],
    ['on an error that is not expected', { ...call, call: {} }, 'expected success, got INVALID_ARGUMENT'],
    ['on too many requests', { ...call, requests: 0 }, 'requests: expected'],
    ['on other requests', { ...call, requests: ['/law_data'] }, 'requests.0: expected'],
    ['on another exit code', { argv: ['--no-such-flag'] }, 'expected exit code 0'],
    ['on other output', { argv: ['--version'], stdout: '' }, 'stdout: expected ""'],
    ['on a protocol error', { request: { method: 'no/such' } }, 'expected success, got -32601'],
  ])('%s', async (_, step, message) => {
    const failure = await play(example({ request: { method: 'ping' } }, step)).catch((error) => error);
    expect(failure.message).toMatch(/^specs\/current\/some_spec\/spec\.md:11\n/);
    expect(failure.message).toContain(message);
  });
});

it('gives replies that name neither the port nor the folder of the run', async () => {
  const failing = example({ ...call, faults: [{ status: 400 }], error: 'SOURCE_API_ERROR' });
  const [reply] = await play(failing);
  expect(reply.detail.url).toMatch(/^https:\/\/laws\.e-gov\.go\.jp\/api/);
});

describe('the checks on every reply', () => {
  const ofError = (body, args = {}, result = {}) => brokenInvariants('get_law', args, { isError: true, body, result });
  const suggesting = (args) => ({ notices: [{ call: { action: 'get_law', example: args } }] });

  it('catch a next action that is no valid call, at any depth', () => {
    expect(ofError(suggesting({ law_name: '民法' }))).toEqual([]);
    expect(ofError(suggesting({ law: '民法' }))).toEqual([expect.stringContaining('is not a valid call')]);
    expect(ofError({ next_actions: [{ action: 'retry_later' }] })).toEqual([]);
  });

  it("catch a next action that drops the caller's date, unless the date was refused", () => {
    const [body, args] = [suggesting({ law_name: '民法' }), { at: '2010-04-01' }];
    expect(ofError(body, args)).toEqual([expect.stringContaining("drops the caller's at")]);
    expect(ofError({ ...body, detail: { issues: [{ path: 'at' }] } }, args)).toEqual([]);
  });

  it('catch a wrong envelope and a field that the spec lacks', () => {
    const ofSuccess = (body, structuredContent) =>
      brokenInvariants('get_law_revisions', {}, { isError: false, body, result: { structuredContent } });
    expect(ofError({}, {}, { structuredContent: {} })).toEqual(['an error has structuredContent']);
    expect(ofSuccess({ total: 1 }, { total: 2 })).toEqual(['the text differs from structuredContent']);
    expect(ofSuccess({ meta: { extra: 1 } }, { meta: { extra: 1 } })).toEqual([
      'the spec declares no field /meta/extra',
    ]);
  });
});
