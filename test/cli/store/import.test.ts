import { expect, test } from 'vitest';
import { createLawSource } from '../../../src/source/law-source.ts';
import { bulkZip } from '../../stand-in/index.ts';
import { contentsOf } from '../../store/contents.ts';
import { runCommand } from '../../support/cli.ts';
import { madeUp, scene } from './scene.ts';

const DAY = '2026-03-01';
const NOTE = '公布の日から起算して二年を超えない範囲内において政令で定める日';
const amendment = (date, number, more = {}) => ({
  date,
  by: `507AC0000000${number}`,
  replace: { '。': `${number}。` },
  ...more,
});
const datesIn = (path) =>
  contentsOf(path)
    .find(({ id }) => id === '430AC0000000951')
    .revisions.map(({ enforcementDate, pending }) => enforcementDate + (pending ? '○' : ''));

test('SPEC-EGOV-CLI-BULK-DOWNLOAD-102 only --as-of dates a local zip', async () => {
  const { load, run, status } = await scene();
  const zip = await bulkZip([madeUp(951)], DAY);
  expect((await load(zip)).stderr).toContain('--as-of');
  expect(await status()).toMatchObject({ state: 'ready', last_sync_date: null, staleness: null });
  expect((await run('--sync')).exit).toBe(1);
  await load(zip, '--as-of', '令和８年１月５日');
  expect(await status()).toMatchObject({ last_sync_date: '2026-01-05', staleness: 'outdated' });
});

test('SPEC-EGOV-CLI-BULK-DOWNLOAD-102 a zip of a few laws does not date the whole store', async () => {
  const { load, status } = await scene({ store: '2026-02-01' });
  await load(bulkZip([madeUp(951)], DAY), '--as-of', DAY);
  expect((await status()).last_sync_date).toBe('2026-02-01');
});

test('SPEC-EGOV-CLI-BULK-DOWNLOAD-103 an older zip undoes neither a correction nor a moved date', async () => {
  const older = [
    bulkZip([madeUp(951, '誤りの規定。', [amendment('2027-01-01', 961, { note: NOTE })])], '2026-01-05'),
    '--as-of',
    '2026-01-05',
  ];
  const newer = [bulkZip([madeUp(951, '正しい規定。', [amendment('2026-07-01', 961)])], DAY), '--as-of', DAY];
  const [forwards, backwards, direct] = [await scene(), await scene(), await scene()];
  for (const zip of [older, newer]) await forwards.load(...zip);
  for (const zip of [newer, older]) await backwards.load(...zip);
  await direct.load(...newer);
  expect(contentsOf(forwards.storePath)).toEqual(contentsOf(direct.storePath));
  expect(contentsOf(backwards.storePath)).toEqual(contentsOf(direct.storePath));
});

test('SPEC-EGOV-CLI-BULK-DOWNLOAD-033 revisions that came and went between two full downloads are settled', async () => {
  const { world, run, storePath } = await scene();
  const fixed = [amendment('2026-04-01', 961), amendment('2026-09-01', 963)];
  world.standIn.put(madeUp(951, undefined, [...fixed, amendment('2027-06-01', 962, { note: NOTE })]));
  await run('--bulk-download-everything');
  world.standIn.put(madeUp(951, undefined, [...fixed, amendment('2026-06-01', 962)]));
  await world.change({ clock: '2026-10-01' });
  await run('--bulk-download-everything');
  expect(datesIn(storePath)).toEqual(['2026-09-01', '2026-04-01', '2018-01-14']);
});

test("SPEC-EGOV-CLI-SYNC-103 a full zip that lacks yesterday's news gets it from the next sync", async () => {
  const { world, run, storePath } = await scene();
  world.standIn.put(madeUp(951, '誤りの規定。'));
  await run('--bulk-download-everything');
  await world.change({ clock: '2026-02-28' });
  world.standIn.change({ law: '430AC0000000951', correct: { 誤りの: '正しい' } });
  world.standIn.change({ law: '430AC0000000951', amend: amendment('2027-06-01', 962, { note: NOTE }) });
  await world.change({ clock: DAY });
  expect((await run('--sync')).stderr).toContain('2026-02-28: upsert: 2');
  expect(datesIn(storePath)).toEqual(['2027-06-01○', '2018-01-14']);
});

test.each([
  ['cut short', (xml) => xml.slice(0, -30), 'syntax'],
  ['with entities', (xml) => xml.replace('<Law ', '<!DOCTYPE Law [<!ENTITY a "aaaa">]><Law '), 'doctype'],
  ['nested too deep', (xml) => xml.replace('試みの', `${'<Line>'.repeat(200)}${'</Line>'.repeat(200)}`), 'nesting'],
  ['with too many elements', (xml) => xml.replace('試みの', '<Fig/>'.repeat(3e6)), 'elements'],
  ['that is no law', () => '<html></html>', 'structure'],
  ['in another encoding', (xml) => Buffer.from(`\ufeff${xml}`, 'utf16le'), 'UTF-8'],
])('SPEC-EGOV-CLI-BULK-DOWNLOAD-104 XML %s is named, and its stored text stays', async (_, spoil, cause) => {
  const { load, storePath } = await scene();
  const good = madeUp(951);
  await load(bulkZip([good], DAY));
  const [before] = contentsOf(storePath);
  const bad = { ...good, revisions: [{ ...good.revisions[0], xml: async () => spoil(await good.revisions[0].xml()) }] };
  const { exit, stderr } = await load(bulkZip([bad, madeUp(952)], DAY));
  expect(exit).toBe(1);
  expect(stderr).toMatch(new RegExp(`\\[ERROR\\].*430AC0000000951.*試験第951法.*${cause}`));
  expect(contentsOf(storePath)).toEqual([before, expect.objectContaining({ title: '試験第952法' })]);
});

test('a reader that is open sees an import, and can finish reading the text that it replaced', async () => {
  const { world, load } = await scene();
  await load(bulkZip([madeUp(951, '誤りの規定。')], DAY));
  const store = createLawSource(world.options()).store();
  const current = () => store.statute(store.revisionsOf('430AC0000000951')[0]);
  const textOf = (statute) => JSON.stringify(statute.node(statute.article(0, '1')));
  const [old, stamp] = [current(), store.stamp];
  await load(bulkZip([madeUp(951, '正しい規定。')], DAY));
  expect(store.stamp).not.toBe(stamp);
  expect(textOf(current())).toContain('正しい');
  expect(textOf(old)).toContain('誤りの');
});

test('progress is a bar on a terminal and plain lines elsewhere', async () => {
  const { world, saved } = await scene();
  const argv = ['--import', saved(await bulkZip([madeUp(951)], DAY))];
  expect((await runCommand(world, argv, { tty: true })).stderr).toContain('===== 100%');
  const { stderr } = await runCommand(world, argv);
  expect(stderr).toContain('100% (1/1)');
  expect(stderr).not.toContain('\u001b');
});
