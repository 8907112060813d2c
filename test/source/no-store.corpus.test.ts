import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasShared } from '../shared.ts';
import { lawsInZips } from '../stand-in/index.ts';
import { connect } from '../support/connect.ts';
import { corpusPath } from '../support/corpus.ts';
import { corpusStore } from '../support/corpus-store.ts';

describe.skipIf(!hasShared)('real laws without a store', { timeout: 240_000 }, () => {
  let online: Awaited<ReturnType<typeof connect>>;
  let stored: typeof online;
  beforeAll(async () => {
    const HOUKI_EGOV_DB_PATH = await corpusStore(['small', 'history']);
    stored = await connect({ clock: '2026-03-31', env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH } });
    online = await connect({ clock: '2026-03-31' });
    for (const law of await lawsInZips([corpusPath('small')])) online.world.standIn.put(law);
  }, 600_000);
  afterAll(() => Promise.all([online?.close(), stored?.close()]));

  it('tells that 民法 819 changes tomorrow', async () => {
    const { body } = await online.call('get_law', { law_name: '民法', article: '819' });
    expect(body.notices).toContainEqual(
      expect.objectContaining({ kind: 'pending_change', message: expect.stringContaining('2026-04-01') }),
    );
  });

  it.each([
    ['消費税法', 60],
    ['会社法', 330],
  ])('loses none of the notices that %s gives of itself, in articles 1 to %i', async (law_name, last) => {
    const lost = [];
    let own = 0;
    for (let article = 1; article <= last; article++) {
      const [{ body: expected }, { body: found }] = await Promise.all(
        [stored, online].map((server) => server.call('get_law', { law_name, article })),
      );
      for (const { message, call, kind } of expected.notices ?? []) {
        if (kind === 'renumbered' || call?.example.law_name !== expected.meta.law_id) continue;
        own++;
        if (!found.notices.some((notice) => notice.message === message)) lost.push([article, message]);
      }
    }
    expect(own).toBeGreaterThan(20);
    expect(lost).toEqual([]);
  });
});
