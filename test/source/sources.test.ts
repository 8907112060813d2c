import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { readCached, writeCached } from '../../src/source/disk-cache.ts';
import { bulkZip, loadFixtures } from '../stand-in/index.ts';
import { runCommand } from '../support/cli.ts';
import { connect, connectTo } from '../support/connect.ts';
import { buildStore } from '../support/store.ts';

const law = '430AC0000000901';
const OFFLINE = { env: { HOUKI_EGOV_OFFLINE: '1' } };
const kinds = ({ notices }) => notices.map(({ kind }) => kind);
const read = async (connection, args) =>
  (await connection.call('get_law', { law_name: law, article: '1', ...args })).body;

let session;
afterEach(() => session?.close());

async function restarted(changes) {
  await session.world.change(changes);
  return connectTo(session.world);
}

test('SPEC-EGOV-SOURCES-105 a revision that the store lacks is fetched', async () => {
  session = await connect({ fixtures: ['reading'], store: true });
  expect((await read(session, { at: '2020-01-01' })).meta).toMatchObject({
    source: 'egov',
    enforcement_date: '2018-04-01',
  });
});

test.each([true, undefined])('SPEC-EGOV-SOURCES-105 a corrected text is fetched again (store: %s)', async (store) => {
  session = await connect({ fixtures: ['reading'], store });
  expect((await read(session)).markdown).toContain('公正にする');
  await session.world.change({ clock: '2026-03-03' });
  await session.world.change({ change: [{ law, correct: { 公正にする: '適正にする' } }] });
  expect(await read(session)).toMatchObject({
    markdown: expect.stringContaining('適正にする'),
    meta: { source: 'egov' },
  });
});

test('SPEC-EGOV-SOURCES-105 a correction, once fetched, is not undone by an outage or offline', async () => {
  session = await connect({ fixtures: ['reading'], store: true });
  await session.world.change({ clock: '2026-03-03' });
  await session.world.change({ change: [{ law, correct: { 公正にする: '適正にする' } }] });
  await read(session);
  const corrected = { markdown: expect.stringContaining('適正にする'), meta: { source: 'egov', confirmed: false } };

  await session.world.change({ clock: '2026-03-04', egov: 'unreachable' });
  expect(await read(session)).toMatchObject(corrected);
  expect(await read(await restarted(OFFLINE))).toMatchObject(corrected);
});

test('SPEC-EGOV-SOURCES-109 a day between two downloads may fall in a gap', async () => {
  session = await connect({ fixtures: ['reading'], store: '2019-01-01' });
  const zip = join(session.world.dir, 'later.zip');
  writeFileSync(zip, await bulkZip(await loadFixtures(['reading']), '2026-03-01'));
  await buildStore(session.lawSource.config.storePath, zip, '2026-03-01');

  await session.world.change({ egov: 'unreachable' });
  expect((await read(session, { at: '2021-01-01' })).code).toBe('SOURCE_UNAVAILABLE');
  expect((await read(session, { at: '2018-06-01' })).meta.confirmed).toBe(false);

  const offline = await restarted(OFFLINE);
  expect(kinds(await read(offline, { article: '3', at: '2021-01-01' }))).toContain('history_gap');
  expect(kinds(await read(offline, { article: '3', at: '2018-06-01' }))).not.toContain('history_gap');
  expect(kinds(await read(offline, { article: '3', at: '2025-01-01' }))).not.toContain('history_gap');
});

test('SPEC-EGOV-SOURCES-110 the order of one date is in doubt until e-Gov has shown it', async () => {
  const change = [
    { law, amend: { date: '2026-06-01', by: '507AC0000000922', replace: { 公正にする: '適正にする' } } },
    { law, amend: { date: '2026-06-01', by: '507AC0000000911', replace: { 適正にする: '健全にする' } } },
  ];
  session = await connect({ fixtures: ['reading'], change });
  await runCommand(session.world, ['--bulk-download-everything']);
  const at = '2026-07-01';

  let offline = await restarted(OFFLINE);
  const doubt = (await read(offline, { at })).notices.find(({ kind }) => kind === 'same_day_revisions');
  expect(doubt.message).toMatch(/507AC0000000922.*507AC0000000911/);
  expect(kinds(await read(offline, { at, article: '2' }))).not.toContain('same_day_revisions');

  expect((await read(session, { at })).markdown).toContain('健全にする');
  offline = await restarted(OFFLINE);
  expect((await read(offline, { at })).markdown).toContain('健全にする');
  expect(kinds(await read(offline, { at }))).not.toContain('same_day_revisions');
});

test('SPEC-EGOV-SOURCES-112 a damaged file is fetched again', async () => {
  session = await connect({ fixtures: ['reading'] });
  await read(session);
  const { revisionsDir } = session.lawSource.config;
  expect(await readCached(revisionsDir, law)).toBeDefined();
  writeFileSync(join(revisionsDir, law), 'damaged');
  expect((await read(await restarted({}))).markdown).toContain('公正にする');
});

test('SPEC-EGOV-SOURCES-112 the texts longest unconfirmed go first', async () => {
  session = undefined;
  const folder = mkdtempSync(join(tmpdir(), 'houki-'));
  for (const [name, day] of [
    ['b', 2],
    ['a', 1],
    ['c', 3],
  ]) {
    await writeCached(folder, name, { bytes: Buffer.alloc(100), confirmedAt: new Date(2026, 0, day) }, 250);
  }
  expect(readdirSync(folder)).toEqual(['b', 'c']);
  rmSync(folder, { recursive: true });
});
