import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { addDays, dayInJapan } from '../../../src/law/dates.ts';
import { createLawSource } from '../../../src/source/law-source.ts';
import { needsSync } from '../../../src/source/sync/due.ts';
import { writeStore } from '../../../src/store/import/writer.ts';
import { FORMAT_VERSION } from '../../../src/store/schema.ts';
import { openDatabase } from '../../../src/store/sqlite.ts';
import { bulkZip } from '../../stand-in/index.ts';
import { zipOf } from '../../stand-in/zip.ts';
import { contentsOf, opened } from '../../store/contents.ts';
import { seeded } from '../../support/random.ts';
import { builtBin } from '../../support/servers.ts';
import { madeUp, scene } from './scene.ts';

const DAY = '2026-03-01';
const SLOWLY = { timeout: 60_000, interval: 100 };
const twoLaws = await bulkZip([madeUp(951), madeUp(952)], DAY);
// Fields of a central directory record.
const [CRC, SIZE] = [16, 24];

function withLastEntry(field, value) {
  const zip = Buffer.from(twoLaws);
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + field);
  return zip;
}

test.each([
  ['cut short', twoLaws.subarray(0, -40), '壊れています'],
  ['with a wrong checksum after a good law', withLastEntry(CRC, 1), '430AC0000000952'],
  ['that unpacks to more than it declares', withLastEntry(SIZE, 10), '430AC0000000952'],
  ['that declares gigabytes', withLastEntry(SIZE, 4e9), '上限'],
  ['without a CSV', zipOf([['a.xml', '<Law/>']]), 'CSV'],
  ['with another CSV', zipOf([['a.csv', 'a,b\n1,2']]), '本文URL'],
])('SPEC-EGOV-CLI-BULK-DOWNLOAD-105 a zip %s changes nothing', async (_, zip, cause) => {
  const [first, later] = [await scene(), await scene({ store: true })];
  const before = contentsOf(later.storePath);
  for (const { load } of [first, later])
    expect(await load(zip)).toMatchObject({ exit: 1, stderr: expect.stringContaining(cause) });
  expect((await first.status()).state).toMatch(/missing|empty/);
  expect(contentsOf(later.storePath)).toEqual(before);
  expect((await first.load(twoLaws)).exit).toBe(0);
});

test('SPEC-EGOV-CLI-BULK-DOWNLOAD-105 a disk that fills leaves the store as it was', async () => {
  const { world, saved, storePath, run } = await scene({ store: true });
  const before = contentsOf(storePath);
  const random = seeded('noise');
  const noise = Array.from({ length: 80_000 }, () => String.fromCharCode(0x4e00 + random.below(20_000))).join('');
  const zip = saved(await bulkZip([madeUp(951), madeUp(952, noise)], DAY));
  // A limit on the size of files fails writes as a full disk does. It is counted in blocks of 512 bytes.
  const limited = `ulimit -f ${statSync(storePath).size / 512}; exec "$@"`;
  // A full disk sends no signal.
  const ignoreSignal = "data:text/javascript,process.on('SIGXFSZ', () => {})";
  const { status, stderr } = spawnSync(
    '/bin/sh',
    ['-c', limited, 'sh', process.execPath, '--import', ignoreSignal, builtBin(), '--import', zip],
    {
      env: world.options().env,
      encoding: 'utf8',
    },
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/\[ERROR\].*空き.*変更していません/)]);
  expect(contentsOf(storePath)).toEqual(before);
  expect((await run('--import', zip)).exit).toBe(0);
});

test('SPEC-EGOV-CLI-BULK-DOWNLOAD-105 a second writer is refused, while readers and the first go on', async () => {
  const { world, saved, storePath, status } = await scene({ store: '2026-02-20' });
  const reader = opened(storePath);
  const before = contentsOf(storePath);
  await writeStore(storePath, async ({ setSyncState }) => {
    setSyncState({ lastSyncDate: DAY });
    const { env } = world.options();
    const second = spawnSync(process.execPath, [builtBin(), '--import', saved(twoLaws)], { env, encoding: 'utf8' });
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('別のプロセス')]);
    // It would have deleted the log on leaving, had this process lost its locks.
    expect(existsSync(`${storePath}-wal`)).toBe(true);
    expect(reader.syncState().lastSyncDate).toBe('2026-02-20');
  });
  expect((await status()).last_sync_date).toBe(DAY);
  expect(contentsOf(storePath)).toEqual(before);
});

test.each([
  ['foreign', {}, 'CREATE TABLE schema_meta (schema_version); PRAGMA journal_mode = WAL'],
  ['newer', { store: true }, `PRAGMA user_version = ${FORMAT_VERSION + 1}`],
])('SPEC-EGOV-CLI-BULK-DOWNLOAD-101 a %s database keeps every byte', async (state, given, change) => {
  const { load, run, status, storePath } = await scene(given);
  mkdirSync(dirname(storePath), { recursive: true });
  const db = openDatabase(storePath);
  db.exec(change);
  db.close();
  const before = readFileSync(storePath);
  expect([(await load(twoLaws)).exit, (await run('--sync')).exit, (await status()).state]).toEqual([1, 1, state]);
  expect(readFileSync(storePath).equals(before)).toBe(true);
  expect(readdirSync(dirname(storePath))).toEqual(['store.db']);
});

test('SPEC-EGOV-CLI-BULK-DOWNLOAD-023 an interrupted download leaves no zip behind', async () => {
  const { world } = await scene({ faults: [{ path: '/bulkdownload', stall: true }] });
  const temporary = join(world.dir, 'tmp');
  mkdirSync(temporary);
  const env = { ...world.options().env, TMPDIR: temporary };
  const child = spawn(process.execPath, [builtBin(), '--bulk-download-everything'], { env, stdio: 'ignore' });
  await expect.poll(() => readdirSync(temporary, { recursive: true }).length, SLOWLY).toBe(2);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(temporary)).toEqual([]);
});

test('SPEC-EGOV-CLI-SYNC-104 the built server catches up by itself, answering all the while', async () => {
  const today = dayInJapan(new Date());
  const { world, load, status } = await scene({ clock: addDays(today, -2) });
  world.standIn.put(madeUp(951, '誤りの規定。'));
  await load(bulkZip([madeUp(951, '誤りの規定。')], today), '--as-of', addDays(today, -3));
  world.standIn.change({ law: '430AC0000000951', correct: { 誤りの: '正しい' } });
  await world.change({ clock: today, env: { HOUKI_EGOV_AUTO_SYNC: '' } });

  const client = new Client({ name: 'test', version: '1' });
  const { env } = world.options();
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [builtBin()], env, stderr: 'ignore' }),
  );
  onTestFinished(() => client.close());
  let failures = 0;
  async function sourceOfCorrection() {
    const { isError, structuredContent } = await client.callTool({
      name: 'get_law',
      arguments: { law_name: '430AC0000000951', article: '1' },
    });
    if (isError) failures++;
    return structuredContent.markdown.includes('正しい') && structuredContent.meta.source;
  }
  await expect.poll(sourceOfCorrection, SLOWLY).toBe('store');
  await expect.poll(async () => (await status()).last_sync_date >= today, SLOWLY).toBe(true);
  expect(failures).toBe(0);
});

test.each([
  ['two days behind', '2026-02-27', {}, true],
  ['one day behind', '2026-02-28', {}, true],
  ['past the limit', '2025-11-01', {}, true],
  ['turned off', '2026-02-27', { HOUKI_EGOV_AUTO_SYNC: '0' }, false],
  ['offline', '2026-02-27', { HOUKI_EGOV_OFFLINE: '1' }, false],
])('SPEC-EGOV-CLI-SYNC-104 whether a server syncs when %s', async (_, store, env, syncs) => {
  const { world } = await scene({ store, env: { HOUKI_EGOV_AUTO_SYNC: '', ...env } });
  expect(needsSync(createLawSource(world.options()))).toBe(syncs);
});
