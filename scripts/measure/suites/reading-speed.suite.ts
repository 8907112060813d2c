import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { lawsBySize } from '../../../test/support/corpus.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { seeded } from '../../../test/support/random.ts';
import {
  spawnStandIn,
  startFloor,
  startHouki,
  succeed,
  type ToolCall,
  type Variables,
} from '../../../test/support/servers.ts';
import { SETTLE_MS, timeFetch, timeFirst } from '../first-call.ts';
import { race, timed } from '../statistics.ts';
import { type Figure, ratioFigure, type Suite } from '../suite.ts';

const ARTICLES_PER_LAW = 20;
const REPEATS = 10;
const ROUNDS = 5;
const LATENCY_MS = 300;

export default {
  title: 'Reading an article',
  method: `\`get_law\` with its notices, over stdio, on the five largest laws of \`small.zip\`, articles drawn by seed, taking turns with the rival; medians. The floor is a bare SDK server that returns the same replies from memory. A first call is timed in a new process with an empty cache, ${SETTLE_MS} ms after the handshake, against \`fetch\` and \`JSON.parse\` of the same law from a stand-in that answers after ${LATENCY_MS} ms.`,
  async run() {
    const laws = (await lawsBySize('small')).slice(0, 5);
    const standIn = await spawnStandIn(['small']);
    const distant = await spawnStandIn(['small'], LATENCY_MS);
    try {
      const online = { HOUKI_EGOV_BASE_URL: standIn.origin };
      const calls = await drawCalls(laws, online);
      const firsts = laws.flatMap((law) => calls.filter((call) => call.arguments.law_name === law).slice(0, ROUNDS));
      const urlOf = (call: ToolCall): string =>
        `${distant.origin}/api/2/law_data/${call.arguments.law_name}?asof=${CORPUS_DAY}`;
      return [
        await repeats('Repeat call, no store', calls, online),
        await repeats('Repeat call, with a store', calls, {
          ...online,
          HOUKI_EGOV_DB_PATH: await corpusStore(['small']),
        }),
        ratioFigure(
          `First call, no store, at ${LATENCY_MS} ms of latency`,
          await race(
            firsts,
            (call) => timeFirst({ HOUKI_EGOV_BASE_URL: distant.origin }, [call]),
            async (call) => timeFetch([urlOf(call)]),
          ),
          1.5,
        ),
      ];
    } finally {
      standIn.stop();
      distant.stop();
    }
  },
} satisfies Suite;

const articleCall = (law_name: string, article: string): ToolCall => ({
  name: 'get_law',
  arguments: { law_name, article, at: CORPUS_DAY },
});

async function drawCalls(laws: string[], variables: Variables): Promise<ToolCall[]> {
  const client = await startHouki(variables);
  const calls: ToolCall[] = [];
  for (const law of laws) {
    const articles: string[] = [];
    for (let page = 1, isCut = true; isCut; page++) {
      const toc = await succeed(client, {
        name: 'get_toc',
        arguments: { law_name: law, suppl: 'none', format: 'markdown', page, at: CORPUS_DAY },
      });
      articles.push(...(String(toc.structuredContent?.markdown).match(/第\d+条(?:の\d+)*(?= )/g) ?? []));
      isCut = toc.structuredContent?.truncated_by === 'size';
    }
    calls.push(
      ...seeded(law)
        .sample(articles, ARTICLES_PER_LAW)
        .map((article) => articleCall(law, article)),
    );
  }
  await client.close();
  return calls;
}

async function repeats(name: string, calls: ToolCall[], variables: Variables): Promise<Figure> {
  const ours = await startHouki(variables);
  const replies: [ToolCall, CallToolResult][] = [];
  for (const call of calls) replies.push([call, await succeed(ours, call)]);
  const floor = await startFloor(replies);
  for (const call of calls) await succeed(floor, call);
  const timer = (client: Client) => (call: ToolCall) => timed(() => succeed(client, call));
  const medians = await race(Array(REPEATS).fill(calls).flat(), timer(ours), timer(floor));
  await Promise.all([ours.close(), floor.close()]);
  return ratioFigure(`${name}, against the floor`, medians, 1.6);
}
