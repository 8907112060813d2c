import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { withinDeadline } from '../../src/runtime/deadline.ts';
import { connect, connectTo } from '../support/connect.ts';
import { builtBin } from '../support/servers.ts';
import { createWorld } from '../support/world.ts';

const LAWS = ['架空灯台法', '架空浮標法', '架空霧笛法', '架空長文法', '架空法', '消費税法', '製造物責任法'];
const fixtures = ['core', 'time'];

async function hurried(given, timing) {
  const world = await createWorld({ fixtures, ...given });
  const options = () => ({ ...world.options(), timing: { ...world.options().timing, deadlineMs: 1500, ...timing } });
  const server = await connectTo({ ...world, options });
  onTestFinished(() => server.close().then(world.close));
  return { ...server, world, options };
}

async function follow(server, tool, first, pauseMs = 0) {
  const bodies = [];
  for (let args = first; args; args = bodies.at(-1).next_actions?.find(({ action }) => action === tool)?.example) {
    if (bodies.length > 0) await sleep(pauseMs);
    bodies.push((await server.call(tool, args)).body);
  }
  return bodies;
}

describe('SPEC-EGOV-SOURCES-208', { timeout: 60_000 }, () => {
  it.each([
    ['get_upcoming_changes', { laws: LAWS }, (bodies) => bodies.flatMap(({ amendments = [] }) => amendments)],
    ['check_document', { text: LAWS.map((law) => `${law}第1条`).join('、') }, (bodies) => bodies.at(-1).citations],
    [
      'verify_citations',
      { citations: LAWS.map((law_name) => ({ law_name, article: '1' })) },
      (bodies) => bodies.at(-1).results,
    ],
  ])('%s continues to the unhurried result, and repeats no request', async (tool, args, resultOf) => {
    const unhurried = await connect({ fixtures });
    onTestFinished(unhurried.close);
    const expected = resultOf(await follow(unhurried, tool, args));
    // The pace lets one burst through in each call.
    const server = await hurried({}, { pace: { requests: 10, perMs: 1500 } });
    const bodies = await follow(server, tool, args, 1600);
    expect(bodies.length).toBeGreaterThan(1);
    expect(bodies[0].notices?.[0].kind ?? bodies[0].code).toMatch(/unfinished|SOURCE_TIMEOUT/);
    expect(resultOf(bodies)).toEqual(expected);
    const { requests } = server.world.standIn;
    expect(requests).toEqual([...new Set(requests)]);
  });

  it('answers from the store when downloads that trickle hold every connection', async () => {
    const server = await hurried({ store: true, faults: [{ path: '/law_file', trickleMs: 100 }] });
    const save = (law_name) => server.call('get_law_file', { law_name, file_type: 'xml', save: true });
    const saves = LAWS.slice(0, 4).map(save);
    await vi.waitFor(
      () => expect(server.world.standIn.requests.filter((one) => one.includes('/law_file'))).toHaveLength(4),
      30_000,
    );
    server.world.standIn.setFaults([{ trickleMs: 100 }]);
    const { body } = await server.call('get_law', { law_name: '消法', article: '1' });
    expect(body.meta).toMatchObject({ source: 'store', confirmed: false });
    for (const { body } of await Promise.all(saves))
      expect(body).toMatchObject({ code: 'SOURCE_TIMEOUT', next_actions: [{ action: 'get_law_file' }] });
  });

  it("keeps the titles that were found when e-Gov's search of the text runs out of time", async () => {
    const server = await hurried({ faults: [{ path: '/keyword', delayMs: 600_000 }] }, { deadlineMs: 10_000 });
    const { body } = await server.call('search_fulltext', { keyword: '灯台' });
    expect(body.fallback.results[0].title).toContain('灯台');
    expect(body.body_search.error.code).toBe('SOURCE_TIMEOUT');
  });

  it('stops work that needs no request at the very end', async () => {
    const call = { lawSource: { deadlineMs: 20 }, signal: new AbortController().signal };
    const endless = vi.fn((_call) => new Promise(() => {}));
    await expect(withinDeadline(call, endless)).rejects.toMatchObject({ failure: { code: 'SOURCE_TIMEOUT' } });
    expect(endless.mock.calls[0][0].signal.aborted).toBe(true);
  });

  it('lets a command run to its end, with a bar at a terminal', async () => {
    const { options } = await hurried({}, { deadlineMs: 100, pace: { requests: 15, perMs: 1200 } });
    const written = { stdout: '', stderr: '' };
    const stream = (name) => ({ isTTY: true, write: (text) => (written[name] += text) });
    const io = { ...options(), stdin: process.stdin, stdout: stream('stdout'), stderr: stream('stderr') };
    expect(await runCli(['upcoming', '--json', ...LAWS], io)).toBe(0);
    expect(JSON.parse(written.stdout)).toMatchObject({ failures: [], truncated: false });
    expect(written.stderr).toContain('100%');
  });
});

it('exits when its input closes during a call', { timeout: 60_000 }, async () => {
  const world = await createWorld({ faults: [{ delayMs: 600_000 }] });
  onTestFinished(world.close);
  const child = spawn(process.execPath, [builtBin()], {
    env: world.options().env,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  onTestFinished(() => void child.kill());
  const params = { name: 'get_toc', arguments: { law_name: '消法' } };
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
  await vi.waitFor(() => expect(world.standIn.requests).toHaveLength(1), 30_000);
  const closed = performance.now();
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
  // Otherwise it would live until the request timed out.
  expect(performance.now() - closed).toBeLessThan(25_000);
});
