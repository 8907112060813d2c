import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { seeded } from '../../../test/support/random.ts';
import { startHouki, succeed } from '../../../test/support/servers.ts';
import { readQuestions } from '../../search/questions.ts';
import { taxStore } from '../reading.ts';
import { ms, race, timed } from '../statistics.ts';
import { type Figure, ratioFigure, type Suite, speedupFigure } from '../suite.ts';
import { builtRelease, RELEASE, releasedStore } from './pace/released.ts';

const MAX_WAIT_MS = 100;
/** Less than a person takes to type a question, or a model to write the call. */
const IDLE_MS = 1000;
const COMMONEST = [...'のにをはるすとしてでがいたなれ第条項定規法及又者号前一二三十当該'];

const search = (keyword: string, mode: string) => ({
  name: 'search_fulltext',
  arguments: { keyword, mode, at: CORPUS_DAY },
});
const ask = (client: Client, question: string) => timed(() => succeed(client, search(question, 'question')));

/** The longest that a ping waits while `work` runs. */
async function longestWait(name: string, client: Client, work: Promise<unknown>): Promise<Figure> {
  let isDone = false;
  const done = work.finally(() => {
    isDone = true;
  });
  let longest = 0;
  while (!isDone) {
    longest = Math.max(longest, await timed(() => client.ping()));
    await sleep(2);
  }
  await done;
  const target = { text: `at most ${MAX_WAIT_MS} ms`, met: longest <= MAX_WAIT_MS };
  return { name: `Longest wait of another call during ${name}`, measured: ms(longest), target };
}

export default {
  title: 'Speed of questions',
  method:
    `Over stdio, taking turns with the first release (${RELEASE}), each on its own store of all_xml.zip, big-tax.zip ` +
    'and history.zip. Medians, of questions that the process has not seen. A first question is timed after a call ' +
    `that loads the tools, at once and as of ${CORPUS_DAY}; or as of today, ${IDLE_MS} ms after the handshake.`,
  async run() {
    const bin = builtRelease();
    const stores = { ours: await taxStore(), theirs: releasedStore(bin) };
    const startOurs = (editorial: string) =>
      startHouki({ HOUKI_EGOV_DB_PATH: stores.ours, HOUKI_EGOV_EDITORIAL: editorial });
    const startTheirs = () => startHouki({ HOUKI_EGOV_DB_PATH: stores.theirs }, bin);
    const draw = (set: 'matters' | 'tax-questions', count: number): string[] =>
      seeded(set)
        .sample(readQuestions(set), count)
        .map(({ question }) => question);
    async function askFirst(started: Promise<Client>, question: string): Promise<number> {
      const client = await started;
      await succeed(client, { name: 'explain_law_type', arguments: { name: '政令' } });
      return ask(client, question).finally(() => client.close());
    }
    async function askAfterIdling(started: Promise<Client>, keyword: string): Promise<number> {
      const client = await started;
      await sleep(IDLE_MS);
      const call = { name: 'search_fulltext', arguments: { keyword, mode: 'question' } };
      return timed(() => succeed(client, call)).finally(() => client.close());
    }

    const idled = await race(
      draw('matters', 7),
      (question) => askAfterIdling(startOurs('1'), question),
      (question) => askAfterIdling(startTheirs(), question),
    );
    const figures: Figure[] = [speedupFigure(`A process's first question, after ${IDLE_MS} ms of idling`, idled, 4)];
    for (const editorial of ['1', '0']) {
      const suffix = `editorial data ${editorial === '1' ? 'on' : 'off'}`;
      const first = await race(
        draw('matters', 7),
        (question) => askFirst(startOurs(editorial), question),
        (question) => askFirst(startTheirs(), question),
      );
      figures.push(speedupFigure(`A process's first question, ${suffix}`, first, 4));
      const [ours, theirs] = [await startOurs(editorial), await startTheirs()];
      for (const set of ['matters', 'tax-questions'] as const) {
        const times = await race(
          draw(set, 60),
          (question) => ask(ours, question),
          (question) => ask(theirs, question),
        );
        figures.push(ratioFigure(`A question of ${set}, ${suffix}`, times, 1));
      }
      await Promise.all([ours.close(), theirs.close()]);
    }

    const client = await startOurs('1');
    const run = (keyword: string, mode = 'keyword') => succeed(client, search(keyword, mode));
    const longQuestion = draw('tax-questions', 60).join('\n').slice(0, 8000);
    figures.push(
      await longestWait("a process's first search", client, run('時効')),
      await longestWait('32 one-character terms', client, run(COMMONEST.join(' OR '))),
      await longestWait('a question of 8,000 characters', client, run(longQuestion, 'question')),
      await longestWait('ten broad searches', client, Promise.all(COMMONEST.slice(0, 10).map((word) => run(word)))),
    );
    await client.close();
    return figures;
  },
} satisfies Suite;
