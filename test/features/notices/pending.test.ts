import { afterAll, beforeAll, expect, test } from 'vitest';
import { pendingChangeNotices } from '../../../src/features/notices/pending.ts';
import { futureTexts } from '../../../src/source/future.ts';
import { openLaw } from '../../../src/source/read.ts';
import { connect } from '../../support/connect.ts';

let server: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  server = await connect({ fixtures: ['time'], store: true });
}, 60_000);
afterAll(() => server.close());

async function noticesOf(name, nums, at) {
  const call = { lawSource: server.lawSource, tool: 'get_law', args: {}, signal: new AbortController().signal };
  const reading = await openLaw(call, name, at);
  const units = nums.map((num) => reading.statute.article(0, num));
  return pendingChangeNotices(call, reading, await futureTexts(call, reading), units);
}
const messagesOf = async (...args) => (await noticesOf(...args)).map(({ message }) => message);

test('an article that stays as it is has no notice, although its law changes', async () => {
  expect(await noticesOf('架空灯台法', ['2', '3', '6'])).toEqual([]);
});

test('several articles are told of soonest first, and each call shows a change', async () => {
  const notices = await noticesOf('架空灯台法', ['1', '4', '5']);
  expect(notices.map(({ message }) => message.slice(0, 15))).toEqual([
    '第5条は 2026-10-01',
    '第1条は 2027-04-01',
    '第4条は 2027-04-01',
  ]);
  for (const { call } of notices)
    expect((await server.call(call.action, call.example)).body.markdown).toContain('<ins>');
});

test('a change that the reader’s date has passed is not pending', async () => {
  expect(await messagesOf('架空灯台法', ['7', '1'], '2026-12-01')).toEqual(['第1条は 2027-04-01 に改正されます。']);
});

test('a superseded article is not blamed for what will happen to its number', async () => {
  expect(await messagesOf('架空灯台法', ['5', '1'], '2021-01-01')).toEqual(['第1条は 2027-04-01 に改正されます。']);
});

test('a difference in a text that lags says so', async () => {
  expect(await messagesOf('架空霧笛法', ['1'], '2026-05-01')).toEqual([expect.stringContaining('反映漏れ')]);
});
