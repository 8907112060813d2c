import { afterAll, beforeAll, expect, test } from 'vitest';
import { article, law } from '../../fixtures/builder.ts';
import { connect } from '../../support/connect.ts';
import { allPages } from './all-pages.ts';

let server: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  server = await connect({ fixtures: ['time'] });
});
afterAll(() => server.close());

async function progressOf(name, args) {
  const seen = [];
  await server.client.callTool({ name, arguments: args }, undefined, { onprogress: (step) => seen.push(step) });
  return seen;
}

test('SPEC-EGOV-COMPARE-LAW-110 a comparison reports progress', async () => {
  expect(await progressOf('compare_law', { law_name: '架空灯台法', from: '2021-01-01' })).toContainEqual({
    progress: 2,
    total: 3,
  });
});

test('SPEC-EGOV-COMPARE-LAW-108 the pages of one huge sentence lose none of it', async () => {
  const args = { law_name: '架空長文法', from: '2021-01-01' };
  const words = (await allPages(server, 'compare_law', { ...args, format: 'json' })).flatMap(({ details }) =>
    details.flatMap((line) => line.words),
  );
  const sentence = `${'北の岬から東の島までの海域、'.repeat(4000)}その他の水域を指定する。`;
  expect(words.map(({ kept, added }) => kept ?? added).join('')).toBe(sentence);

  const markdown = (await allPages(server, 'compare_law', args)).map((page) => page.markdown).join('');
  expect(markdown.match(/岬/g)).toHaveLength(4000);
});

test('SPEC-EGOV-GET-UPCOMING-CHANGES-107 the list reports progress', async () => {
  const steps = await progressOf('get_upcoming_changes', { laws: ['架空灯台法', '架空浮標法'] });
  expect(steps.length).toBeGreaterThan(4);
});

test('SPEC-EGOV-GET-UPCOMING-CHANGES-107 200 laws, most of them failing, are paged within the bound', {
  timeout: 60_000,
}, async () => {
  const ids = Array.from({ length: 200 }, (_, index) => `502AC0000000${700 + index}`);
  const body = Array.from({ length: 60 }, (_, index) =>
    article(index + 1, `第${index}の届出`, `区分${index}の届出は、知事にする。`),
  );
  for (const id of ids.slice(0, 30)) {
    const amendments = [{ date: '2026-10-01', by: '507AC0000000971', replace: { 知事: '市長' } }];
    server.world.standIn.put(law({ id, title: `架空の${'長い'.repeat(40)}題名の法律${id}`, body, amendments }));
  }

  const pages = await allPages(server, 'get_upcoming_changes', { laws: ids });
  expect(pages[0].failures.map(({ index }) => index)).toEqual([...ids.keys()].slice(30));
  const amendments = pages.flatMap((page) => page.amendments);
  expect(amendments.map(({ law_id }) => law_id)).toEqual(ids.slice(0, 30));
  expect(amendments[0].changes_total).toBe(60);
  expect(amendments[0].changes.length).toBeLessThan(60);
});

test('SPEC-EGOV-GET-UPCOMING-CHANGES-111 articles too long to echo still leave a way to the next page', async () => {
  const args = { laws: ['架空灯台法'], articles: Array(20).fill('第99条、'.repeat(800)), limit: 1 };
  const { body } = await server.call('get_upcoming_changes', args);
  expect(JSON.stringify(body).length).toBeLessThan(20_000);
  expect(body.next_actions[0]).toEqual({
    action: 'get_upcoming_changes',
    reason: expect.stringContaining('"offset":1'),
  });
  const next = await server.call('get_upcoming_changes', { ...args, offset: 1 });
  expect(next.body.amendments[0].revision_id).not.toBe(body.amendments[0].revision_id);
});
