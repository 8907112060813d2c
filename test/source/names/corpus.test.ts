import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';
import { corpusStore } from '../../support/corpus-store.ts';

describe.skipIf(!hasShared).each(['through e-Gov', 'offline from the store'])('which law, %s', (source) => {
  let server: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    const offline = source !== 'through e-Gov';
    server = await connect(
      offline ? { env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: await corpusStore(['small', 'history']) } } : {},
    );
    if (!offline)
      for (const law of await lawsInZips([corpusPath('small'), corpusPath('history')])) server.world.standIn.put(law);
  }, 600_000);
  afterAll(() => server?.close());

  const revisionsOf = async (law_name: string) =>
    (await server.call('get_law_revisions', { law_name, latest: 1 })).body;

  it.each([
    ['保険法', '420AC0000000056'],
    ['私的独占の禁止及び公正取引の確保に関する法律', '322AC0000000054'],
    ['改暦ノ布告', '105DF0000000337'],
    ['電子帳簿保存法施行規則', '410M50000040043'],
    ['道交法施行規則', '335M50000002060'],
    ['労規則', '322M40000100023'],
    ['405AC0000000088', '405AC0000000088'],
    ['321CONSTITUTION', '321CONSTITUTION'],
    ['昭和63年法律第108号', '363AC0000000108'],
    ['平成20年法律第56号', '420AC0000000056'],
    ['日本学術会議法（令和七年法律第七十号）', '507AC0000000070'],
  ])('%s is %s', async (name, law_id) => {
    expect(await revisionsOf(name)).toMatchObject({ meta: { law_id } });
  });

  it('offers 育児・介護休業法 first for 育児休業法', async () => {
    expect((await revisionsOf('育児休業法')).detail.candidates[0].law_id).toBe('403AC0000000076');
  });

  it('offers the 施行令 and 施行規則 for 消費税法施行', async () => {
    const { code, detail } = await revisionsOf('消費税法施行');
    expect(code).toBe('LAW_NOT_FOUND');
    expect(detail.candidates.map(({ law_id }) => law_id)).toEqual(['363CO0000000360', '363M50000040053']);
  });

  it.each([
    ['行政手続等における情報通信の技術の利用に関する法律', '414AC0000000151', '情報通信技術を活用した'],
    ['原子力発電における使用済燃料の再処理等の実施に関する法律', '417AC0000000048', '廃炉の推進'],
    ['外国人の育成就労の適正な実施及び育成就労外国人の保護に関する法律', '428AC0000000089', '2027-04-01'],
  ])('says that %s is not the title today', async (name, law_id, words) => {
    const { meta, notices } = await revisionsOf(name);
    expect(meta.law_id).toBe(law_id);
    expect(notices).toContainEqual({ kind: 'renamed', message: expect.stringContaining(words) });
  });

  it.each([{}, { at: '2026-03-01' }])('never picks one 日本学術会議法 of two, given %j', async (date) => {
    const { body } = await server.call('get_toc', { law_name: '日本学術会議法', ...date });
    const retries = body.next_actions.filter(({ action }) => action === 'get_toc');
    const replies = await Promise.all(retries.map(({ example }) => server.call('get_toc', example)));
    expect(replies.map((reply) => reply.body.meta.law_id).sort()).toEqual(['323AC0000000121', '507AC0000000070']);
  });

  it('puts 保険法 before 健康保険法 in a search', async () => {
    const { body } = await server.call('search_law', { keyword: '保険法' });
    expect(body.results.slice(0, 2).map(({ title }) => title)).toEqual(['保険法', '健康保険法']);
  });

  it('relates 会社計算規則 to 会社法, both ways', async () => {
    const related = async (law_name: string) => (await server.call('get_related_laws', { law_name })).body.related;
    expect(await related('会社法')).toMatchObject([
      { title: '会社法施行令' },
      { title: '会社法施行規則' },
      { title: '会社計算規則', basis: ['enacting_statement'] },
    ]);
    expect((await related('会社計算規則'))[0]).toMatchObject({ relation: 'parent_act', title: '会社法' });
  }, 120_000);
});
