import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bulkZip, loadFixtures } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { buildStore } from '../../support/store.ts';

// The store has the texts of 2019 and 2025, and lacks the one of 2022-04-01.
let server: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  server = await connect({ fixtures: ['history'], store: '2019-06-01', env: { HOUKI_EGOV_OFFLINE: '1' } });
  const zip = join(server.world.dir, 'later.zip');
  writeFileSync(zip, await bulkZip(await loadFixtures(['history']), '2026-03-01'));
  await buildStore(server.lawSource.config.storePath, zip, '2026-03-01');
}, 60_000);
afterAll(() => server.close());

const compare = async (from, to, more = {}) =>
  (await server.call('compare_law', { law_name: '架空係留法', from, to, ...more })).body;

test.each(['markdown', 'json', 'html'])('SPEC-EGOV-COMPARE-LAW-112 inside a gap, %s cannot tell', async (format) => {
  const body = await compare('2022-03-31', '2022-04-01', { format });
  expect(body).toMatchObject({ incomplete: true, note: expect.stringContaining('確定できません') });
  expect(JSON.stringify(body.notices)).toContain('第九百八十一号');
  expect(JSON.stringify(body)).not.toMatch(/改正はありません|違いはありません/);
});

test('SPEC-EGOV-COMPARE-LAW-112 differences from a day in a gap are given, and marked', async () => {
  expect(await compare('2023-01-01', '2026-01-01')).toMatchObject({ incomplete: true, counts: { moved: 1 } });
});

test('SPEC-EGOV-COMPARE-LAW-112 outside a gap, no amendment is no amendment', async () => {
  const body = await compare('2025-05-01', '2026-01-01');
  expect(body.incomplete).toBeUndefined();
  expect(body.note).toContain('改正はありません');
});
