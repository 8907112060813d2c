import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';
import { corpusStore } from '../../support/corpus-store.ts';

describe.skipIf(!hasShared)('real amending Acts', { timeout: 300_000 }, () => {
  let server;
  beforeAll(async () => {
    const store = await corpusStore(['small', 'history']);
    server = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store } });
  }, 300_000);
  afterAll(() => server.close());

  test('SPEC-EGOV-GET-AMENDMENT-107 each revision in small.zip is listed under its Act', async () => {
    const wanted = (await lawsInZips([corpusPath('small')])).flatMap(({ id, revisions }) =>
      revisions
        .filter((one) => !/_0+$/.test(one.id))
        .map(({ by, date }) => ({ act: by.num || by.id, stage: `${id} ${date}` })),
    );
    const listed = new Set();
    for (const act of new Set(wanted.map(({ act }) => act))) {
      for (let args = { name: act }; args; ) {
        const { body } = await server.call('get_amendment', args);
        for (const { law_id, stages } of body.laws ?? [])
          for (const { date } of stages) listed.add(`${act} ${law_id} ${date}`);
        args = body.later_laws && body.next_actions[0].example;
      }
    }
    expect(wanted.length).toBeGreaterThan(100);
    expect(wanted.filter(({ act, stage }) => !listed.has(`${act} ${stage}`))).toEqual([]);
  });

  test('a change in a 附則 is named by its amending law', async () => {
    const { body } = await server.call('get_amendment', { name: '令和7年法律第13号', law_name: '消費税法' });
    const places = body.laws[0].stages.flatMap(({ changes }) => changes.map(({ to }) => to));
    expect(places).toContain('附則（令和七年三月三一日法律第一三号）第21条');
  });

  test('a revision that e-Gov lists with no number is found by the number in its 附則', async () => {
    const { body } = await server.call('get_amendment', { name: '令和1年政令第181号', law_name: '325CO0000000338' });
    expect(body.laws[0].stages).toMatchObject([{ date: '2020-04-01' }]);
  });

  test('消費税法’s 28年改正法 is among the candidates, and its rule on purchases without an invoice can be read', async () => {
    const short = (await server.call('get_amendment', { name: '28年改正法', law_name: '消費税法' })).body;
    const chosen = short.next_actions.find(({ example }) => example.name === '平成二十八年法律第十五号');
    const { laws } = (await server.call('get_amendment', chosen.example)).body;
    const { call } = laws[0].transitional.find(({ place }) => place === '第52条');
    expect((await server.call(call.action, call.example)).body.markdown).toContain('百分の八十');
  });

  test('刑法 12 is reworded and 13 deleted, 74–76 have not changed, and 懲役 → 拘禁刑 is told once', async () => {
    const args = { law_name: '刑法', from: '2020-04-01', format: 'json', view: 'folded' };
    const { summary, substitutions } = (await server.call('compare_law', args)).body;
    expect(summary.filter(({ from, to }) => /^第(?:1[23]|7[3-6])条/.test(from ?? to))).toMatchObject([
      { change: 'reworded', from: '第12条', to: '第12条' },
      { change: 'deleted', from: '第13条', to: '第13条' },
    ]);
    expect(substitutions[0]).toMatchObject({ deleted: '懲役', added: '拘禁刑' });
    expect(substitutions[0].lines).toBeGreaterThan(100);
  });
});
