import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { start, TAX } from '../egov/harness.ts';

async function serve(day = '2026-03-01') {
  const clock = { day };
  const { standIn } = await start([], { now: () => new Date(`${clock.day}T12:00:00+09:00`) });
  const get = (path: string) => fetch(standIn.origin + path);
  const json = async (path: string) => (await get(`/api/2/${path}`)).json();
  const titles = async (query: string) => (await json(`laws?${query}`)).laws.map((row) => row.revision_info.law_title);

  /** Each row of a zip's CSV as its enforcement date and flag. */
  async function flags(query: string, lawId = TAX) {
    const zip = await fromBufferPromise(Buffer.from(await (await get(`/bulkdownload?${query}`)).arrayBuffer()));
    for await (const entry of zip.eachEntry()) {
      if (!entry.fileName.endsWith('.csv')) continue;
      const rows = parse(await buffer(await zip.openReadStreamPromise(entry)), { bom: true, columns: true });
      return rows.filter((row) => row.法令ID === lawId).map((row) => row.施行日 + row.未施行);
    }
  }
  return { standIn, clock, get, json, titles, flags };
}

it('lists substring matches by id, in pages', async () => {
  const { json, titles } = await serve();
  expect(await titles('law_title=消費税')).toEqual(['消費税法', '消費税法施行令', '消費税法施行規則']);
  expect(await titles('law_title=消費税&order=-law_info.law_id&law_type=Act,CabinetOrder')).toEqual([
    '消費税法施行令',
    '消費税法',
  ]);
  expect(await json('laws?law_title=消費税&limit=2')).toMatchObject({ total_count: 3, count: 2, next_offset: 2 });
  expect(await json('laws?law_title=消費税&offset=2')).not.toHaveProperty('next_offset');
  expect(await json('laws?law_title=消費税&offset=3')).toEqual({ total_count: 0, count: 0, laws: [] });
});

it('matches a former title or an abbreviation, and shows the title at asof', async () => {
  const { titles } = await serve();
  expect(await titles('law_title=伝書鳩')).toEqual(['飛行通信の推進に関する法律']);
  expect(await titles('law_title=伝書鳩&asof=2018-01-01')).toEqual(['伝書鳩の利用に関する法律']);
  expect(await titles('law_title=架法')).toEqual(['架空法']);
  expect(await titles('law_title=蜃気楼&repeal_status=None')).toEqual([]);
});

it('follows the clock in Japan, and knows no revision before its promulgation', async () => {
  const { json, clock } = await serve('2023-09-30');
  const statuses = async () =>
    (await json(`law_revisions/${TAX}`)).revisions.map((info) => info.current_revision_status);
  expect(await statuses()).toEqual(['UnEnforced', 'CurrentEnforced', 'PreviousEnforced']);
  clock.day = '2023-10-01';
  expect(await statuses()).toEqual(['CurrentEnforced', 'PreviousEnforced', 'PreviousEnforced']);
});

it.each([
  ['laws?law_type=Law', 400, '400001'],
  ['laws?asof=2024-02-30', 400, '400004'],
  [`law_data/${TAX}?asof=2017-03-31`, 400, '400044'],
  [`law_data/${TAX}?elm=Article_3`, 400, '400021'],
  ['law_data/430AC0000000999', 404, '404004'],
  ['law_revisions/430AC0000000999', 404, '404001'],
  ['keyword?keyword=どこにもない語', 404, '404001'],
  [`law_file/pdf/${TAX}`, 400, '400042'],
  [`attachment/${TAX}`, 400, '400039'],
  [`attachment/${TAX}_19881230_000000000000000`, 404, '404003'],
])('answers %s with %i and code %s', async (path, status, code) => {
  const reply = await (await serve()).get(`/api/2/${path}`);
  expect([reply.status, (await reply.json()).code]).toEqual([status, code]);
});

it.each([
  ['帳簿 災害', 1],
  ['帳簿 !災害', undefined],
  ['(帳簿|模型) ただし', 2],
  ['毀損', 1],
  ['帳簿*災害', 1],
])('counts the sentences for the keyword %s', async (keyword, count) => {
  expect((await (await serve()).json(`keyword?keyword=${keyword}`)).total_count).toBe(count);
});

it('gzips data but not files', async () => {
  const { get } = await serve();
  expect((await get(`/api/2/law_data/${TAX}`)).headers.get('content-encoding')).toBe('gzip');
  expect((await get(`/api/2/law_file/xml/${TAX}`)).headers.get('content-encoding')).toBeNull();
});

it('flags a revision on promulgation, clears the flag on enforcement, and has no zip for other days', async () => {
  const { flags, get, clock } = await serve();
  expect(await flags('file_section=1')).toEqual(['令和五年十月一日', '令和八年十月一日○', '令和十年六月十九日○']);
  expect(await flags('file_section=1', '410AC0000000803')).toEqual([]);
  clock.day = '2023-06-01';
  expect(await flags('file_section=3&update_date=20230331')).toEqual(['令和五年十月一日○']);
  clock.day = '2023-11-01';
  expect(await flags('file_section=3&update_date=20231001')).toEqual(['令和五年十月一日']);
  for (const day of ['20231002', '20230331', '20261001', '20230231'])
    expect((await get(`/bulkdownload?file_section=3&update_date=${day}`)).status).toBe(500);
});

it("corrects, moves and repeals while running, and shows it in the day's zip", async () => {
  const { standIn, json, flags, clock } = await serve();
  await json(`law_data/${TAX}`);
  standIn.change({ law: TAX, correct: { 見本の島: '見本の国' } });
  standIn.change({ law: TAX, move: { from: '2028-06-19', to: '2027-01-01' } });
  const corrected = await json(`law_data/${TAX}`);
  expect(corrected.revision_info).toMatchObject({
    amendment_enforcement_date: '2023-10-01',
    updated: '2026-03-01T12:00:00+09:00',
  });
  expect(JSON.stringify(corrected)).toContain('見本の国');
  clock.day = '2026-03-02';
  expect(await flags('file_section=3&update_date=20260301')).toEqual(['令和五年十月一日', '令和九年一月一日○']);
  standIn.change({ law: '406AC0000000085', amend: { date: clock.day, by: '508AC0000000801', repeal: 'Repeal' } });
  expect((await json('law_data/406AC0000000085')).revision_info).toMatchObject({
    repeal_status: 'Repeal',
    repeal_date: clock.day,
  });
});
