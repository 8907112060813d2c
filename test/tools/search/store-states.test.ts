import { afterEach, beforeEach, expect, test } from 'vitest';
import { settle } from '../../../src/store/import/updates.ts';
import { writeStore } from '../../../src/store/import/writer.ts';
import { openDatabase } from '../../../src/store/sqlite.ts';
import { connect } from '../../support/connect.ts';

let server: Awaited<ReturnType<typeof connect>>;
const search = async (args: Record<string, unknown>) => (await server.call('search_fulltext', args)).body;

beforeEach(async () => {
  server = await connect({ store: true, env: { HOUKI_EGOV_OFFLINE: '1' } });
});
afterEach(() => server.close());

test('SPEC-EGOV-SEARCH-FULLTEXT-106 a repeal takes a law out of the search, without a restart', async () => {
  expect(await search({ keyword: '模型' })).toMatchObject({ total: 3 });
  const repeals = new Map([['406AC0000000085', { date: '2026-02-01' }]]);
  await settle(server.lawSource.config.storePath, { repeals, forgetBefore: '' });

  expect(await search({ keyword: '模型' })).toMatchObject({ total: 0 });
  expect(await search({ keyword: '模型の欠陥は誰の責任ですか', mode: 'question' })).toMatchObject({ total: 0 });
  expect(await search({ keyword: '製造物責任法 模型', limit: 1 })).toMatchObject({
    total: 3,
    hits: [{ repealed: true }],
  });
  const before = await search({ keyword: '模型', at: '2026-01-31' });
  expect(before.total).toBe(3);
  expect(JSON.stringify(before)).not.toContain('repealed');
});

test('SPEC-EGOV-SEARCH-FULLTEXT-035 a sync date that is no date is reported', async () => {
  await writeStore(server.lawSource.config.storePath, async ({ setSyncState }) =>
    setSyncState({ lastSyncDate: 'soon' }),
  );
  const body = await search({ keyword: '模型' });
  expect(body).toMatchObject({ code: 'INTERNAL_ERROR', retryable: false, detail: { cause: expect.any(String) } });
  expect(body.error).toContain('soon');
  expect(body.hint).toContain('--bulk-download-everything');
  expect(body).not.toHaveProperty('next_actions');
});

test.each(['search', 'links'])('SPEC-EGOV-SEARCH-FULLTEXT-109 an outdated %s index is not read', async (index) => {
  expect(await search({ keyword: '模型' })).toMatchObject({ source: 'bulk' });
  const db = openDatabase(server.lawSource.config.storePath);
  db.prepare('UPDATE meta SET value = 0 WHERE name = ?').run(`version ${index}`);
  db.close();
  const body = await search({ keyword: '模型' });
  expect(body).toMatchObject({ source: 'api-fallback', note: expect.stringContaining('--rebuild-indexes') });
  expect(body).not.toHaveProperty('total');
  expect(JSON.stringify(body)).not.toContain('--bulk-download-everything');
});
