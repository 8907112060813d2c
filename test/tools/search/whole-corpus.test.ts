import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findAsWritten } from '../../../src/features/editorial/entry.ts';
import { schemeTable } from '../../../src/features/search/schemes.ts';
import { hasShared } from '../../shared.ts';
import { connect } from '../../support/connect.ts';
import { corpusStore } from '../../support/corpus-store.ts';

const placeOf = ({ law_title, article_num, item }) =>
  `${law_title} ${article_num}${article_num.startsWith('別表') ? ` ${item}` : ''}`;

describe.skipIf(!hasShared)('search_fulltext on the whole corpus', () => {
  let server: Awaited<ReturnType<typeof connect>>;
  const search = async (args) => (await server.call('search_fulltext', args)).body;

  beforeAll(async () => {
    const store = await corpusStore(['all_xml', 'big-tax', 'history']);
    server = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store } });
  }, 900_000);
  afterAll(() => server.close());

  test.each([
    ['会社の赤字は何年繰り越せますか', '法人税法 57'],
    ['税金を払いすぎました。いつまで返してもらえますか', '国税通則法 23'],
    ['万引きの刑罰は', '刑法 235'],
    ['詐欺罪の公訴時効は何年', '刑事訴訟法 250'],
    ['国会議員は会期中に逮捕されますか', '日本国憲法 50'],
    ['遺言を自分で書くときのルールは', '民法 968'],
    ['利用規約を同意なく変更できますか', '民法 548の4'],
    ['週3日のパートの有給は何日', '労働基準法 39'],
    ['週3日のパートの有給は何日', '労働基準法施行規則 24の3'],
    ['免税事業者からの仕入れは10月以降いくら控除できますか', '消費税法 附則(137) 53'],
    ['3000万円の請負契約書の印紙は', '印紙税法 別表(1) 2'],
  ])('%s is answered by %s', async (keyword, place) => {
    const { hits } = await search({ mode: 'question', keyword });
    expect(hits.map(placeOf)).toContain(place);
  });

  test.each([
    ['2割特例', '消費税法 附則(137) 51の2'],
    ['少額特例', '消費税法 附則(137) 53の2'],
    ['少額特例', '租税特別措置法 67の5'],
    ['産後パパ育休', '育児休業、介護休業等育児又は家族介護を行う労働者の福祉に関する法律 9の2'],
    ['在職老齢年金', '厚生年金保険法 46'],
    ['比例付与', '労働基準法 39'],
    ['簡易課税', '消費税法 37'],
    ['106万円の壁', '健康保険法 3'],
    ['赤字', '法人税法 57'],
    ['万引き', '刑法 235'],
  ])('the keyword %s finds %s', async (keyword, place) => {
    expect((await search({ keyword, limit: 3 })).hits.map(placeOf)).toContain(place);
  });

  test.each(['カスハラ', '顧客等の言動'])('%s enters the law on 2026-10-01', async (keyword) => {
    expect((await search({ keyword })).upcoming).toContainEqual(
      expect.objectContaining({ law_id: '341AC0000000132', article_num: '33', enforcement_date: '2026-10-01' }),
    );
  });

  test('a question that names a rule to come points to it, whatever its other words lead to', async () => {
    const { upcoming } = await search({ mode: 'question', keyword: 'カスハラ対策は義務ですか' });
    expect(upcoming).toContainEqual(expect.objectContaining({ law_id: '341AC0000000132', article_num: '33' }));
  });

  test('a question that no statute answers is weak, and one that a statute plainly does is not', async () => {
    expect((await search({ mode: 'question', keyword: 'おいしいカレーの作り方を教えてください' })).weak).toBe(true);
    expect((await search({ mode: 'question', keyword: '万引きの刑罰は' })).weak).toBe(false);
  });

  test("every scheme's phrase is in its place, in some revision of its law", () => {
    const store = server.lawSource.store();
    const { rows } = schemeTable(server.lawSource);
    const astray = rows.filter(
      (row) => !store.revisionsOf(row.lawId).some((revision) => findAsWritten(store.statute(revision), row)),
    );
    expect(rows.length).toBeGreaterThan(5000);
    expect(astray).toEqual([]);
  }, 120_000);
});
