import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { searchFulltext } from '../../../src/tools/search_fulltext.ts';
import { connect } from '../../support/connect.ts';

let server: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  server = await connect({ store: true });
}, 60_000);
afterAll(() => server.close());

test.each([
  { keyword: 'の OR に OR を', mode: 'keyword' },
  { keyword: '火事で帳簿をなくした事業者は、仕入れの税額を控除できますか', mode: 'question' },
])('SPEC-EGOV-SEARCH-FULLTEXT-117 a search by $mode pauses, and ends when it is cancelled', async (args) => {
  // Every step seems to take 5 ms.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
  const caller = new AbortController();
  const call = { lawSource: server.lawSource, tool: 'search_fulltext', args, signal: caller.signal };
  const search = searchFulltext({ ...args, limit: 10, offset: 0 }, call);
  for (let turn = 0; turn < 5; turn++) await setImmediate();
  caller.abort(new Error('gone'));
  await expect(search).rejects.toThrow('gone');
  clock.mockRestore();
});
