import { expect, onTestFinished, test } from 'vitest';
import { connectTo } from '../../support/connect.ts';
import { createWorld } from '../../support/world.ts';

test('SPEC-EGOV-GET-AMENDMENT-106 near the deadline every day is given, and the continuation adds the rest', async () => {
  const world = await createWorld({ fixtures: ['acts'], faults: [{ path: '_20220401_', delayMs: 4000, times: 1 }] });
  const options = () => ({
    ...world.options(),
    timing: { ...world.options().timing, deadlineMs: 3000, timeoutMs: 30_000 },
  });
  const server = await connectTo({ ...world, options });
  onTestFinished(() => server.close().then(world.close));

  const { body } = await server.call('get_amendment', { name: '3年改正法', law_name: '架空渡船法' });
  expect(body.notices).toContainEqual(expect.objectContaining({ kind: 'unfinished' }));
  expect(body.laws[0].stages).toMatchObject([
    { date: '2022-04-01', caution: expect.any(String) },
    { date: '2027-04-01' },
  ]);
  const rest = await server.call('get_amendment', body.next_actions[0].example);
  expect(rest.body.laws[0].stages).toMatchObject([{ changes_total: 7 }, { changes_total: 2 }]);
}, 60_000);
