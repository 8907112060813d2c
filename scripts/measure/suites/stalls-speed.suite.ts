import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { numLabel } from '../../../src/law/numbering.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { seeded } from '../../../test/support/random.ts';
import { startHouki, succeed, type ToolCall } from '../../../test/support/servers.ts';
import { lawsIn, probeOf } from '../calls.ts';
import { median, ms, timed } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const MAX_WAIT_MS = 150;
const DOCUMENT_CHARS = 900_000;

export default {
  title: 'Beside a slow call',
  method:
    'One offline server on small.zip and history.zip. While a slow call runs, `get_law` is called over and over on the same connection.',
  async run() {
    const store = await corpusStore(['small', 'history']);
    const laws = lawsIn(store);
    const random = seeded('stalls');
    let text = '';
    while (text.length < DOCUMENT_CHARS) {
      const { title, articles } = random.pick(laws);
      text += `当事者は、${title}${numLabel(random.pick(articles), '条')}の定めるところにより、誠実にこれを行う。\n`;
    }
    const slow: [string, ToolCall][] = [
      ['A document of 900,000 characters', { name: 'check_document', arguments: { text, at: CORPUS_DAY } }],
      [
        'Ten years of 消費税法',
        { name: 'compare_law', arguments: { law_name: '消費税法', from: CORPUS_DAY, to: '2036-01-01' } },
      ],
      [
        `What is about to change in ${laws.length} laws`,
        { name: 'get_upcoming_changes', arguments: { laws: laws.map(({ id }) => id), at: CORPUS_DAY } },
      ],
    ];
    const client = await startHouki({ HOUKI_EGOV_DB_PATH: store });
    const figures: Figure[] = [];
    for (const [name, call] of slow)
      figures.push(await beside(client, name, call, () => probeOf('get_law', laws, random).call));
    await client.close();
    return figures;
  },
} satisfies Suite;

async function beside(client: Client, name: string, slow: ToolCall, quick: () => ToolCall): Promise<Figure> {
  await succeed(client, quick());
  let isRunning = true;
  const running = timed(() => succeed(client, slow)).finally(() => {
    isRunning = false;
  });
  const waits: number[] = [];
  while (isRunning) waits.push(await timed(() => succeed(client, quick())));
  const longest = Math.max(...waits);
  return {
    name,
    measured: `Took ${ms(await running)}; ${waits.length} other calls waited ${ms(median(waits))} in the median, ${ms(longest)} at most`,
    target: { text: `no wait over ${MAX_WAIT_MS} ms`, met: longest <= MAX_WAIT_MS },
  };
}
