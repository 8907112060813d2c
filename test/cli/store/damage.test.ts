import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/store/sqlite.ts';
import { bulkZip, loadFixtures } from '../../stand-in/index.ts';
import { contentsOf } from '../../store/contents.ts';
import { connectTo } from '../../support/connect.ts';
import { buildStore } from '../../support/store.ts';
import { madeUp, scene } from './scene.ts';

const LAW = '430AC0000000980';
const CURRENT = `(SELECT key FROM revisions WHERE id LIKE '${LAW}_2025%')`;
const READ = { law_name: '架空係留法', article: '2' };
const OFFLINE = { env: { HOUKI_EGOV_OFFLINE: '1' } };
const ONLINE = { env: { HOUKI_EGOV_OFFLINE: '' } };

async function damaged(sql) {
  const made = await scene({ fixtures: ['history'], store: true, history: true });
  const sound = contentsOf(made.storePath);
  const db = openDatabase(made.storePath);
  db.exec(sql);
  db.close();
  return { ...made, sound };
}

async function serverIn(world) {
  const server = await connectTo(world);
  onTestFinished(() => server.close());
  return server;
}

describe.each([
  ['a block', `UPDATE blocks SET data = substr(data, 2) WHERE name LIKE '${LAW}%'`],
  ['a layout', `UPDATE layouts SET articles = replace(articles, '0/2', '0/9') WHERE revision = ${CURRENT}`],
  [
    "a layout's key",
    `DELETE FROM layouts WHERE revision = ${CURRENT}; UPDATE layouts SET revision = ${CURRENT} WHERE revision = ${CURRENT} - 2`,
  ],
  ["a revision's title", `UPDATE revisions SET title = '架空係船法' WHERE key = ${CURRENT}`],
  ["a revision's date", `UPDATE revisions SET enforced = '2027-04-01' WHERE key = ${CURRENT}`],
  ["a law's row", `UPDATE laws SET law = replace(law, '九百八十', '九百九十') WHERE id = '${LAW}'`],
])('damage to %s', (_, sql) => {
  test('SPEC-EGOV-CLI-REBUILD-108 SPEC-EGOV-CLI-STATUS-103 is named offline, read from e-Gov online, and mended by a sync', async () => {
    const { world, run, status, storePath, sound } = await damaged(sql);
    await world.change(OFFLINE);
    const offline = await (await serverIn(world)).call('get_law', READ);
    expect(offline.body).toMatchObject({ code: 'INTERNAL_ERROR', error: expect.stringContaining(LAW) });
    expect(await run('--status', '--verify')).toMatchObject({ exit: 1, stdout: expect.stringContaining(LAW) });

    await world.change(ONLINE);
    const { body } = await (await serverIn(world)).call('get_law', READ);
    expect(body.meta).toMatchObject({ title: '架空係留法', enforcement_date: '2025-04-01', confirmed: true });
    expect(body.markdown).toContain('二千円');
    expect(JSON.stringify(body.notices)).toContain('破損');

    expect((await run('--sync')).exit).toBe(0);
    expect((await status()).damaged_laws).toEqual([]);
    expect((await run('--status', '--verify')).exit).toBe(0);
    expect(contentsOf(storePath)).toEqual(sound);
  });

  test('SPEC-EGOV-CLI-REBUILD-108 is mended by an import', async () => {
    const { load, run, storePath, sound } = await damaged(sql);
    expect((await load(bulkZip(await loadFixtures(['history']), '2026-03-01', { history: true }))).exit).toBe(0);
    expect((await run('--status', '--verify')).exit).toBe(0);
    expect(contentsOf(storePath)).toEqual(sound);
  });
});

test('SPEC-EGOV-CLI-REBUILD-108 one damaged copy of the codebook costs nothing', async () => {
  const { storePath, sound } = await damaged(
    "UPDATE codebook SET symbols = replace(symbols, '二', '三') WHERE rowid = 1",
  );
  expect(contentsOf(storePath)).toEqual(sound);
});

test.each([
  ['cp', 3000],
  ['cp', 1],
  ['mv', 3000],
])('SPEC-EGOV-CLI-REBUILD-110 after %s of a store %i long, two servers read the new one', async (command, length) => {
  const [running, other] = [await scene(OFFLINE), await scene(OFFLINE)];
  const filler = (count) => Array.from({ length: count }, (_, at) => `第${at * 7919}の事項`).join('、');
  // Not by a command, whose reader would stay open in this process like a server that never looks again.
  const put = async ({ storePath, saved }, zip) => buildStore(storePath, saved(await zip), '2026-03-01');
  await put(running, bulkZip([madeUp(951, `古い規定。${filler(1000)}`)], '2026-03-01'));
  await put(other, bulkZip([madeUp(951, `新しい規定。${filler(length)}`)], '2026-03-01'));
  const servers = [await serverIn(running.world), await serverIn(running.world)];
  const read = async (server) =>
    (await server.call('get_law', { law_name: '試験第951法', article: '1' })).body.markdown;
  for (const server of servers) expect(await read(server)).toContain('古い規定');
  // A write while they run leaves the old file's size in shared memory.
  await put(running, bulkZip([madeUp(952)], '2026-03-01'));
  for (const server of servers) expect(await read(server)).toContain('古い規定');

  execFileSync(command, [other.storePath, running.storePath]);
  for (const server of servers) expect(await read(server)).toContain('新しい規定');
  expect((await running.load(bulkZip([madeUp(953)], '2026-03-01'))).exit).toBe(0);
  expect(await running.run('--status', '--verify')).toMatchObject({ exit: 0 });
});
