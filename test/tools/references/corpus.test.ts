import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { statuteOf } from '../../../src/law/statute.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';
import { cited } from '../../citations/read.ts';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath, corpusRevisions } from '../../support/corpus.ts';

describe.skipIf(!hasShared)('references in real laws', { timeout: 60_000 }, () => {
  let server: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    server = await connect();
    for (const law of await lawsInZips([corpusPath('small')])) server.world.standIn.put(law);
  }, 60_000);
  afterAll(() => server.close());
  const references = async (law_name, article, more = {}) =>
    (await server.call('get_article_references', { law_name, article, ...more })).body;
  const supplIndex = async (law_name, suppl, article) =>
    (await server.call('get_law', { law_name, suppl, article, format: 'json' })).body.data.suppl_index;

  test('前二項 in 民法 96(3) is paragraphs 1 and 2', async () => {
    expect((await references('民法', 96, { paragraph: 3 })).references).toMatchObject([
      { raw: '前二項', target: { article: '96', paragraph: 1, through: { article: '96', paragraph: 2 } } },
    ]);
  });

  test('the second article after 民法 is 民法’s too', async () => {
    const { references: found } = await references('会社法', 51, { paragraph: 1 });
    expect(found).toMatchObject([
      { law_name: '民法', article: '93' },
      { raw: '第九十四条第一項', law_name: '民法', status: 'found' },
    ]);
  });

  test('a second paragraph belongs to the article before it', async () => {
    const { references: found } = await references('労働基準法', 120);
    expect(found).toContainEqual(
      expect.objectContaining({ raw: '第三項', article: '15', paragraph: 3, article_from: '第十五条第一項' }),
    );
  });

  test('a bare article in an amending 附則 is the amending law’s, and 新法 is the host', async () => {
    const suppl_index = await supplIndex('民法', '平成29年法律第44号', 15);
    const { references: found } = await references('民法', 15, { suppl_index, paragraph: 1 });
    expect(found).toMatchObject([
      { raw: '新法第四百四条', target: { article: '404', version: 'new', caption: '（法定利率）' } },
    ]);
    const first = await references('消費税法', 1, {
      suppl_index: await supplIndex('消費税法', '平成28年法律第15号', 1),
    });
    expect(first.references).toContainEqual(
      expect.objectContaining({ kind: 'external', reason: 'amending_law', law_num: '平成二十八年法律第十五号' }),
    );
  });

  test('労働基準法 15(1) is implemented by 施行規則 5, a 厚生省令', async () => {
    const [{ target_law, places }] = (await references('労働基準法', 15, { paragraph: 1 })).delegations;
    expect(target_law.title).toBe('労働基準法施行規則');
    expect(places[0].implemented_by).toMatchObject(
      [3, 4].map((paragraph) => ({ title: '労働基準法施行規則', article: '5', paragraph })),
    );
  });

  test('環境省令 and 国土交通省令 in 道路交通法 2 are not its 施行規則', async () => {
    const { delegations } = await references('道路交通法', 2);
    const titles = Object.fromEntries(delegations.map(({ raw, target_law }) => [raw, target_law?.title ?? null]));
    expect(titles).toMatchObject({
      内閣府令で定める: '道路交通法施行規則',
      '内閣府令・環境省令で定める': null,
      '内閣府令・国土交通省令で定める': null,
    });
  });

  test('前款 in 会社法 325 takes in 297', async () => {
    const [first] = (await references('会社法', 325)).references;
    expect(first).toMatchObject({ raw: '前款', target: { article: '295', through: { article: '320' } } });
  });

  test('the longest lists come whole, in pages that fit', async () => {
    const seen = [];
    let page = { next_offset: 0, total: 0 };
    while (page.next_offset !== undefined) {
      page = await references('会社法', 976, { offset: page.next_offset });
      expect(JSON.stringify(page).length).toBeLessThanOrEqual(REPLY_CHARS);
      seen.push(...page.references.filter(({ ends_range }) => !ends_range));
    }
    expect(seen.length).toBeGreaterThan(150);
    expect(seen).toHaveLength(page.total);
  });

  test('労働基準法 defines 平均賃金 without quotation marks', async () => {
    const { body } = await server.call('get_definitions', { law_name: '労働基準法', term: '平均賃金' });
    expect(body.definitions[0]).toMatchObject({ term: '平均賃金', article: '12', reach: 'law' });
  });

  test('第五条の規定による改正後の, after an article of 消費税法, is the amending Act’s', async () => {
    const suppl_index = await supplIndex('消費税法', '平成28年法律第15号', 52);
    const { references: found } = await references('消費税法', 52, { suppl_index, paragraph: 1 });
    expect(found.find(({ raw }) => raw === '第五条')).toMatchObject({ reason: 'amending_law' });
  });

  test('同法, after an order with an Act in its title, is the Act cited before', async () => {
    for await (const { xml } of corpusRevisions('all_xml', (id) => id.startsWith('429M60000100021'))) {
      const statute = statuteOf(parseXml(xml));
      expect(cited(statute, statute.article(0, '2'))).toContain(
        '同法附則第八条の二第三項 → 昭和二十九年法律第百十五号 附則:8_2(3)',
      );
    }
    expect.hasAssertions();
  });

  test.each([
    ['個人情報保護法', {}, '個人情報取扱事業者', '16', 2, 'ただし、次に掲げる者を除く。\n一　国の機関'],
    ['健康保険法', {}, '被保険者', '3', 1, '被保険者となることができない。\n一　'],
    ['消費税法', { article: 30 }, '課税売上割合', '30', 6, '計算した割合をいう。'],
    ['会社法', { article: 462 }, '分配可能額', '461', 2, '減じて得た額をいう'],
    ['著作権法', { article: 23 }, '公衆', '2', 5, '特定かつ多数の者を含む'],
    ['消費税法', { article: 52, suppl_index: 137 }, '五年施行日', '32', 3, '附則第一条第九号に定める日'],
  ])('%s %o defines %s', async (law_name, place, term, article, paragraph, words) => {
    const { body } = await server.call('get_definitions', { law_name, ...place, term });
    expect(body.definitions[0]).toMatchObject({ term, article, paragraph, text: expect.stringContaining(words) });
    expect(body.definitions[0].truncated).toBeUndefined();
  });

  test('消費税法施行令 takes 課税仕入れ from its Act', async () => {
    const { body } = await server.call('get_definitions', {
      law_name: '消費税法施行令',
      article: 46,
      term: '課税仕入れ',
    });
    expect(body.definitions).toContainEqual(
      expect.objectContaining({ term: '課税仕入れ', title: '消費税法', article: '2', item: '12' }),
    );
  });
});
