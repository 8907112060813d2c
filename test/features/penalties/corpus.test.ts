import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';

const LAWS =
  /^(?:会社法|労働安全衛生(?:法|規則)|廃棄物の処理及び清掃に関する法律|(?:消費税|印紙税|国税通則)法(?:施行令)?)$/;

describe.skipIf(!hasShared)('real penalties and delegations, with no store', () => {
  let server;
  beforeAll(async () => {
    server = await connect({});
    for (const law of await lawsInZips([corpusPath('all_xml')]))
      if (LAWS.test(law.revisions.at(-1).title)) server.world.standIn.put(law);
  }, 120_000);
  afterAll(() => server?.close());

  const penalties = async (law_name, article) =>
    (await server.call('get_citing_provisions', { law_name, article, relation: 'penalty' })).body.provisions;

  it('punishes a late registration by the clause that describes it', async () => {
    expect(await penalties('会社法', '915条1項')).toMatchObject([
      { route: 'describes', place: '第976条第1項第1号', sentence: '百万円以下の過料に処する' },
    ]);
  }, 60_000);

  it("punishes a missing work platform through the Act's articles 21 and 27", async () => {
    expect(await penalties('労働安全衛生規則', '518条1項')).toMatchObject([
      { route: 'through_act', place: '第119条第1項第1号', via: ['第21条第2項', '第27条第1項'], inferred: true },
      { route: 'corporate', place: '第122条第1項' },
    ]);
  }, 60_000);

  it("gives the company's fine for dumping waste", async () => {
    expect(await penalties('廃棄物処理法', 16)).toMatchObject([
      { place: '第25条第1項第14号' },
      { route: 'corporate', place: '第32条第1項第1号', sentence: '三億円以下の罰金刑' },
    ]);
  }, 60_000);

  it.each([
    [{ law_name: '消費税法', suppl_index: 137, article: '53の2' }, [{ suppl_index: 128, article: '24の2' }]],
    [{ law_name: '印紙税法', article: 10, paragraph: 6 }, [{ article: '8', paragraph: 5 }]],
    [{ law_name: '国税通則法', article: 79, paragraph: 4 }, [{ article: '31', basis: 'caption' }]],
    [{ law_name: '消費税法', article: 16, paragraph: 4 }, [{ article: '32' }, { article: '33' }, { article: '34' }]],
  ])(
    'follows the delegation of %j',
    async (place, expected) => {
      const { body } = await server.call('get_article_references', { ...place, delegations_only: true });
      const first = body.delegations[0].places[0].implemented_by.slice(0, expected.length);
      expect(first.toSorted((a, b) => a.article.localeCompare(b.article))).toMatchObject(expected);
    },
    60_000,
  );
});
