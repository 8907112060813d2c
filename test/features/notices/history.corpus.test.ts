import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasShared } from '../../shared.ts';
import { connect } from '../../support/connect.ts';
import { corpusStore } from '../../support/corpus-store.ts';

describe.skipIf(!hasShared)('a store with gaps in its history', () => {
  let server: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    const store = await corpusStore(['small', 'history']);
    server = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store } });
  }, 600_000);
  afterAll(() => server?.close());

  it('cannot tell what happened to 刑法 on 2025-06-01, and names the Act that did it', async () => {
    const { body } = await server.call('compare_law', { law_name: '刑法', from: '2025-05-31', to: '2025-06-01' });
    expect(body).toMatchObject({ incomplete: true, markdown: expect.stringContaining('判断できません') });
    expect(JSON.stringify(body.notices)).toContain('令和四年法律第六十七号');
    expect(JSON.stringify(body)).not.toMatch(/改正はありません|違いはありません/);
  });

  it('does not list 附則 on the old 下請法 3 as citing the present one', async () => {
    const { body } = await server.call('get_citing_provisions', { law_name: '下請法', article: 3 });
    expect(body.provisions.filter(({ amend_law_num }) => amend_law_num?.startsWith('平成'))).toEqual([]);
    expect(body.note).toContain('附則の引用');
    expect(body.notices).toContainEqual(
      expect.objectContaining({ kind: 'renumbered', message: expect.stringContaining('書面') }),
    );
  });
});
