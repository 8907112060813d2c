import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';
import { corpusStore } from '../../support/corpus-store.ts';

describe.skipIf(!hasShared).each(['through e-Gov', 'from the store'])('what bears on an article, %s', (source) => {
  let server: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    const stored = source === 'from the store';
    server = await connect(
      stored ? { env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: await corpusStore(['small', 'history']) } } : {},
    );
    if (!stored) for (const law of await lawsInZips([corpusPath('small')])) server.world.standIn.put(law);
  }, 600_000);
  afterAll(() => server?.close());

  const citing = async (law_name, article, more = {}) =>
    (await server.call('get_citing_provisions', { law_name, article, ...more })).body.provisions;
  const notices = async (law_name, article) =>
    (await server.call('get_law', { law_name, article })).body.notices.filter(({ kind }) =>
      ['override', 'reread', 'transitional'].includes(kind),
    );

  it('finds what punishes 労働基準法 32', { timeout: 60_000 }, async () => {
    expect(await citing('労働基準法', 32, { relation: 'penalty' })).toMatchObject([
      { place: '第119条第1項第1号', lead_in: expect.stringContaining('六月以下の拘禁刑') },
      { place: '第121条第1項' },
    ]);
  });

  it('does not punish 労働基準法 39(7) under 119, which excludes it', async () => {
    const places = (await citing('労働基準法', 39, { paragraph: 7, relation: 'penalty' })).map(({ place }) => place);
    expect(places).toEqual(['第120条第1項第1号', '第121条第1項']);
  });

  it('says first that 附則 143(3) makes 労働基準法 115 three years, and the call reads it', async () => {
    const [first] = await notices('労働基準法', 115);
    expect(first).toMatchObject({ kind: 'reread', call: { example: { article: '143', paragraph: 3 } } });
    expect(first.quote).toMatch(/当分の間.*退職手当を除く.*三年間/);
    expect((await server.call('get_law', first.call.example)).body.markdown).toContain(
      '第百十五条の規定の適用については',
    );
  });

  it('does not say that 労働基準法 41 takes annual leave from managers', async () => {
    expect((await notices('労働基準法', 39)).map(({ call }) => call.example.article)).not.toContain('41');
  });

  it('names the overtime agreement among the exceptions to 労働基準法 32', async () => {
    expect((await notices('労働基準法', 32)).map(({ call }) => call.example.article)).toContain('36');
  });

  it('says that leases older than 借地借家法 renew under the old law', async () => {
    expect((await notices('借地借家法', 5)).map(({ call }) => call.example)).toContainEqual(
      expect.objectContaining({ suppl_index: 1, article: '6' }),
    );
  });

  it('leaves out the rules on 労働基準法 36 that ended in 2024', async () => {
    const articles = (await notices('労働基準法', 36)).map(({ call }) => call.example.article);
    expect(articles).toEqual(expect.arrayContaining(['139', '140', '141']));
    expect(articles).not.toContain('142');
  });

  it('says that 民法 404 leaves older claims at the old rate', { timeout: 60_000 }, async () => {
    const first = (await notices('民法', 404)).find(({ kind }) => kind === 'transitional');
    expect(first).toMatchObject({ kind: 'transitional', call: { example: { article: '15', paragraph: 1 } } });
    expect(first.message).toContain('法律第四四号');
    expect(first.quote).toContain('なお従前の例による');
  });

  it('finds the transitional rule on 民法 166 that names no article', async () => {
    expect((await notices('民法', 166)).map(({ quote }) => quote).join()).toContain(
      '消滅時効の期間については、なお従前の例による',
    );
  });

  it('applies 会社法 297(1) to class meetings through 前款, with its words substituted', {
    timeout: 60_000,
  }, async () => {
    const from325 = (await citing('会社法', 297, { paragraph: 1, as_read: true })).filter(
      ({ title, place }) => title === '会社法' && place.startsWith('第325条第'),
    );
    expect(from325).toMatchObject([{ relation: 'reread' }, { relation: 'mutatis_mutandis', cites: '前款' }]);
    expect(from325[0].as_read.text).toContain('【総株主（ある種類の株式の株主に限る。');
    expect(from325[0].as_read.not_applied).toEqual([]);
  });

  it('tells of the running invoice rules on 消費税法 30', { timeout: 60_000 }, async () => {
    const found = await notices('消費税法', 30);
    expect(found.map(({ call }) => call.example.article)).toEqual(expect.arrayContaining(['52', '53の2']));
    expect(found.map(({ state }) => state)).not.toContain('ended');
  });

  it('does not attach rules on the old 個人情報保護法 23 and 24 to the present ones', async () => {
    for (const article of [23, 24])
      expect((await notices('個人情報保護法', article)).filter(({ kind }) => kind === 'transitional')).toEqual([]);
  });
});
