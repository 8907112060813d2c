import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';
import { corpusStore } from '../../support/corpus-store.ts';

const RENUMBERED = { law_name: '労働施策総合推進法', article: '30の2', at: '2026-12-31' };
const NOW_31 = { code: 'ARTICLE_NOT_FOUND', hint: expect.stringMatching(/2026-10-01 の改正.*第31条です/) };

describe.skipIf(!hasShared)('the history of real laws', () => {
  let server;
  beforeAll(async () => {
    const store = await corpusStore(['small', 'history']);
    server = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store } });
  }, 600_000);
  afterAll(() => server?.close());

  const read = async (args) => (await server.call('get_law', args)).body;
  const message = async (kind, args) => (await read(args)).notices.find((one) => one.kind === kind)?.message;

  it('says that 個人情報保護法 23 is 27 past the gap, and names the Acts in it', async () => {
    expect(await message('history_gap', { law_name: '個人情報保護法', article: '23', at: '2023-04-01' })).toMatch(
      /第23条は第27条.*令和二年法律第四十四号、令和三年法律第三十七号/,
    );
  });

  it('warns of a gap on 刑法 199, which changed across it, and not on 刑法 1', async () => {
    const on = { law_name: '刑法', at: '2025-06-01' };
    expect(await message('history_gap', { ...on, article: '199' })).toContain('令和四年法律第六十七号');
    expect(await message('history_gap', { ...on, article: '1' })).toBeUndefined();
  });

  it('says that 下請法 3 was the rule on 書面', async () => {
    expect(await message('renumbered', { law_name: '下請法', article: '3' })).toMatch(
      /第3条（書面の交付等）.*第4条です/,
    );
  });

  it('says where 労働施策総合推進法 30の2 went', async () => {
    expect(await read(RENUMBERED)).toMatchObject(NOW_31);
  });

  it('says so without a store too', async () => {
    const online = await connect();
    for (const law of await lawsInZips([corpusPath('small')])) online.world.standIn.put(law);
    expect((await online.call('get_law', RENUMBERED)).body).toMatchObject(NOW_31);
    await online.close();
  }, 60_000);
});
