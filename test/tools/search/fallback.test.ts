import { expect, test } from 'vitest';
import { connect } from '../../support/connect.ts';

test("SPEC-EGOV-SEARCH-FULLTEXT-110 e-Gov's sentences are cut to fit, and continue at next_offset", async () => {
  const items = Array.from({ length: 30 }, (_, at) => ({
    law_info: { law_id: `420AC00000009${10 + at}`, law_num: '平成二十年法律第九百号', law_type: 'Act' },
    revision_info: {
      law_revision_id: `420AC00000009${10 + at}_20080606_000000000000000`,
      law_title: '架空'.repeat(100),
    },
    sentences: [{ position: 'mainprovision', text: `<span>模型</span>${'の見本'.repeat(60)}` }],
  }));
  const body = { total_count: 50, sentence_count: 30, next_offset: 35, items };
  const server = await connect({ faults: [{ path: '/keyword', status: 200, body }] });
  const reply = (await server.call('search_fulltext', { keyword: '模型', limit: 30, offset: 5 })).body;
  await server.close();

  const { laws, next_offset } = reply.body_search;
  expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThanOrEqual(36_000);
  expect(laws.length).toBeGreaterThan(20);
  expect(laws.length).toBeLessThan(30);
  expect(next_offset).toBe(5 + laws.length);
});
