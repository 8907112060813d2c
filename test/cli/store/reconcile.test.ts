import { expect, test } from 'vitest';
import { connectTo } from '../../support/connect.ts';
import { madeUp, scene } from './scene.ts';

const stage = (date, by) => ({ date, by, promulgated: '2025-06-01' });

test('SPEC-EGOV-CLI-SYNC-106 a withdrawal is seen the next day among more laws than one day has turns for', async () => {
  const { world, run } = await scene();
  const stages = [stage('2026-10-01', '507AC0000000701'), stage('2027-04-01', '507AC0000000702')];
  for (let number = 600; number < 730; number++) world.standIn.put(madeUp(number, undefined, stages));
  await run('--bulk-download-everything');
  for (let number = 600; number < 730; number++)
    world.standIn.change({ law: `430AC0000000${number}`, withdraw: '2026-10-01' });
  await world.change({ clock: '2026-03-02' });
  await run('--sync');

  const lists = () => world.standIn.requests.filter((line) => line.includes('/law_revisions/430AC0000000')).length;
  const asked = lists();
  await run('--sync');
  expect(lists()).toBe(asked);

  await world.change({ env: { HOUKI_EGOV_OFFLINE: '1' } });
  const server = await connectTo(world);
  const days = new Set();
  for (let number = 600; number < 730; number++) {
    const { body } = await server.call('get_law_revisions', { law_name: `430AC0000000${number}` });
    for (const revision of body.revisions) days.add(revision.amendment_enforcement_date);
  }
  await server.close();
  expect(days).toContain('2027-04-01');
  expect(days).not.toContain('2026-10-01');
}, 120_000);
