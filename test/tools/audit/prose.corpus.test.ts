import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { law } from '../../fixtures/builder.ts';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath, corpusRevisions } from '../../support/corpus.ts';

const ONLY_IN_ALL_XML = {
  '416AC0000000110': '景観法',
  '343AC0000000100': '都市計画法',
  '337AC0000000134': '不当景品類及び不当表示防止法',
  '418M60000010013': '会社計算規則',
};
const ok = (label) => ({ status: 'ok', target: { label } });
const missing = { status: 'not_found' };
const former = { status: 'not_checked', cause: 'other_version' };
const doubt = (cause, label?) => ({ status: 'ambiguous', cause, ...(label && { now: { label } }) });

describe.skipIf(!hasShared)('documents as people write them, on real laws, with no store', { timeout: 60_000 }, () => {
  let server: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    server = await connect();
    const { standIn } = server.world;
    for (const real of await lawsInZips([corpusPath('small'), corpusPath('history')])) standIn.put(real);
    for await (const { revisionId, xml } of corpusRevisions('all_xml', (id) => id.slice(0, 15) in ONLY_IN_ALL_XML)) {
      const id = revisionId.slice(0, 15);
      const one = law({ id, title: ONLY_IN_ALL_XML[id], body: ['差し替える。'] });
      standIn.put({ ...one, revisions: [{ ...one.revisions[0], xml: async () => xml }] });
    }
  }, 60_000);
  afterAll(() => server.close());

  test.each([
    ['会社法４２\n３条１項', [ok('第423条第1項')]],
    ['民法 548 条の 4', [ok('第548条の4')]],
    ['民法第548条の\n99', [missing]],
    ['民法４１\n５条', [ok('第415条')]],
    ['会社法\n第9999条', [missing]],
    ['行政機関の保有する個人情報の保護に関する法律45条', [{ status: 'not_checked', cause: 'unknown_law' }]],
    ['韓国の民法第750条', [{ cause: 'other_text' }]],
    ['消法別表第2一', [ok('別表第二第1号')]],
    ['相続税法第21条の6の2,000万円', [ok('第21条の6')]],
    ['会社計算規則５９条３項（上記改正前は９１条３項）', [ok('第59条第3項'), former]],
    ['労働契約法２０条（平成３０年法律第７１号による改正前のもの）', [former]],
    ['消費税では、所得税法等の一部を改正する法律（平成28年法律第15号）附則第52条', [{ status: 'ok' }]],
    ['消費税の2割特例は28年改正法附則51の2による', [{ status: 'ok', law_id: '363AC0000000108' }]],
    ['【凡例】\n「法」　個人情報の保護に関する法律\n法第999条', [missing]],
    ['## 景観法\n法第999条', [missing]],
    ['| 会社法 | 第9999条 |', [missing]],
    ['会社法（第2条第999号）', [missing]],
    ['根拠：個人情報保護法\n第32条（開示）\n第33条（訂正）', [{ status: 'mismatch' }, { status: 'mismatch' }]],
    ['都市計画法第53・999条', [ok('第53条'), missing]],
    ['会社法第309条第1・9項', [ok('第309条第1項'), missing]],
    ['建築基準法第22条、同第999条', [ok('第22条'), missing]],
    [
      '「個人データ」とは、個人情報保護法第2条第6項に規定する個人データをいう。',
      [{ status: 'mismatch', now: { label: '第16条第3項' } }],
    ],
    [
      '「営業秘密」とは、不正競争防止法第2条第4項に規定する営業秘密をいう。',
      [{ status: 'mismatch', now: { label: '第2条第6項' } }],
    ],
    ['民法第570条の瑕疵担保責任', [doubt('context', '第562条'), doubt('retired_term')]],
    ['下請法第3条の書面', [doubt('context', '第4条')]],
    ['個人情報保護法第23条第1項に違反して第三者に提供', [doubt('context', '第27条第1項')]],
    [
      '労働基準法第20条により14日前に予告する',
      [{ ...doubt('figure'), evidence: expect.stringContaining('少くとも三十日') }],
    ],
    ['法人税法57条1項により欠損金は7年', [{ ...doubt('figure'), evidence: expect.stringContaining('十年') }]],
    ['労働基準法第20条により60日前に予告する', [ok('第20条')]],
    ['労働基準法115条により賃金の時効は3年', [ok('第115条')]],
    ['労働基準法37条により時間外労働には30%の割増賃金を支払う', [ok('第37条')]],
    ['労働基準法32条により1日9時間、1週40時間とする', [doubt('figure')]],
    ['証券取引法を遵守する', [{ cause: 'renamed' }]],
    ['禁錮以上の刑。親事業者', [doubt('retired_term'), doubt('retired_term')]],
    ['電子計算機を使用して作成する国税関係帳簿書類の保存方法の特例に関する法律第7条', [doubt('misspelt')]],
    ['第1条 甲は売る。\n第2条 乙が第9条に違反したときは解除する。', [{ ...missing, cause: 'own_article' }]],
    ['シュープレス用ベルト（以下「ベルト」という。）のうちベルト２を', []],
    ['景品表示法第5条（不当表示の禁止）', [ok('第5条')]],
    ['法人税基本通達（9-4-8）、財務省告示第123号', [{ cause: 'other_text' }, { cause: 'other_text' }]],
  ])('%j', async (text, expected) => {
    const { body } = await server.call('check_document', { text });
    expect(body.citations.toSorted((a, b) => a.index - b.index)).toMatchObject(expected);
  });
});
