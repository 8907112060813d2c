import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dispatch } from '../../../src/mcp/dispatcher.ts';
import { createLawSource } from '../../../src/source/law-source.ts';
import { startUpkeep } from '../../../src/source/sync/background.ts';
import { needsSync } from '../../../src/source/sync/due.ts';
import { syncFailure, updateRecord } from '../../../src/source/sync/record.ts';
import { bulkZip } from '../../stand-in/index.ts';
import { connectTo } from '../../support/connect.ts';
import { builtBin } from '../../support/servers.ts';
import { madeUp, scene } from './scene.ts';

const disk = vi.hoisted(() => ({ megabytes: 100_000 }));
vi.mock('node:fs', async (original) => ({
  ...(await original()),
  statfsSync: () => ({ bavail: disk.megabytes, bsize: 2 ** 20 }),
}));

const AUTO = { HOUKI_EGOV_AUTO_SYNC: '' };
const SLOWLY = { timeout: 60_000, interval: 100 };
const count = (world, part) => world.standIn.requests.filter((line) => line.includes(part)).length;

test.each([
  ['further back than the diffs reach', '2025-11-01'],
  ['that a fast clock put in the future', '2026-03-20'],
])('SPEC-EGOV-CLI-SYNC-104 from a mark %s a server downloads everything', async (_, store) => {
  const { world, status } = await scene({ store, env: AUTO });
  const lawSource = createLawSource(world.options());
  await startUpkeep(lawSource);
  expect(count(world, 'file_section=1')).toBe(1);
  expect(await status()).toMatchObject({ last_sync_date: '2026-03-01', sync_failure: null });
  expect(needsSync(lawSource)).toBe(false);
});

test('SPEC-EGOV-CLI-SYNC-104 after each failure a server waits twice as long', async () => {
  const { world } = await scene({ store: '2026-02-27', env: AUTO, faults: [{ maintenance: true }] });
  const lawSource = createLawSource(world.options());
  const isDueAt = (time) => world.change({ clock: `2026-03-01T${time}:00+09:00` }).then(() => needsSync(lawSource));
  await startUpkeep(lawSource);
  expect([await isDueAt('12:14'), await isDueAt('12:15')]).toEqual([false, true]);
  await startUpkeep(lawSource);
  expect([await isDueAt('12:44'), await isDueAt('12:45')]).toEqual([false, true]);
});

test('what e-Gov said while the clock was fast is not taken for fresh when that time really comes', async () => {
  const { world } = await scene({ clock: '2026-03-20' });
  world.standIn.put(madeUp(951, '古い規定。'));
  const server = await connectTo(world);
  onTestFinished(() => server.close());
  const read = async (law_name) => (await server.call('get_law', { law_name, article: '1' })).body.markdown;
  await read('430AC0000000951');
  await world.change({ clock: '2026-03-01' });
  await read('消法');
  await world.change({ clock: '2026-03-20' });
  world.standIn.change({
    law: '430AC0000000951',
    amend: { date: '2026-03-10', by: '508AC0000000961', replace: { 古い: '新しい' } },
  });
  expect(await read('430AC0000000951')).toContain('新しい規定');
});

test('SPEC-EGOV-CLI-SYNC-105 three servers make one sync, and a command waits for it', async () => {
  const { world, run } = await scene({ store: '2026-02-26', env: AUTO, faults: [{ path: '20260226', delayMs: 300 }] });
  const syncs = [1, 2, 3].map(() => startUpkeep(createLawSource(world.options())));
  await expect.poll(() => count(world, 'update_date'), { interval: 5, timeout: 30_000 }).toBeGreaterThan(0);
  expect(await run('--sync')).toMatchObject({ exit: 0, stderr: expect.stringContaining('待ちます') });
  await Promise.all(syncs);
  expect(count(world, 'update_date=20260226')).toBe(1);
});

test('SPEC-EGOV-CLI-SYNC-105 SPEC-EGOV-CLI-STATUS-102 a sync that is killed frees the lock, and shows as failed', async () => {
  const { world, status, run } = await scene({ store: '2026-02-27', faults: [{ path: 'update_date', hang: true }] });
  const env = { ...world.options().env, HOUKI_EGOV_INCREMENTAL_LIMIT_DAYS: '99999', TMPDIR: world.dir };
  const child = spawn(process.execPath, [builtBin(), '--sync'], { env, stdio: 'ignore' });
  await expect.poll(() => count(world, 'update_date'), SLOWLY).toBe(1);
  expect(await status()).toMatchObject({ syncing: true, sync_failure: null });
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(await status()).toMatchObject({ syncing: false, sync_failure: { cause: expect.stringContaining('途中') } });
  await world.change({ faults: [] });
  expect((await run('--sync')).exit).toBe(0);
  expect(syncFailure(createLawSource(world.options()))).toBeUndefined();
});

test('SPEC-EGOV-MANAGE-STORE-102 a build fails, is asked for again, and runs beside other calls', async () => {
  const { world } = await scene({ faults: [{ path: '/bulkdownload', status: 503 }] });
  const server = await connectTo(world);
  onTestFinished(() => server.close());
  const manage = async (action) => (await server.call('manage_store', { action })).body;
  const source = async () => (await server.call('get_law', { law_name: '消法', article: '1' })).body.meta.source;
  await manage('build');
  await expect
    .poll(() => manage('status'), SLOWLY)
    .toMatchObject({ failure: { cause: expect.stringContaining('503') } });

  await world.change({ faults: [{ path: 'file_section=1', delayMs: 500 }] });
  expect(await manage('build')).toMatchObject({ state: 'building' });
  expect(await source()).toBe('egov');
  await expect.poll(() => manage('status'), SLOWLY).toMatchObject({ state: 'ready', last_sync_date: '2026-03-01' });
  expect(await source()).toBe('store');
  expect(count(world, 'file_section=1')).toBe(1);
});

test('SPEC-EGOV-MANAGE-STORE-103 SPEC-EGOV-MANAGE-STORE-104 nothing starts without room, or over HTTP', async () => {
  const { world } = await scene();
  const lawSource = createLawSource(world.options());
  const manage = async (action, remote) =>
    (
      await dispatch({
        lawSource,
        tool: 'manage_store',
        args: { action },
        remote,
        signal: new AbortController().signal,
      })
    ).body;
  for (const action of ['status', 'build']) expect((await manage(action, true)).error).toContain('ネットワーク越し');
  const read = {
    lawSource,
    tool: 'get_law',
    args: { law_name: '消法', article: '1' },
    signal: new AbortController().signal,
  };
  const hintFor = async (remote) => (await dispatch({ ...read, remote })).body.store_hint?.action;
  expect([await hintFor(false), await hintFor(true)]).toEqual(['manage_store', undefined]);
  disk.megabytes = 900;
  onTestFinished(() => (disk.megabytes = 100_000));
  expect((await manage('build', false)).error).toContain('空き 900 MB');
  expect(await manage('status', false)).toMatchObject({ state: 'none', next_actions: undefined });
  expect(count(world, '/bulkdownload')).toBe(0);
});

test('SPEC-EGOV-MANAGE-STORE-107 while a store is being built, a search does not advise building one', async () => {
  const { world, storePath } = await scene();
  mkdirSync(dirname(storePath), { recursive: true });
  updateRecord(createLawSource(world.options()), { isBuildWanted: true });
  const server = await connectTo(world);
  onTestFinished(() => server.close());
  const { body } = await server.call('search_fulltext', { keyword: '消費税' });
  expect(body.next_actions[0]).toMatchObject({ action: 'manage_store', example: { action: 'status' } });
  expect(JSON.stringify(body)).not.toContain('--bulk-download-everything');
  const { body: state } = await server.call('manage_store', { action: 'status' });
  expect(state).toMatchObject({ state: 'building', next_actions: [{ example: { action: 'status' } }] });
});

test('SPEC-EGOV-MANAGE-STORE-105 a download that was whole is imported, not repeated', async () => {
  const { world, storePath, status } = await scene();
  const lawSource = createLawSource(world.options());
  mkdirSync(dirname(storePath), { recursive: true });
  writeFileSync(`${storePath}.zip`, await bulkZip([madeUp(951)], '2026-02-28'));
  updateRecord(lawSource, { isBuildWanted: true, downloadedAt: '2026-02-28T03:00:00Z' });
  await startUpkeep(lawSource);
  expect(await status()).toMatchObject({ last_full_dl_at: '2026-02-28T03:00:00.000Z', last_sync_date: '2026-03-01' });
  expect([count(world, 'file_section=1'), existsSync(`${storePath}.zip`)]).toEqual([0, false]);
});

test('SPEC-EGOV-MANAGE-STORE-105 SPEC-EGOV-CLI-SYNC-104 inside a host that is not Node, a build resumes at the next start', async () => {
  const { world } = await scene({ faults: [{ path: 'file_section=1', stall: true }] });
  async function startInHost() {
    const host = `data:text/javascript,process.execPath = ${JSON.stringify(`${world.dir}/Claude`)}`;
    const client = new Client({ name: 'test', version: '1' });
    const args = ['--import', host, builtBin()];
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args, env: world.options().env, stderr: 'ignore' }),
    );
    onTestFinished(() => client.close());
    const manage = async (action) =>
      (await client.callTool({ name: 'manage_store', arguments: { action } })).structuredContent;
    return { client, manage };
  }
  const first = await startInHost();
  await first.manage('build');
  await expect.poll(() => first.manage('status'), SLOWLY).toMatchObject({ progress: { step: 'download' } });
  await first.client.close();

  await world.change({ faults: [] });
  const second = await startInHost();
  await expect.poll(() => second.manage('status'), SLOWLY).toMatchObject({ state: 'ready' });
  expect(count(world, 'file_section=1')).toBe(2);
});
