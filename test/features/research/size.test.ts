import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { connect } from '../../support/connect.ts';

const laws = ['架空倉庫管理法'];

describe('SPEC-EGOV-RESEARCH-QUESTION-110 the size of a reply', () => {
  let server;
  beforeAll(async () => {
    server = await connect({ fixtures: ['research'] });
  });
  afterAll(() => server.close());

  const ask = async (args) => (await server.call('research_question', args)).body;

  it.each([
    [{ law_name: laws[0], article: 1 }, 24_000],
    [{ law_name: laws[0], article: 1, max_bytes: 9000 }, 9000],
    [{ law_name: laws[0], article: 2, max_bytes: 6000 }, 6000],
    [{ question: '倉庫の点検と荷札', laws }, 24_000],
    [{ question: '荷札は何枚ですか', laws }, 8000],
  ])('holds for %j', async (args, limit) => {
    const reply = await ask(args);
    const bytes = Buffer.byteLength(JSON.stringify(reply));
    const text = Buffer.byteLength(reply.passages.map((passage) => passage.text).join(''));
    expect(bytes).toBeLessThanOrEqual(limit);
    expect(text).toBeGreaterThanOrEqual(bytes > 8000 ? 0.7 * bytes : 1);
  });

  it('quotes the paragraph that is asked about, and lists the rest', async () => {
    const { passages, left_out } = await ask({ question: '冷蔵室の温度', laws });
    expect(passages[0].citation).toBe('架空倉庫管理法第1条第1項・第20項');
    expect(left_out).toEqual(['架空倉庫管理法第1条第2項から第19項まで・第21項から第30項まで']);
  });
});
