import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { rebuildIndexes } from '../../../src/store/import/updates.ts';
import { writeStore } from '../../../src/store/import/writer.ts';
import { openDatabase } from '../../../src/store/sqlite.ts';
import { hasShared } from '../../shared.ts';
import { bulkZip, loadFixtures } from '../../stand-in/index.ts';
import { contentsOf } from '../../store/contents.ts';
import { FORMAT_1, indexDigests, unpackStore } from '../../store/digests.ts';
import { connectTo } from '../../support/connect.ts';
import { builtBin, startHouki } from '../../support/servers.ts';
import { madeUp, scene } from './scene.ts';

const OFFLINE = { env: { HOUKI_EGOV_OFFLINE: '1' } };
const ALL = ['outline', 'names', 'search', 'links'];
const ARTICLE = { law_name: '架空賃金法', article: '7' };
const READ = ['call', 'get_law', 'law_name=架空賃金法', 'article=7'];
const ARTICLE_TEXT = '賃金の請求権は';

async function onFormat1(gzip = FORMAT_1.madeUp) {
  const made = await scene(OFFLINE);
  mkdirSync(dirname(made.storePath), { recursive: true });
  unpackStore(gzip, made.storePath);
  return made;
}

function alter(path, sql) {
  const db = openDatabase(path);
  db.exec(sql);
  db.close();
}

const runBuilt = (world, argv, before = []) => {
  const [program, ...args] = [...before, process.execPath, builtBin(), ...argv];
  return spawnSync(program, args, { env: { ...world.options().env, PATH: process.env.PATH }, encoding: 'utf8' });
};

describe.each([
  ['made-up laws', FORMAT_1.madeUp, 72, true],
  ['real laws', FORMAT_1.corpus, 13, hasShared],
])('a format 1 store of %s', (_, gzip, revisions, isHere) => {
  test.skipIf(!isHere)('SPEC-EGOV-CLI-REBUILD-102 opens whole, before and after its rebuild', async () => {
    const { storePath, run, status } = await onFormat1(gzip);
    const before = contentsOf(storePath);
    const old = await status();
    expect(old).toMatchObject({ state: 'ready', revisions, outdated_indexes: ALL });
    expect((await run('--rebuild-indexes')).exit).toBe(0);
    expect(await status()).toEqual({ ...old, bytes: expect.any(Number), outdated_indexes: [] });
    expect(contentsOf(storePath)).toEqual(before);
  });
});

test.each(ALL)('SPEC-EGOV-CLI-REBUILD-102 an outdated %s index comes back as an import made it', async (index) => {
  const { storePath, load, run } = await scene();
  const laws = await loadFixtures(['graph', 'reading', 'time']);
  // Rows are numbered as they arrive, and a rebuild goes by law id and then from the newest revision.
  const inOrder = laws
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((law) => ({ ...law, revisions: law.revisions.slice(0, 1) }));
  await load(bulkZip(inOrder, '2026-03-01'));
  const imported = indexDigests(storePath);
  const spoil = {
    outline: "UPDATE layouts SET articles = '', checksum = NULL",
    names: 'DELETE FROM names',
    search: 'DELETE FROM search_units; CREATE TABLE search_dropped (x)',
    links: 'DELETE FROM graph_links',
  }[index];
  alter(storePath, `${spoil}; UPDATE meta SET value = value - 1 WHERE name = 'version ${index}'`);
  expect(indexDigests(storePath)[index]).not.toBe(imported[index]);
  await run('--rebuild-indexes');
  expect(indexDigests(storePath)).toEqual(imported);
});

test('SPEC-EGOV-CLI-REBUILD-103 a call rebuilds first, and searches past revisions too', async () => {
  const { run, status } = await onFormat1();
  const { exit, stdout, stderr } = await run('call', 'search_fulltext', 'keyword=消費税', 'at=2018-01-01');
  expect([exit, stderr]).toEqual([0, expect.stringContaining('索引を作り直しました')]);
  expect(JSON.parse(stdout).hits.length).toBeGreaterThan(0);
  expect((await status()).outdated_indexes).toEqual([]);
  expect((await run(...READ)).stderr).toBe('');
});

test('SPEC-EGOV-CLI-REBUILD-103 a command waits for another process that is rebuilding, and does not rebuild again', async () => {
  const { world, storePath } = await onFormat1();
  const bin = builtBin();
  const output = { stdout: '', stderr: '' };
  let closed;
  await writeStore(storePath, async () => {
    const second = spawn(process.execPath, [bin, ...READ], { env: world.options().env });
    closed = once(second, 'close');
    for (const name of ['stdout', 'stderr']) second[name].on('data', (text) => (output[name] += text));
    await once(second.stderr, 'data');
  });
  expect(await closed).toEqual([0, null]);
  expect(output.stdout).toContain(ARTICLE_TEXT);
  expect(output.stderr).not.toMatch(/%|WARN/);
});

test('SPEC-EGOV-CLI-REBUILD-104 during a rebuild a server gives texts and own notices, and says what it cannot check', async () => {
  const { world, storePath } = await onFormat1();
  const server = await connectTo(world);
  onTestFinished(() => server.close());
  const ask = async () => ({
    read: (await server.call('get_law', ARTICLE)).body,
    citing: (await server.call('get_citing_provisions', ARTICLE)).body,
    related: (await server.call('get_related_laws', { law_name: ARTICLE.law_name })).body,
    references: (await server.call('get_article_references', { ...ARTICLE, article: '2' })).body,
    search: (await server.call('search_fulltext', { keyword: '請求権' })).body,
  });
  const during = await writeStore(storePath, ask);
  const after = await ask();

  expect(JSON.stringify(during)).not.toContain('INTERNAL_ERROR');
  expect(during.read.markdown).toContain(ARTICLE_TEXT);
  expect(JSON.stringify(during.read.notices)).toContain('当分の間');
  expect(during.read.notice_coverage).not.toEqual(after.read.notice_coverage);
  expect(JSON.stringify(during.search)).toContain('索引');
  expect(during.search.hits).toBeUndefined();
  expect(after.search.hits.length).toBeGreaterThan(0);
});

test('SPEC-EGOV-CLI-REBUILD-104 the built server has its store rebuilt, answering all the while', async () => {
  const { storePath, status } = await onFormat1();
  const client = await startHouki({ HOUKI_EGOV_DB_PATH: storePath });
  onTestFinished(() => client.close());
  const texts = [];
  async function canSearch() {
    texts.push((await client.callTool({ name: 'get_law', arguments: ARTICLE })).structuredContent?.markdown);
    const { structuredContent } = await client.callTool({ name: 'search_fulltext', arguments: { keyword: '請求権' } });
    return structuredContent?.hits?.length > 0;
  }
  await expect.poll(canSearch, { timeout: 60_000, interval: 100 }).toBe(true);
  expect(texts.filter((text) => !text?.includes(ARTICLE_TEXT))).toEqual([]);
  expect((await status()).outdated_indexes).toEqual([]);
});

test('SPEC-EGOV-CLI-REBUILD-105 a rebuild that is killed halfway loses nothing, and is done again', async () => {
  const [{ storePath, status, run }, whole] = [await onFormat1(), await onFormat1()];
  const before = contentsOf(storePath);
  const script = `const { rebuildIndexes } = await import(process.argv[1]);
    await rebuildIndexes(process.argv[2], (done, total) => done > total / 2 && process.kill(process.pid, 'SIGKILL'));`;
  const module = new URL('../../../src/store/import/updates.ts', import.meta.url).href;
  const killed = spawnSync(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
    module,
    storePath,
  ]);
  expect(killed.signal).toBe('SIGKILL');
  expect((await status()).outdated_indexes).toEqual(ALL);
  expect(contentsOf(storePath)).toEqual(before);
  await Promise.all([run('--rebuild-indexes'), rebuildIndexes(whole.storePath)]);
  expect(indexDigests(storePath)).toEqual(indexDigests(whole.storePath));
});

test('SPEC-EGOV-CLI-REBUILD-106 a store in a read-only folder serves its texts', async () => {
  const { world, storePath } = await onFormat1();
  const before = readFileSync(storePath);
  chmodSync(storePath, 0o444);
  chmodSync(dirname(storePath), 0o555);
  // Root writes anywhere unless it gives that up.
  const asUser = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const { status, stdout, stderr } = runBuilt(world, READ, asUser);
  await world.change({ env: { HOUKI_EGOV_OFFLINE: '', HOUKI_EGOV_AUTO_SYNC: '' } });
  const report = runBuilt(world, ['--status'], asUser).stdout;
  const managed = runBuilt(world, ['call', 'manage_store', 'action=status'], asUser).stdout;
  chmodSync(dirname(storePath), 0o755);
  expect(report).toContain('読み取り専用');
  expect(JSON.parse(managed)).toMatchObject({ message: expect.stringContaining('読み取り専用') });
  expect(managed).not.toContain('next_actions');
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining(ARTICLE_TEXT),
    expect.stringContaining('書き込み権限'),
  ]);
  expect(readdirSync(dirname(storePath))).toEqual(['store.db']);
  expect(readFileSync(storePath).equals(before)).toBe(true);
});

test('SPEC-EGOV-CLI-REBUILD-107 an index of a later release is left alone', async () => {
  const { storePath, run, load, status } = await scene({ ...OFFLINE, store: true, fixtures: ['graph'] });
  alter(storePath, "UPDATE meta SET value = value + 1 WHERE name = 'version links'");
  expect(await run(...READ)).toMatchObject({ exit: 0, stdout: expect.stringContaining(ARTICLE_TEXT), stderr: '' });
  expect(await load(bulkZip([madeUp(951)], '2026-03-01'))).toMatchObject({
    exit: 1,
    stderr: expect.stringContaining('更新'),
  });
  expect((await status()).outdated_indexes).toEqual(['links']);
});

test.each([
  ['a block that holds another text', "UPDATE blocks SET data = (SELECT data FROM blocks WHERE name LIKE '363AC%')"],
  ['a block that is cut', 'UPDATE blocks SET data = substr(data, 1, 20)'],
  ['an outline', "UPDATE layouts SET articles = replace(replace(articles, '0/7', '0/70'), '0/8', '0/7')"],
  ['a codebook', "UPDATE codebook SET symbols = replace(symbols, '五', '六')"],
])('SPEC-EGOV-CLI-REBUILD-108 damage to %s is an error, not another text', async (_, damage) => {
  const { storePath, run } = await scene({ ...OFFLINE, store: true, fixtures: ['graph'] });
  alter(storePath, damage);
  const { exit, stdout, stderr } = await run(...READ);
  expect([exit, stdout + stderr]).toEqual([1, expect.stringMatching(/壊れて.*checksum/)]);
});

test('SPEC-EGOV-CLI-REBUILD-108 a rebuild passes over a damaged format 1 block, and gives it no clean checksum', async () => {
  const { storePath, run, status } = await onFormat1();
  alter(storePath, 'UPDATE blocks SET data = (SELECT data FROM blocks WHERE key = 2) WHERE key = 1');
  expect(await run('--rebuild-indexes')).toMatchObject({
    exit: 0,
    stderr: expect.stringContaining('1 件の法令が壊れて'),
  });
  expect(await status()).toMatchObject({ outdated_indexes: [], damaged_laws: [expect.any(String)] });
  expect((await run('--status', '--verify')).exit).toBe(1);
});

test('SPEC-EGOV-CLI-REBUILD-109 without a driver nobody is told to delete the store', async () => {
  const { world, saved } = await scene({ store: true });
  const preload = join(world.dir, 'no-driver.cjs');
  writeFileSync(
    preload,
    `const { getBuiltinModule } = process;
    process.getBuiltinModule = (name) => (name === 'node:sqlite' ? undefined : getBuiltinModule(name));
    process.dlopen = () => { throw new Error('built for another Node'); };`,
  );
  const without = ['env', `NODE_OPTIONS=--require ${preload}`];
  const zip = saved(await bulkZip([madeUp(951)], '2026-03-01'));
  const fresh = await scene(OFFLINE);
  for (const [where, argv] of [
    [world, ['--status']],
    [world, ['--import', zip]],
    [fresh.world, ['--bulk-download-everything']],
  ]) {
    const { status, stderr } = runBuilt(where, argv, without);
    expect([status, stderr]).toEqual([1, expect.stringContaining('SQLite を読み込めない')]);
    expect(stderr).not.toContain('削除');
  }
  const offline = runBuilt(
    world,
    ['call', 'get_law', 'law_name=消法', 'article=1'],
    [...without, 'HOUKI_EGOV_OFFLINE=1'],
  );
  expect(offline.stdout).toContain('SQLite を読み込めない');
});

test('loading the driver prints no warning', async () => {
  const { world } = await scene({ store: true });
  expect(runBuilt(world, ['--status'])).toMatchObject({ status: 0, stderr: '' });
});
