import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '../../../src/law/dates.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import type { Law } from '../../../test/stand-in/index.ts';
import { builtBin, succeed, type ToolCall, type Variables } from '../../../test/support/servers.ts';
import { median, ms, timed } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';
import { downloadStore, drawLaws, LATENCY_MS, LAWS, openSite } from './pace/site.ts';

// A reader who stays within the share of the pace that is kept for single reads.
const READ_EVERY_MS = 3000;
const BROADEST_SEARCH = [...'のにはをとがるすしてでこれ法令条項号者等事業定規第又及一二三十他'].join(' ');

export default {
  title: 'Another user’s read, at e-Gov’s pace',
  method: `Real pacing and ${LATENCY_MS} ms of latency, on a store of the ${LAWS} laws of \`pace\`. While a long call runs, articles of 会社法 are read on the same server: over and over for a day that e-Gov has confirmed, and every ${READ_EVERY_MS / 1000} s for a day that needs a request. With a store 3 days old, the long call asks e-Gov about every law.`,
  async run() {
    const { laws } = await drawLaws();
    const store = await downloadStore(builtBin(), laws);
    const upcoming = { name: 'get_upcoming_changes', arguments: { laws: laws.map(({ id }) => id) } };
    const search = { name: 'search_fulltext', arguments: { keyword: BROADEST_SEARCH } };
    return [
      ...(await beside(`${LAWS} laws, fresh store`, upcoming, laws, store)),
      ...(await beside('the broadest search', search, laws, store)),
      ...(await beside(`${LAWS} laws, store 3 days old`, upcoming, laws, store, 3)),
    ];
  },
} satisfies Suite;

/** Two kinds of stored read while `slow` runs: of a law that is confirmed already, and one that needs a request. */
async function beside(name: string, slow: ToolCall, laws: Law[], store: Variables, daysLater = 0): Promise<Figure[]> {
  const { client, close } = await openSite(builtBin(), laws, store, daysLater);
  const read = (article: number, at?: string) =>
    timed(() => succeed(client, { name: 'get_law', arguments: { law_name: '会社法', article: String(article), at } }));
  let reads = 0;
  let days = 0;
  const kinds = [
    { label: 'confirmed', samples: 41, pause: 50, read: () => read(1 + (reads++ % 900)) },
    { label: 'with a request', samples: 3, pause: READ_EVERY_MS, read: () => read(1, addDays(CORPUS_DAY, -++days)) },
  ];
  await read(1);
  const usual: number[] = [];
  for (const { samples, read } of kinds) {
    const times: number[] = [];
    while (times.length < samples) times.push(await read());
    usual.push(median(times));
  }
  // Until those requests have left the pace's window.
  await sleep(10_500);

  let isRunning = true;
  const running = succeed(client, slow).finally(() => {
    isRunning = false;
  });
  const figures = kinds.map(async ({ label, pause, read }, index): Promise<Figure> => {
    const waits: number[] = [];
    do waits.push(await read());
    while (await sleep(pause).then(() => isRunning));
    const [longest, alone = 0] = [Math.max(...waits), usual[index]];
    return {
      name: `A stored read (${label}) beside ${name}`,
      measured: `${ms(median(waits))} in the median and ${ms(longest)} at most, of ${waits.length}; usually ${ms(alone)}`,
      target: { text: 'at most twice the usual plus 100 ms', met: longest <= 2 * alone + 100 },
    };
  });
  await running;
  return Promise.all(figures).finally(close);
}
