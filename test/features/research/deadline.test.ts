import { expect, onTestFinished, test, vi } from 'vitest';
import { connectTo } from '../../support/connect.ts';
import { createWorld } from '../../support/world.ts';

const DEADLINE_MS = 3_600_000;
const ACT = '/law_data/412AC0000000971';

test('SPEC-EGOV-RESEARCH-QUESTION-115 the deadline costs the orders, and the continuation adds them', async () => {
  const world = await createWorld({ fixtures: ['penalties'], store: false });
  const options = () => ({ ...world.options(), timing: { ...world.options().timing, deadlineMs: DEADLINE_MS } });
  const server = await connectTo({ ...world, options });
  onTestFinished(() => server.close().then(world.close));
  // No real time has to pass: asking for the Act puts the clock past the last moment at which a request may start.
  const actRequests = () => world.standIn.requests.filter((request) => request.includes(ACT));
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now');
  clock.mockImplementation(() => now() + (actRequests().length > 0 ? 0.87 * DEADLINE_MS : 0));
  onTestFinished(() => clock.mockRestore());

  const { body } = await server.call('research_question', {
    question: '検査の手数料はいくらですか',
    laws: ['架空作業場法'],
  });
  expect(body.passages[0].citation).toContain('架空作業場法第11条');
  expect(JSON.stringify(body.passages)).not.toContain('八千円');
  expect(body.note).toContain('下位法令の一部は未調査です');
  expect(body.notices).toContainEqual(expect.objectContaining({ kind: 'unfinished' }));

  const rest = await server.call('research_question', body.next_actions[0].example);
  expect(JSON.stringify(rest.body.passages)).toContain('八千円');
  expect(rest.body.notices).not.toContainEqual(expect.objectContaining({ kind: 'unfinished' }));
  expect(actRequests()).toHaveLength(1);
}, 60_000);
