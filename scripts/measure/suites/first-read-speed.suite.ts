import { CORPUS_DAY } from '../../../test/shared.ts';
import { lawsBySize } from '../../../test/support/corpus.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { seeded } from '../../../test/support/random.ts';
import { spawnStandIn, type ToolCall } from '../../../test/support/servers.ts';
import { type Law, lawsIn, probeOf } from '../calls.ts';
import { SETTLE_MS, timeFetch, timeFirst } from '../first-call.ts';
import { race } from '../statistics.ts';
import { type Suite, speedupFigure } from '../suite.ts';

const LAWS = 5;
const ROUNDS = 7;

export default {
  title: 'A first read from the store',
  method: `\`get_law\` with its notices on an article drawn by seed, as the first call of a new offline process, ${SETTLE_MS} ms after the handshake; medians over the ${LAWS} largest laws of small.zip, ${ROUNDS} times each. The second figure times it after one read of the next of these laws. The rival is \`fetch\` and \`JSON.parse\` of the same law from the stand-in, in a new process.`,
  async run() {
    const variables = { HOUKI_EGOV_DB_PATH: await corpusStore(['small']) };
    const known = lawsIn(variables.HOUKI_EGOV_DB_PATH);
    const laws = (await lawsBySize('small')).flatMap((lawId) => known.find(({ id }) => id === lawId) ?? []);
    const large = callsOn(laws.slice(0, LAWS));
    const first = (call: ToolCall): Promise<number> => timeFirst(variables, [call]);
    const second = (call: ToolCall): Promise<number> => {
      const next = large[(large.indexOf(call) + ROUNDS) % large.length] as ToolCall;
      return timeFirst(variables, [next, call]);
    };
    const standIn = await spawnStandIn(['small']);
    const fetched = async ({ arguments: { law_name } }: ToolCall): Promise<number> =>
      timeFetch([`${standIn.origin}/api/2/law_data/${law_name}?asof=${CORPUS_DAY}`]);
    try {
      return [
        speedupFigure('Against fetching the law', await race(large, first, fetched), 10),
        speedupFigure('The same, in a process that has read another law', await race(large, second, fetched), 10),
      ];
    } finally {
      standIn.stop();
    }
  },
} satisfies Suite;

function callsOn(laws: Law[]): ToolCall[] {
  const random = seeded('first read');
  return laws.flatMap((law) => Array.from({ length: ROUNDS }, () => probeOf('get_law', [law], random).call));
}
