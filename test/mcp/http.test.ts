import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { toolNames } from '../../generated/tools.ts';
import { loadOrExit } from '../../generator/generate.ts';
import { readHttpOptions } from '../../src/cli/http.ts';
import { listenHttp } from '../../src/mcp/http/listen.ts';
import { createLawSource } from '../../src/source/law-source.ts';
import { runCommand } from '../support/cli.ts';
import { httpClient, spawnHttp } from '../support/http.ts';
import { createWorld } from '../support/world.ts';

const TOKEN = 'a-token-for-these-tests';
const PING = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' });
const READ = { name: 'get_law', arguments: { law_name: '消法', article: '1' } };

async function serve({ argv = [], ...given } = {}) {
  const world = await createWorld(given);
  const options = world.options();
  const { url, drain } = await listenHttp(
    createLawSource(options),
    readHttpOptions(['--port', '0', ...argv], options.env),
  );
  onTestFinished(() => drain().then(world.close));
  return { world, url };
}

/** Not fetch, which will not set Host. */
function send(url, { body = PING, method = 'POST', signal, ...headers } = {}) {
  const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  return new Promise((resolve, reject) => {
    const answered = async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) });
    request(url, { method, signal, headers: { ...usual, ...headers } }, answered)
      .on('error', reject)
      .end(method === 'POST' ? body : undefined);
  });
}
const statusOf = async (url, options) => (await send(url, options)).status;
const callBody = (params) => JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });

describe('SPEC-EGOV-CLI-HTTP-101', () => {
  it('serves an SDK client on 127.0.0.1', async () => {
    const { url } = await serve();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    const client = await httpClient(url);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(toolNames);
    expect((await client.callTool(READ)).structuredContent.meta.title).toBe('消費税法');
  });

  it('answers a call that no handshake came before, as JSON unless it asks for progress', async () => {
    const { url } = await serve();
    const plain = await send(url, { body: callBody(READ) });
    expect(JSON.parse(plain.body).result.structuredContent.meta.title).toBe('消費税法');
    expect(plain.headers).not.toHaveProperty('mcp-session-id');

    const upcoming = {
      name: 'get_upcoming_changes',
      arguments: { laws: ['消法', '架空法'] },
      _meta: { progressToken: 1 },
    };
    expect((await send(url, { body: callBody(upcoming) })).body).toMatch(/notifications\/progress.*"result"/s);
  });

  it('refuses other methods and paths', async () => {
    const { url } = await serve();
    expect(await send(url, { method: 'GET' })).toMatchObject({ status: 405, headers: { allow: 'POST' } });
    expect(await statusOf(new URL('/', url))).toBe(404);
  });
});

it('SPEC-EGOV-CLI-HTTP-102 needs a token for any address but loopback', () => {
  for (const host of ['0.0.0.0', '::', '0', '192.0.2.1', 'law.example', '127.0.0.1.example']) {
    expect(() => readHttpOptions(['--host', host], {}), host).toThrow('HOUKI_HTTP_TOKEN');
    expect(readHttpOptions(['--host', host], { HOUKI_HTTP_TOKEN: `${TOKEN}\n` }).token).toBe(TOKEN);
  }
  for (const host of ['127.0.0.1', 'localhost', '::1'])
    expect(readHttpOptions(['--host', host], {}).token).toBeUndefined();
  for (const host of ['', 'localhost:80']) expect(() => readHttpOptions(['--host', host], {})).toThrow('--host');
});

it('SPEC-EGOV-CLI-HTTP-103 takes only the right token', async () => {
  const { url } = await serve({ env: { HOUKI_HTTP_TOKEN: TOKEN } });
  expect(await send(url)).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
  for (const authorization of [TOKEN, `Bearer ${TOKEN}x`, 'Bearer'])
    expect(await statusOf(url, { authorization })).toBe(401);
  expect(await statusOf(url, { authorization: `bearer ${TOKEN}` })).toBe(200);
});

it('SPEC-EGOV-CLI-HTTP-104 checks Host and Origin', async () => {
  const { url } = await serve({ argv: ['--allow-host', 'Law.example'], env: { HOUKI_HTTP_TOKEN: TOKEN } });
  const status = (headers) => statusOf(url, { authorization: `Bearer ${TOKEN}`, ...headers });
  for (const host of ['localhost:1', '[::1]:8730', 'law.example:443']) expect(await status({ host }), host).toBe(200);
  for (const host of ['other.example', 'localhost.example', 'other.example@localhost'])
    expect(await status({ host }), host).toBe(403);
  for (const origin of ['http://localhost:5173', 'https://law.example'])
    expect(await status({ origin }), origin).toBe(200);
  for (const origin of ['https://other.example', 'null', '']) expect(await status({ origin }), origin).toBe(403);
});

it('SPEC-EGOV-CLI-HTTP-105 refuses a body that is too large or not JSON, and carries on', async () => {
  const { url } = await serve();
  const limit = 8 * 1024 * 1024;
  expect(await statusOf(url, { body: PING.padEnd(limit + 1) })).toBe(413);
  expect(await statusOf(url, { body: PING.padEnd(limit + 1), 'transfer-encoding': 'chunked' })).toBe(413);
  for (const body of ['', '{', 'null', '{"a":1}']) expect(await statusOf(url, { body }), body).toBe(400);
  expect(await statusOf(url, { body: PING.padEnd(limit) })).toBe(200);
});

it('SPEC-EGOV-CLI-HTTP-106 answers a probe that has no token', async () => {
  const { url } = await serve({ env: { HOUKI_HTTP_TOKEN: TOKEN } });
  const probe = await send(new URL('/healthz', url), { method: 'GET', host: 'replica-1' });
  expect(probe).toMatchObject({ status: 200, body: '{"status":"ok"}' });
});

describe('SPEC-EGOV-CLI-HTTP-107', () => {
  const { tools } = loadOrExit(process.cwd());
  const named = { HOUKI_EGOV_DB_PATH: '$dir/private-name.db' };

  it.each([
    ['no store', { env: named }],
    ['no store, offline', { env: { ...named, HOUKI_EGOV_OFFLINE: '1' } }],
    ['a foreign file for a store', { env: named, files: { 'private-name.db': 'not a database' } }],
    ['an old store', { env: named, store: '2025-06-01' }],
  ])('no tool names a local path, with %s', async (_, given) => {
    const { url, world } = await serve(given);
    const client = await httpClient(url);
    for (const { name, tool } of tools) {
      const reply = JSON.stringify(await client.callTool({ name, arguments: tool.sample }));
      expect(reply).not.toContain(world.dir);
      expect(reply).not.toContain('private-name');
    }
  });

  it('refuses to save', async () => {
    const client = await httpClient((await serve()).url);
    const saving = tools.filter((spec) => spec.arguments.some(({ name }) => name === 'save'));
    expect(saving.length).toBeGreaterThan(0);
    for (const { name, tool } of saving) {
      const { content } = await client.callTool({ name, arguments: { ...tool.sample, save: true } });
      expect(JSON.parse(content[0].text)).toMatchObject({
        code: 'INVALID_ARGUMENT',
        detail: { issues: [{ path: 'save' }] },
      });
    }
  });
});

it('SPEC-EGOV-CLI-HTTP-108 finishes a call in flight on SIGTERM', async () => {
  const world = await createWorld({ faults: [{ path: '/law_data', delayMs: 1500 }] });
  onTestFinished(world.close);
  const server = await spawnHttp({ HOUKI_EGOV_BASE_URL: world.standIn.origin });
  onTestFinished(server.stop);
  const inFlight = (await httpClient(server.url)).callTool(READ);
  await vi.waitFor(() => expect(world.standIn.requests).not.toEqual([]), 30_000);

  const exit = server.stop();
  expect((await inFlight).structuredContent.meta.title).toBe('消費税法');
  expect(await exit).toBe(0);
});

it('SPEC-EGOV-CLI-HTTP-109 drops its request to e-Gov when the caller leaves', async () => {
  const { url, world } = await serve({ faults: [{ path: '/law_data', delayMs: 600_000 }] });
  const caller = new AbortController();
  const call = send(url, {
    body: callBody({ name: 'get_toc', arguments: { law_name: '消法' } }),
    signal: caller.signal,
  });
  await vi.waitFor(() => expect(world.standIn.requests).toHaveLength(1), 30_000);
  caller.abort();
  await expect(call).rejects.toThrow();
  await vi.waitFor(() => expect(world.standIn.dropped).toHaveLength(1), 30_000);
});

it('SPEC-EGOV-CLI-HTTP-111 turns away stalled uploads past the bound, and serves others meanwhile', async () => {
  const { url } = await serve();
  const statuses = [];
  const part = Buffer.alloc(7 << 20, ' ');
  const uploads = Array.from({ length: 12 }, () => {
    const upload = request(url, { method: 'POST' }, (reply) => statuses.push(reply.statusCode)).on('error', () => {});
    upload.write(part);
    return upload;
  });
  await vi.waitFor(() => expect(statuses.length).toBeGreaterThanOrEqual(3), 30_000);
  expect(new Set(statuses)).toEqual(new Set([503]));
  expect(await statusOf(url)).toBe(200);
  for (const upload of uploads) upload.destroy();
  await vi.waitFor(async () => expect(await statusOf(url, { body: PING + part })).toBe(200), 30_000);
});

it('SPEC-EGOV-CLI-HTTP-110 says so when the port is taken', async () => {
  const { url, world } = await serve();
  const outcome = await runCommand(world, ['--http', '--port', new URL(url).port]);
  expect(outcome).toMatchObject({ exit: 1, stderr: expect.stringContaining('EADDRINUSE') });
});
