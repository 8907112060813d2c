import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bulkZip, loadFixtures } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { buildStore } from '../../support/store.ts';

// Two downloads, so the store has the texts of 2019 and 2025 and lacks that of 2022.
let session;
beforeAll(async () => {
  session = await connect({ fixtures: ['history'], store: '2019-06-01', env: { HOUKI_EGOV_OFFLINE: '1' } });
  const zip = join(session.world.dir, 'later.zip');
  writeFileSync(zip, await bulkZip(await loadFixtures(['history']), '2026-03-01'));
  await buildStore(session.lawSource.config.storePath, zip, '2026-03-01');
});
afterAll(() => session.close());

const read = async (args) =>
  (await session.call('get_law', { law_name: '架空係留法', at: '2023-04-01', ...args })).body;
const notice = async (kind, args) => (await read(args)).notices.find((one) => one.kind === kind);

test('SPEC-EGOV-HISTORY-104 names the new number and the laws promulgated by the day', async () => {
  const { message, call } = await notice('history_gap', { article: '3' });
  expect(message).toMatch(/2025-04-01.*第3条は第4条になっています.*令和三年法律第九百八十一号の附則/);
  expect(message).not.toContain('令和六年');
  expect(call.example.to).toBe('430AC0000000980_20250401_506AC0000000982');
  expect((await notice('history_gap', { article: '4' })).message).toContain('第4条は削られています');
  expect((await notice('history_gap', { article: '3', at: '2021-04-30' })).message).not.toContain('附則');
});

test('SPEC-EGOV-HISTORY-105 is silent on an article or paragraph that did not change', async () => {
  expect(await notice('history_gap', { article: '1' })).toBeUndefined();
  expect(await notice('history_gap', { article: '2', paragraph: 1 })).toBeUndefined();
  expect((await notice('history_gap', { article: '2', paragraph: 2 })).message).toContain('文言が異なります');
});

test('SPEC-EGOV-HISTORY-106 offers the article from the next stored text', async () => {
  expect(await read({ article: '6' })).toMatchObject({
    code: 'ARTICLE_NOT_FOUND',
    hint: expect.stringMatching(/言い切れません.*第6条（過料）/),
    next_actions: [{ example: { at: '2025-04-01' } }, { action: 'get_toc' }],
  });
});

test('SPEC-EGOV-HISTORY-107 gives the span in which the number changed', async () => {
  const { message } = await notice('renumbered', { article: '3', at: '2026-01-01' });
  expect(message).toContain('2019-04-01 より後、2025-04-01 まで');
});

test('SPEC-EGOV-RESEARCH-QUESTION-117 tells of a gap as get_law does, and dates nothing across it', async () => {
  const ask = async (question) =>
    (await session.call('research_question', { question, laws: ['架空係留法'], at: '2024-06-01' })).body;
  const { notices } = await ask('係留場の使用料はいくらですか');
  expect(notices.find(({ kind }) => kind === 'history_gap').message).toMatch(/架空係留法.*第2条の文言が異なります/);
  // In force since 2022, and first seen by this store in the text of 2025.
  const { passages } = await ask('代金の支払期日はいつですか');
  expect(passages.filter(({ role }) => role === 'upcoming')).toEqual([]);
});
