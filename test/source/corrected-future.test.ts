import { expect, it, onTestFinished } from 'vitest';
import { article, law } from '../fixtures/builder.ts';
import { connectTo } from '../support/connect.ts';
import { createWorld } from '../support/world.ts';

// Made up.
const id = '425AC0000000975';
const amendments = [{ date: '2027-04-01', by: '507AC0000000976', replace: { 赤: '青' } }];
const body = [article(1, '色', '旗は、赤とする。'), article(2, '手数料', '手数料は、五千円とする。')];

it('sees a future text that e-Gov corrected within the hour, once its list says so', async () => {
  const world = await createWorld({ clock: '2026-03-01T12:00:00+09:00' });
  onTestFinished(world.close);
  world.standIn.put(law({ id, title: '架空旗法', body, amendments }));
  async function noticeKinds() {
    const server = await connectTo(world);
    const { body } = await server.call('get_law', { law_name: id, article: '2' });
    await server.close();
    return body.notices.map(({ kind }) => kind);
  }
  expect(await noticeKinds()).not.toContain('pending_change');
  await world.change({
    clock: '2026-03-01T12:10:00+09:00',
    change: [{ law: id, on: '2027-04-01', correct: { 五千円: '六千円' } }],
  });
  expect(await noticeKinds()).toContain('pending_change');
});
