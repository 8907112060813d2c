import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Result } from '../../../generated/specs/search_fulltext.ts';
import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';
import { hasShared } from '../../shared.ts';
import { connect } from '../../support/connect.ts';
import { corpusStore } from '../../support/corpus-store.ts';
import { holds, SEARCH_CASES } from './cases.ts';

describe.skipIf(!hasShared)('search_fulltext on real laws', () => {
  let server: Awaited<ReturnType<typeof connect>>;
  async function search(args: Record<string, unknown>) {
    const { isError, body } = await server.call('search_fulltext', args);
    expect(isError).toBe(false);
    expect(JSON.stringify(body).length).toBeLessThanOrEqual(REPLY_CHARS);
    return body as unknown as Required<Result>;
  }

  beforeAll(async () => {
    server = await connect({
      env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: await corpusStore(['small', 'history']) },
    });
  }, 600_000);
  afterAll(() => server.close());

  test.each(SEARCH_CASES)('$keyword finds $law $articles among the first $within', async (wanted) => {
    expect(holds(wanted, (await search({ keyword: wanted.keyword })).hits)).toBe(true);
  });

  test('インボイス does not bring up 附則 first', async () => {
    const { hits } = await search({ keyword: 'インボイス', limit: 5 });
    expect(hits.filter(({ article_num }) => article_num?.startsWith('附則'))).toEqual([]);
  });

  test('pages hold every hit once, by falling score', async () => {
    const hits = [];
    let page = await search({ keyword: '時効', limit: 30 });
    hits.push(...page.hits);
    while (page.next_offset !== null) {
      page = await search({ keyword: '時効', limit: 30, offset: page.next_offset });
      hits.push(...page.hits);
    }
    expect(page.total).toBeGreaterThan(90);
    expect(new Set(hits.map(({ law_id, article_num }) => law_id + article_num)).size).toBe(page.total);
    expect(hits).toEqual(hits.toSorted((a, b) => b.score - a.score));
  });

  test('an article that has moved is found where it stood on the day', async () => {
    const at = async (day: string) =>
      (await search({ keyword: '個人情報保護法 第三者提供の制限', at: day })).hits[0]?.article_num;
    expect([await at('2021-01-01'), await at('2026-03-01')]).toEqual(['23', '27']);
  });

  test('the call that reads the first hit works, wherever the hit is', async () => {
    for (const keyword of ['相殺', '太陰暦', '恒久の平和', '労働基準法 鉱業、石切り業', '消費税法 元年旧消費税法']) {
      const { hits, next_actions } = await search({ keyword });
      const { body } = await server.call('get_law', next_actions[0]?.example ?? {});
      expect(JSON.stringify(body)).toContain(/<b>(.+?)<\/b>/.exec(hits[0]?.snippet ?? '')?.[1]);
    }
  });

  test('a question in everyday words reaches its article', async () => {
    const { hits } = await search({ mode: 'question', keyword: '残業代はどのように計算しますか？' });
    expect(hits.slice(0, 3)).toContainEqual(expect.objectContaining({ law_title: '労働基準法', article_num: '37' }));
  });

  test('the longest question still gives a reply that fits', async () => {
    const keyword = '取締役が会社に損害を与えた場合、株主は責任を追及できますか。'.repeat(260);
    expect((await search({ mode: 'question', keyword, limit: 30 })).hits[0]?.law_title).toBe('会社法');
  });
});
