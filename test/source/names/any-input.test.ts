import fc from 'fast-check';
import { expect, it } from 'vitest';
import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';
import { article, law } from '../../fixtures/builder.ts';
import { legalText } from '../../law/arbitraries.ts';
import { connect } from '../../support/connect.ts';

const ARGUMENT = {
  search_law: 'keyword',
  resolve_abbreviation: 'abbr',
  explain_law_type: 'name',
  get_related_laws: 'law_name',
};
const AWKWARD = [
  '\u200b',
  '「 」',
  '\ud800',
  '%_\'"&law_id=*',
  '法'.repeat(300),
  `民法${'（平20法1）'.repeat(35)}`,
  '1'.repeat(300),
  '施行令'.repeat(100),
  '法 '.repeat(150),
];

it.each([{}, { store: true, env: { HOUKI_EGOV_OFFLINE: '1' } }])(
  'answers any text in a few requests and a reply that fits, given %j',
  async (given) => {
    const server = await connect({ fixtures: ['names'], ...given });
    const texts = [
      ...AWKWARD,
      ...fc.sample(fc.oneof(legalText, fc.string({ unit: 'binary' })), { seed: 1, numRuns: 40 }),
    ];
    for (const text of texts) {
      for (const [tool, argument] of Object.entries(ARGUMENT)) {
        const before = server.world.standIn.requests.length;
        const { body } = await server.call(tool, { [argument]: text });
        const context = `${tool} ${JSON.stringify(text)}`;
        expect([undefined, 'LAW_NOT_FOUND', 'INVALID_ARGUMENT'], context).toContain(body.code);
        expect(JSON.stringify(body).length, context).toBeLessThanOrEqual(REPLY_CHARS);
        expect(server.world.standIn.requests.length - before, context).toBeLessThanOrEqual(4);
      }
    }
    await server.close();
  },
  60_000,
);

it('finds an exact title past the first page of e-Gov, and pages a large family without losing an order', async () => {
  const server = await connect();
  const body = [article(1, '趣旨', 'これは架空の規定である。')];
  for (let number = 0; number < 1100; number++) {
    const id = `4${10 + Math.floor(number / 100)}CO0000000${900 + (number % 100)}`;
    server.world.standIn.put(law({ id, title: `大家族法第${number + 1}条の額を定める政令`, body }));
  }
  server.world.standIn.put(law({ id: '430AC0000000999', title: '大家族法', body }));
  expect((await server.call('search_law', { keyword: '大家族法' })).body).toMatchObject({
    total_count: 1101,
    results: { 0: { title: '大家族法' } },
  });

  const ids = new Set();
  for (let args = { law_name: '大家族法' }; args; ) {
    const { body: page } = await server.call('get_related_laws', args);
    expect(JSON.stringify(page).length).toBeLessThanOrEqual(REPLY_CHARS);
    for (const { law_id } of page.related) ids.add(law_id);
    args = page.next_offset ? page.next_actions.at(-1).example : undefined;
  }
  expect(ids.size).toBe(1100);
  await server.close();
}, 60_000);
