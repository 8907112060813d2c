import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ruleTerm } from '../../../src/citations/commencement/term.ts';
import { statuteOf } from '../../../src/law/statute.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { CORPUS_DAY, hasShared } from '../../shared.ts';
import { connect } from '../../support/connect.ts';
import { corpusRevisions } from '../../support/corpus.ts';
import { corpusStore } from '../../support/corpus-store.ts';

describe.skipIf(!hasShared)('the terms of real rules', () => {
  const REVISIONS = [
    '323AC0000000131_20260521_504AC0000000048',
    '423AC0000000040_20281211_507AC0000000087',
    '211AC0000000070_20291001_507AC0000000074',
    '325AC0000000073_20270101_506AC0000000008',
  ];
  const statutes = new Map();
  beforeAll(async () => {
    for await (const { revisionId, xml } of corpusRevisions('all_xml', (id) => REVISIONS.includes(id)))
      statutes.set(revisionId.slice(0, 15), statuteOf(parseXml(xml)));
  }, 60_000);

  function termOf(lawId, amending, num, paragraph) {
    const statute = statutes.get(lawId);
    const provision = statute.provisions.findIndex(({ amendLawNum }) => amendLawNum === amending);
    return ruleTerm({ statute, unit: statute.article(provision, num), paragraph }, CORPUS_DAY);
  }

  it('does not end the rule of 2010 on the limitation of 刑事訴訟法 250', () => {
    const term = termOf('323AC0000000131', '平成二二年四月二七日法律第二六号', '3', 2);
    expect([term.state, term.until]).toEqual(['running', undefined]);
  });

  it('ends the earthquake relief on 健康保険法 110, whose period an earlier article names', () => {
    expect(termOf('423AC0000000040', undefined, '54', 1)).toMatchObject({ state: 'ended', from: '2011-03-11' });
  });

  it('dates the phase-ins of 健康保険法 3① and 相続税法 19', () => {
    expect(termOf('211AC0000000070', '平成二四年八月二二日法律第六二号', '46_2', 1)).toMatchObject({
      state: 'upcoming',
      from: '2027-10-01',
      until: '2035-09-30',
    });
    expect(termOf('325AC0000000073', '令和五年三月三一日法律第三号', '19', 3)).toMatchObject({
      state: 'upcoming',
      from: '2027-01-01',
      until: '2030-12-31',
    });
  });
});

describe.skipIf(!hasShared)('real articles as they apply', () => {
  let server;
  beforeAll(async () => {
    const store = await corpusStore(['small', 'history']);
    server = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store } });
  }, 600_000);
  afterAll(() => server?.close());

  const read = async (args) => (await server.call('get_law', { at: CORPUS_DAY, as_applied: true, ...args })).body;

  it('leaves 消費税法 30① alone, with 80% and then 50% for unregistered suppliers', async () => {
    const { processed, as_applied } = await read({
      law_name: '消費税法',
      article: '30',
      paragraph: 1,
      at: '2026-11-01',
    });
    expect(processed).toBeUndefined();
    expect(as_applied.variants[0]).toMatchObject({
      applies_to: '適格請求書発行事業者以外の者から行った課税仕入れ',
      rules: [
        {
          state: 'ended',
          from: '2023-10-01',
          until: '2026-09-30',
          event: '課税仕入れ',
          quote: expect.stringContaining('百分の八十'),
        },
        { state: 'running', from: '2026-10-01', until: '2029-09-30', quote: expect.stringContaining('百分の五十') },
      ],
      afterwards: expect.stringContaining('2029-09-30'),
    });
  });

  it('gives wages three years in 労働基準法 115, and keeps the rules for drivers out of 36', async () => {
    expect((await read({ law_name: '労働基準法', article: '115' })).markdown).toContain('から三年間】、この法律');
    expect((await read({ law_name: '労働基準法', article: '36' })).markdown).not.toContain('【');
  });
});
