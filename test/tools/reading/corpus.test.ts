import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parseAddress } from '../../../src/citations/parse-address.ts';
import { resolveAddress } from '../../../src/law/address/resolve.ts';
import { renderBody } from '../../../src/law/render/markdown.ts';
import { statuteOf } from '../../../src/law/statute.ts';
import { textOf } from '../../../src/law/tree.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { REPLY_BYTES, REPLY_CHARS } from '../../../src/runtime/reply-size.ts';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath, corpusRevisions } from '../../support/corpus.ts';
import { corpusStore } from '../../support/corpus-store.ts';
import { reachCorpus } from '../../support/reach.ts';

describe.skipIf(!hasShared).each(['e-Gov', 'the store'])('real laws from %s', (source) => {
  let server;
  beforeAll(async () => {
    const isOffline = source === 'the store';
    server = await connect(
      isOffline
        ? { env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: await corpusStore(['small', 'history']) } }
        : {},
    );
    if (!isOffline) for (const law of await lawsInZips([corpusPath('small')])) server.world.standIn.put(law);
  });
  afterAll(() => server.close());
  const read = async (law_name, args) => (await server.call('get_law', { law_name, ...args })).body;

  test('消費税法 30 has 13 paragraphs', async () => {
    const { markdown } = await read('消費税法', { article: 30 });
    expect(markdown).toMatch(/^# 消費税法 第30条\n（仕入れに係る消費税額の控除）\n[\s\S]*\n- イ [\s\S]*\*\*第13項\*\*/);
  });

  test('消費税法 100 is only in a 附則', async () => {
    const { code, hint, next_actions } = await read('消費税法', { article: '100' });
    expect(code).toBe('ARTICLE_NOT_FOUND');
    expect(hint).toContain('附則(27) 平成八年六月一四日法律第八二号');
    expect((await read('消費税法', next_actions[0].example)).markdown).toContain('附則(27) 第100条');
  });

  test('民法 534 was deleted', async () => {
    expect(await read('民法', { article: '534' })).toMatchObject({
      code: 'ARTICLE_NOT_FOUND',
      detail: { deleted_range: { num: '534:535' } },
    });
  });

  test('改暦ノ布告 has paragraphs and no articles', async () => {
    const { markdown, next_actions } = await read('105DF0000000337', {});
    expect(markdown).toContain('今般改暦ノ儀');
    expect((await server.call('get_law_range', next_actions[0].example)).body.markdown).toContain('太陽暦');
  });

  test('the invoice transitional rule is found by its amending law', async () => {
    expect((await read('消費税法', { suppl: '平成28年法律第15号', article: 52 })).markdown).toMatch(
      /平成二八年三月三一日法律第一五号[\s\S]*百分の八十/,
    );
  });

  test('相続税法 12 item 6 イ offers paragraph 1, which gives the sub-item with its lead-ins', async () => {
    const { code, next_actions } = await read('相続税法', { article: '12', item: 6, subitem: 'イ' });
    expect(code).toBe('INVALID_ARGUMENT');
    expect(next_actions).toMatchObject([{ example: { paragraph: 1 } }]);
    const { markdown, lead_in } = await read('相続税法', next_actions[0].example);
    expect(markdown).toContain('\n\n- イ ');
    expect(lead_in).toEqual([expect.stringContaining('課税価格に算入しない'), expect.stringMatching(/^六 /)]);
  });

  test('公証人法 第七条ノ二', async () => {
    expect((await read('公証人法', { article: '第七条ノ二', format: 'json' })).data.article_num).toBe('7_2');
  });

  test('appendices go by printed name', async () => {
    expect((await read('労働基準法', { appendix: '別表第一' })).markdown).toContain('一 物の製造');
    expect((await read('消費税法', { appendix: '#2' })).markdown).toMatch(/^# 消費税法 別表第一の二/);
    expect((await read('消費税法', { appendix: '別表第二' })).markdown).toContain('土地');
  });

  test('an item of 消費税法 別表第二, down to its sub-item', async () => {
    const { markdown, lead_in } = await read('消費税法', { article: '別表第二第七号ロ' });
    expect(markdown).toMatch(/^# 消費税法 別表第二第7号ロ\n.*\n\n- ロ 社会福祉法/);
    expect(lead_in).toEqual([expect.stringMatching(/^七 次に掲げる資産の譲渡等/)]);
  });

  test('労働基準法 143③ is in the 附則 that is numbered on', async () => {
    const { code, next_actions } = await read('労働基準法', { article: '143③' });
    expect(code).toBe('ARTICLE_NOT_FOUND');
    expect(next_actions).toHaveLength(1);
    expect((await read('労働基準法', next_actions[0].example)).markdown).toContain('第百十五条の規定の適用については');
  });

  test('sentences and shorthand', async () => {
    expect((await read('民法', { article: '715条1項ただし書' })).markdown).toMatch(
      /）\n\nただし、使用者が.*\n\n\*\*第715条第1項の全文\*\*\n\nある事業のために/,
    );
    expect((await read('民法', { article: '415条1項本文', format: 'json' })).data.sentence).toMatch(
      /^債務者が[^。]*。$/,
    );
    expect((await read('法人税法', { article: '22③一' })).markdown).toContain('\n一 当該事業年度の収益に係る売上原価');
  });

  test('消費税法 附則52条 offers the invoice rule by its caption', async () => {
    const { next_actions } = await read('消費税法', { article: '附則52条' });
    const { example } = next_actions.find(({ reason }) => reason.includes('適格請求書発行事業者以外の者'));
    expect((await read('消費税法', example)).markdown).toContain('百分の八十');
  });

  test('法人税法 2 comes in pages that fit, and its JSON loses no word', async () => {
    async function pages(format) {
      const found = [await read('法人税法', { article: 2, format })];
      while (found.at(-1).truncated_by) found.push(await read('法人税法', found.at(-1).next_actions[0].example));
      expect(found.length).toBeGreaterThan(1);
      for (const page of found) expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(REPLY_BYTES);
      return found;
    }
    const words = (text) => text.replace(/[^ぁ-ゖ]/g, '');
    const markdown = (await pages('markdown')).map((page) => page.markdown.split('\n\n---\n')[0]).join('');
    const json = (await pages('json')).map(({ data }) => textOf(data.node)).join('');
    expect(words(json)).toBe(words(markdown));
  });

  test('ruby, columns and unprinted paragraph numbers', async () => {
    expect((await read('刑法', { article: 185 })).markdown).toContain('\n賭博をした者');
    expect((await read('消費税法', { article: '2条1項8号' })).markdown).toContain('\n八 資産の譲渡等　事業として');
    expect((await read('労働基準法', { article: 32, paragraph: 2 })).markdown).toContain('**第2項**\n使用者は');
  });

  test('2000-01-01 is before the history, and no missing law', async () => {
    expect(await read('民法', { article: 1, at: '2000-01-01' })).toMatchObject({
      code: 'INVALID_ARGUMENT',
      error: expect.stringContaining('2017-04-01'),
    });
  });

  test('民法 and 消費税法 can be read whole, in replies that fit', async () => {
    const call = async (name, args) => (await server.call(name, args)).result.content[0].text;
    const tally = await reachCorpus('small', call, (id) => /^(129AC0000000089|363AC0000000108)_20251001/.test(id));
    expect(tally).toMatchObject({ revisions: 2, faults: [] });
    expect(tally.longest).toBeLessThanOrEqual(REPLY_CHARS);
  });
});

describe.skipIf(!hasShared)('rows of real appendices', () => {
  const ids = { 印紙税法: '342AC0000000023', 登録免許税法: '342AC0000000035', 番号法施行令: '426CO0000000155' };
  const statutes = new Map();
  beforeAll(async () => {
    for await (const { revisionId, xml } of corpusRevisions('all_xml', (id) =>
      Object.values(ids).includes(id.slice(0, 15)),
    ))
      statutes.set(revisionId.slice(0, 15), statuteOf(parseXml(xml)));
  });
  const resolve = (law, text) => resolveAddress(statutes.get(ids[law]), parseAddress(text));

  test.each([
    ['印紙税法', '別表第一第2号', /^\|.*\n.*\n.*課税物件.*\n.*物件名.*\n\| 二 \| 請負に関する契約書[^\n]*$/],
    ['印紙税法', '別表第一第17号の1', /\n\| 十七 \| １　売上代金/],
    [
      '登録免許税法',
      '別表第一第一号（二）ハ',
      /一　不動産の登記.*\n\| （二）　所有権の移転.*\n\| ハ　その他の原因.*千分の二十 \|$/,
    ],
    ['番号法施行令', '別表第4号', /^四\s[^\n]*$/],
  ])('%s %s', (law, text, expected) => {
    expect(renderBody(resolve(law, text).node)).toMatch(expected);
  });

  test('a number past the last row is missing, and one in a deleted span is deleted', () => {
    expect(resolve('印紙税法', '別表第一第25号')).toMatchObject({ status: 'missing', level: 'item', mayExist: false });
    expect(resolve('登録免許税法', '別表第一第43号').status).toBe('deleted');
  });
});
