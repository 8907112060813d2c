import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';
import { allPages } from './all-pages.ts';

describe.skipIf(!hasShared)('real laws through time', { timeout: 60_000 }, () => {
  let server: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    server = await connect();
    for (const law of await lawsInZips([corpusPath('small'), corpusPath('history')])) server.world.standIn.put(law);
  }, 60_000);
  afterAll(() => server.close());
  const compare = async (args) => (await server.call('compare_law', { format: 'json', ...args })).body;

  test('個人情報保護法 23 of 2021 is now 27, and today’s 23 is about something else', async () => {
    const { summary } = await compare({ law_name: '個人情報保護法', from: '2021-01-01', article: 23 });
    expect(summary).toMatchObject([
      { from: '第23条', to: '第27条', caption: '（第三者提供の制限）', number_reused: true },
      { from: '第20条', to: '第23条', caption: '（安全管理措置）' },
    ]);
  });

  test('労働施策総合推進法 30の2 becomes 31 on 2026-10-01, with a new caption', async () => {
    const { summary } = await compare({
      law_name: '労働施策総合推進法',
      from: '2026-09-30',
      to: '2026-10-01',
      article: '30の2',
    });
    expect(summary).toMatchObject([
      { change: 'moved_reworded', to: '第31条', former_caption: '（雇用管理上の措置等）' },
    ]);
  });

  test('2000-01-01 is before e-Gov’s history, and not a missing law', async () => {
    expect(await compare({ law_name: '民法', from: '2000-01-01' })).toMatchObject({
      code: 'INVALID_ARGUMENT',
      error: expect.stringContaining('2017-04-01'),
    });
  });

  test('消費税法’s amendments come soonest first, and a cut list says so', async () => {
    const pages = await allPages(server, 'get_upcoming_changes', { laws: ['消費税法'], limit: 3 });
    expect(pages[0]).toMatchObject({ total: 7, truncated: true, note: expect.stringContaining('続き') });
    const days = pages.flatMap(({ amendments }) => amendments.map((amendment) => amendment.enforcement_date));
    expect(days).toEqual([
      '2026-04-01',
      '2026-10-01',
      '2026-10-01',
      '2026-11-01',
      '2027-01-01',
      '2027-04-01',
      '2030-06-19',
    ]);
  });

  test('a reorganised law is paged with its whole summary before any detail', async () => {
    const pages = await allPages(server, 'compare_law', {
      law_name: '個人情報保護法',
      from: '2021-01-01',
      format: 'json',
    });
    const total = Object.values(pages[0].counts).reduce((sum, count) => sum + count);
    const upToDetails = pages.slice(0, pages.findIndex(({ details }) => details.length > 0) + 1);
    expect(upToDetails.flatMap(({ summary }) => summary)).toHaveLength(total);
    expect(pages).toHaveLength(pages[0].pages);
  });
});
