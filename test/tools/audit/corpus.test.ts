import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { law } from '../../fixtures/builder.ts';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath, corpusRevisions } from '../../support/corpus.ts';

const STAMP_TAX = '342AC0000000023';

describe.skipIf(!hasShared)('citations of real laws, with no store', { timeout: 60_000 }, () => {
  let server: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    server = await connect();
    for (const real of await lawsInZips([corpusPath('small'), corpusPath('history')])) server.world.standIn.put(real);
    // Only its text is wanted, and listing all of all_xml.zip takes long.
    for await (const { xml } of corpusRevisions('all_xml', (id) => id.startsWith(STAMP_TAX))) {
      const stampTax = law({ id: STAMP_TAX, title: '印紙税法', body: ['差し替える。'] });
      server.world.standIn.put({ ...stampTax, revisions: [{ ...stampTax.revisions[0], xml: async () => xml }] });
    }
  }, 60_000);
  afterAll(() => server.close());
  const check = async (text, days = {}) => (await server.call('check_document', { text, ...days })).body.citations;

  test('個人情報保護法第23条, written in 2021, is now 27', async () => {
    const text = '当社は、個人情報保護法第23条に従い、同意なく第三者に提供しません。';
    expect(await check(text, { written_at: '2021-01-01' })).toMatchObject([
      { status: 'moved', now: { article: '27' }, reason: expect.stringContaining('第23条（安全管理措置）は別の規定') },
    ]);
  });

  test('with no date, its caption gives the move away', async () => {
    expect(await check('個人情報保護法第23条（第三者提供の制限）')).toMatchObject([
      { status: 'mismatch', reason: expect.stringContaining('第27条のもの') },
    ]);
  });

  test('労働施策総合推進法 30の2 is about to become 31, and has by 2026-10-01', async () => {
    const text = '労働施策総合推進法30条の2';
    const [{ status, notices }] = await check(text);
    expect(status).toBe('ok');
    expect(notices[0].message).toMatch(/2026-10-01.*第31条になります/);
    expect(await check(text, { written_at: '2026-03-01', at: '2026-10-01' })).toMatchObject([
      { status: 'moved', now: { article: '31' } },
    ]);
  });

  test('民法709条（契約の解除） exists, and its caption is wrong', async () => {
    expect(await check('民法709条（契約の解除）')).toMatchObject([
      { status: 'mismatch', cause: 'caption', target: { caption: '（不法行為による損害賠償）' } },
    ]);
  });

  test('a lawyer’s glosses are no findings', async () => {
    const citations = await check(
      '民法709条（不法行為）、民法90条（公序良俗違反）、民法415条（債務不履行責任）、憲法25条（生存権）',
    );
    expect(citations).toHaveLength(4);
    for (const { status } of citations) expect(['ok', 'ambiguous']).toContain(status);
  });

  test('労働基準法 115 comes with the 附則 that makes it three years', async () => {
    const [{ notices }] = await check('労基法115条');
    expect(notices).toContainEqual(expect.objectContaining({ quote: expect.stringContaining('三年間') }));
  });

  test.each([
    ['印紙税法', '別表第一第17号', true],
    ['印紙税法', '別表第一第25号', false],
    ['消費税法', '別表第二第一号', true],
    ['労働基準法', '第143条第3項', true],
    ['民法', '715条1項ただし書', true],
    ['民法', '415条1項本文', true],
    ['民法', '709条ただし書', false],
    ['法人税法', '22③一', true],
  ])('%s %s: both tools say %s', async (law_name, article, exists) => {
    const { body } = await server.call('verify_citations', { citations: [{ law_name, article }] });
    expect(body.results[0]).toMatchObject(exists ? { status: 'found' } : { code: 'ARTICLE_NOT_FOUND' });
    expect(await check(law_name + article)).toMatchObject([{ status: exists ? 'ok' : 'not_found' }]);
  });

  test('a row may be given as item, and a numbered-on article says where it is', async () => {
    const citations = [
      { law_name: '印紙税法', article: '別表第一', item: 17 },
      { law_name: '労働基準法', article: '143', paragraph: 3 },
    ];
    expect((await server.call('verify_citations', { citations })).body.results).toMatchObject([
      { status: 'found', item: '17' },
      { status: 'found', article: { suppl_index: 1 }, reason: expect.stringContaining('附則(1) 第143条') },
    ]);
  });

  test('民法 534 is deleted, and 消費税法 100 is only in a 附則', async () => {
    const citations = [
      { law_name: '民法', article: '534' },
      { law_name: '消費税法', article: '100' },
    ];
    expect((await server.call('verify_citations', { citations })).body.results).toMatchObject([
      { status: 'not_found', problem: 'deleted' },
      { status: 'not_found', reason: expect.stringContaining('平成八年六月一四日法律第八二号') },
    ]);
  });
});
