// The stand-in is given the facts of a real reply and must answer the same request in the same way.

import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { parseWrittenDate } from '../../src/law/dates.ts';
import { parseRevisionId } from '../../src/law/identifiers.ts';
import { hasShared } from '../shared.ts';
import { blocker } from './block.ts';
import { loadFixtures, startStandIn } from './index.ts';
import { factsOf, stampOf } from './model.ts';
import { recording } from './recorded.ts';
import { toXml } from './xml.ts';

const reply = (name) => recording(`replies/${name}`);
const table = (name, options = {}) => parse(reply(name), { bom: true, columns: true, ...options });
// e-Gov writes an empty value as null or "", with no rule.
const settled = (json) => JSON.stringify(json, (_, value) => (value === '' ? null : value));

async function serving(laws, day) {
  const standIn = await startStandIn({ laws, now: () => new Date(`${day}T12:00:00+09:00`) });
  onTestFinished(standIn.close);
  const get = (path) =>
    fetch(`${standIn.origin}${path.replace('https://laws.e-gov.go.jp', '')}`, { redirect: 'manual' });
  async function diff(date) {
    const zip = await fromBufferPromise(
      Buffer.from(await (await get(`/bulkdownload?file_section=3&update_date=${date}`)).arrayBuffer()),
    );
    for await (const entry of zip.eachEntry())
      return {
        entries: zip.entryCount,
        rows: parse(await text(await zip.openReadStreamPromise(entry)), { bom: true, columns: true }),
      };
  }
  return { standIn, get, diff };
}

const lawXml = (body = '') => `<Law><LawNum>一</LawNum><LawBody><LawTitle>法</LawTitle>${body}</LawBody></Law>`;

function revisionWithId(id, facts = {}) {
  const { enforcementDate: date, amendingLawId } = parseRevisionId(id);
  const by = amendingLawId && { id: amendingLawId, num: '', title: '' };
  return {
    id,
    date,
    by,
    title: '法',
    kana: '',
    abbrev: '',
    updated: stampOf(''),
    files: {},
    xml: async () => lawXml(),
    ...facts,
  };
}

const lawOfInfos = (law, infos, body = '') => ({
  id: law.law_id,
  num: law.law_num,
  type: law.law_type,
  promulgated: law.promulgation_date,
  category: infos[0].category,
  noneMarkedCurrent: infos.every((info) => info.current_revision_status !== 'CurrentEnforced'),
  revisions: infos.toReversed().map((info) =>
    revisionWithId(info.law_revision_id, {
      title: info.law_title,
      kana: info.law_title_kana,
      abbrev: info.abbrev,
      updated: info.updated,
      promulgated: info.amendment_promulgate_date,
      by: { id: info.amendment_law_id, num: info.amendment_law_num, title: info.amendment_law_title },
      note: info.amendment_enforcement_comment || undefined,
      repeal: info.repeal_status === 'None' ? undefined : info.repeal_status,
      xml: async () => lawXml(body),
    }),
  ),
});

function lawsOfRevisions(revisions) {
  const laws = new Map();
  for (const { law, ...revision } of revisions) {
    const id = revision.id.slice(0, 15);
    if (!laws.has(id)) laws.set(id, { id, ...{ num: factsOf(id).num, type: factsOf(id).type, ...law }, revisions: [] });
    laws.get(id).revisions.push(revision);
  }
  for (const law of laws.values()) law.revisions.sort((a, b) => a.date.localeCompare(b.date));
  return [...laws.values()];
}

const idOfRow = (row) => row.本文URL.split('/').slice(-2).join('_');
const revisionOfRow = (row, facts) =>
  revisionWithId(idOfRow(row), {
    law: {
      ...(row.法令種別 === '規則' && { type: 'Rule' }),
      num: row.法令番号,
      promulgated: parseWrittenDate(row.公布日),
    },
    title: row.法令名,
    kana: row.法令名読み,
    promulgated: parseWrittenDate(row.改正法令公布日),
    by: { id: idOfRow(row).slice(-15), num: row.改正法令番号, title: row.改正法令名 },
    note: row.施行日備考,
    ...facts,
  });

describe.skipIf(!hasShared)('the stand-in replays', () => {
  it.each([
    ['law_revisions.404.428AC0000000103.json', '/api/2/law_revisions/428AC0000000103', 404],
    [
      'law_data.404.999AC0000000999.json',
      '/api/2/law_data/999AC0000000999?response_format=json&law_full_text_format=xml',
      404,
    ],
    ['laws.offset9570.empty.json', '/api/2/laws?limit=10&offset=9570', 200],
  ])('%s, byte for byte', async (name, path, status) => {
    const response = await (await serving(await loadFixtures(), '2026-10-20')).get(path);
    expect([response.status, await response.text()]).toEqual([status, reply(name)]);
  });

  it.each([
    ['keyword.404.wrapped.json', () => []],
    [
      'law_data.400021.wrapped.json',
      () => lawsOfRevisions([revisionWithId('322AC0000000049_20250601_504AC0000000068')]),
    ],
    ['law_revisions.415AC0000000058.repealed.wrapped.json', (body) => [lawOfInfos(body.law_info, body.revisions)]],
    [
      'law_data.415AC0000000058.repealed.Article_1.wrapped.json',
      (body) => [
        lawOfInfos(body.law_info, [body.revision_info], `<MainProvision>${toXml(body.law_full_text)}</MainProvision>`),
      ],
    ],
  ])('%s', async (name, lawsOf) => {
    const { url, status, body } = JSON.parse(reply(name));
    const response = await (await serving(lawsOf(body), '2026-10-20')).get(url);
    expect([response.status, settled(await response.json())]).toEqual([status, settled(body)]);
  });

  it('a list with a provisional date and no revision marked as current', async () => {
    const real = JSON.parse(reply('law_revisions.421AC0000000066.json'));
    const { get } = await serving([lawOfInfos(real.law_info, real.revisions)], '2026-10-20');
    expect(settled(await (await get('/api/2/law_revisions/421AC0000000066')).json())).toBe(settled(real));
  });

  it('/laws on a future day', async () => {
    const real = JSON.parse(reply('laws.law_id-329AC0000000036.asof.json'));
    const { get } = await serving([lawOfInfos(real.laws[0].law_info, [real.laws[0].revision_info])], '2026-09-23');
    expect(settled(await (await get('/api/2/laws?law_id=329AC0000000036&asof=2099-12-31')).json())).toBe(settled(real));
  });

  it('a first page of keyword hits', async () => {
    const real = JSON.parse(reply('keyword.yakuin-kyuyo.json'));
    const [{ law_info, revision_info, sentences }] = real.items;
    const articles = Array.from({ length: real.total_count }, (_, index) => {
      const caption = (sentences[index] ?? sentences[0]).text.replace(/<\/?span>/g, '');
      return `<Article Num="${index + 1}"><ArticleCaption>${caption}</ArticleCaption></Article>`;
    });
    const law = lawOfInfos(law_info, [revision_info], `<MainProvision>${articles.join('')}</MainProvision>`);
    const { get } = await serving([law], '2026-09-23');
    expect(settled(await (await get('/api/2/keyword?keyword=役員給与&category_cd=013,036&limit=5')).json())).toBe(
      settled(real),
    );
  });

  it('the order and status of revisions of one day, after a provisional id has vanished into another', async () => {
    const real = table('law_revisions.211AC0000000070.2026-11-09.ids.tsv', { delimiter: '\t', columns: false });
    const vanishing = revisionWithId('211AC0000000070_20271211_507AC0000000087');
    const { get, standIn } = await serving(
      lawsOfRevisions([...real.toReversed().map(([id]) => revisionWithId(id)), vanishing]),
      '2026-11-09',
    );
    standIn.change({ law: '211AC0000000070', move: { from: vanishing.date, to: '2027-04-01' } });
    const { revisions } = await (await get('/api/2/law_revisions/211AC0000000070')).json();
    expect(revisions.map((each) => [each.law_revision_id, each.current_revision_status])).toEqual(real);
  });

  // Former titles come from revisions that a diff does not list.
  const comparable = (rows) => [...new Set(rows.map(({ 旧法令名: _, ...row }) => JSON.stringify(row)))].sort();

  it("an enforcement day's diff, which lacks the day's earlier revisions", async () => {
    const real = table('diff.R081101.csv');
    const earlier = revisionWithId('363AC0000000108_20261101_506AC0000000008', { law: revisionOfRow(real[0]).law });
    const ours = await (
      await serving(lawsOfRevisions([earlier, ...real.map((row) => revisionOfRow(row))]), '2026-11-09')
    ).diff('20261101');
    expect([ours.entries, comparable(ours.rows)]).toEqual([41, comparable(real)]);
  });

  it.each([
    ['diff.R080702.rebuilt.csv', '2026-07-02'],
    ['diff.R080708.rebuilt.csv', '2026-07-08'],
  ])('%s, with superseded revisions sent again', async (name, day) => {
    const real = table(name);
    const { diff } = await serving(
      lawsOfRevisions(real.map((row) => revisionOfRow(row, { updated: stampOf(day) }))),
      '2026-07-20',
    );
    expect(comparable((await diff(day.replaceAll('-', ''))).rows)).toEqual(comparable(real));
  });

  it('the ids, notes and flags of 28 daily diffs', async () => {
    const real = table('diffs.2026-06-29_08-05.ids.tsv', { delimiter: '\t' });
    const dashed = (digits) => digits.replace(/^(\d{4})(\d{2})/, '$1-$2-');
    const days = [...new Set(real.map((row) => row.diff_day))];
    expect(days).toHaveLength(28);
    for (const day of days) {
      const rows = real.filter((row) => row.diff_day === day);
      const revisions = rows.map((row) =>
        revisionWithId(row.law_revision_id, { note: row.enforcement_note, updated: stampOf(dashed(day)) }),
      );
      const ours = await (await serving(lawsOfRevisions(revisions), '2026-08-10')).diff(day);
      expect(ours.rows.map((row) => [idOfRow(row), row.未施行 ? '1' : '0', row.施行日備考].join()).sort()).toEqual(
        rows.map((row) => [row.law_revision_id, row.unenforced, row.enforcement_note].join()).sort(),
      );
    }
  });
});

it('answers a passing 404 for a law whose revisions it still lists, dated by its own clock', async () => {
  const { get, standIn } = await serving(await loadFixtures(), '2026-03-01');
  standIn.setFaults([{ path: '/law_data', noText: true, times: 1 }]);
  const response = await get('/api/2/law_data/363AC0000000108');
  expect([(await response.json()).code, response.headers.get('date')]).toEqual([
    '404004',
    'Sun, 01 Mar 2026 03:00:00 GMT',
  ]);
  expect((await get('/api/2/law_revisions/363AC0000000108')).status).toBe(200);
  expect((await get('/api/2/law_data/363AC0000000108')).status).toBe(200);
});

it('blocks four requests a second for 15 minutes, and never two a second', () => {
  const blocked = (isBlocked, count, intervalMs) =>
    Array.from({ length: count }, (_, index) => isBlocked(index * intervalMs));
  expect(blocked(blocker(), 1000, 500)).not.toContain(true);
  const isBlocked = blocker();
  expect(blocked(isBlocked, 160, 250).at(-1)).toBe(true);
  expect([isBlocked(14 * 60_000), isBlocked(16 * 60_000)]).toEqual([true, false]);
});
