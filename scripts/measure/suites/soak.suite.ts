import { corpusStore } from '../../../test/support/corpus-store.ts';
import { httpClient, spawnHttp } from '../../../test/support/http.ts';
import { seeded } from '../../../test/support/random.ts';
import { succeed } from '../../../test/support/servers.ts';
import { lawsIn, mixedProbes, type Probe, TOOLS } from '../calls.ts';
import { memoryOf } from '../memory.ts';
import { median, megabytes, ms, percentile, timed, times } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const CLIENTS = 32;
const CALLS = Number(process.env.SOAK_CALLS || 100_000);
const MAX_BYTES = 300e6;
const MAX_GROWTH = 1.1;
const FAULTS_SHOWN = 10;

const suite: Suite = {
  title: 'Soak over HTTP',
  method:
    `${CLIENTS} SDK clients call all ${TOOLS.length} tools on one offline server, on laws and articles drawn by seed from ` +
    'the whole corpus. Each reply must name the law, article or phrase that its call asked about. The clients share the ' +
    'machine with the server. `SOAK_CALLS` sets the length of the run.',
  async run() {
    const store = await corpusStore(['all_xml']);
    const laws = lawsIn(store);
    const server = await spawnHttp({ HOUKI_EGOV_DB_PATH: store });
    try {
      const started = performance.now();
      const { errors, mixUps, waits, resident } = await load(server.url, server.pid, mixedProbes(laws, seeded('soak')));
      const rate = Math.round((1000 * CALLS) / (performance.now() - started));
      const { peak } = memoryOf(server.pid);
      const quarter = (nth: number) =>
        median(resident.slice(((nth - 1) * resident.length) / 4, (nth * resident.length) / 4));
      return [
        {
          name: 'Calls',
          measured: `${CALLS.toLocaleString('en')} over ${laws.length.toLocaleString('en')} laws, ${rate} a second`,
        },
        {
          name: 'Wait for a reply: median, and 99th percentile',
          measured: `${ms(median(waits))}, ${ms(percentile(waits, 0.99))}`,
        },
        none('Errors', errors),
        none('Replies to another call', mixUps),
        {
          name: 'Peak resident memory',
          measured: megabytes(peak),
          target: { text: `under ${megabytes(MAX_BYTES)}`, met: peak < MAX_BYTES },
        },
        {
          name: 'Median resident memory, last quarter against second',
          measured: `${times(quarter(4) / quarter(2))} (${megabytes(quarter(4))} against ${megabytes(quarter(2))})`,
          target: { text: `at most ${MAX_GROWTH}×`, met: quarter(4) <= MAX_GROWTH * quarter(2) },
        },
      ];
    } finally {
      await server.stop();
    }
  },
};

export default suite;

async function load(url: URL, pid: number, next: () => Probe) {
  const [errors, mixUps]: [string[], string[]] = [[], []];
  const [waits, resident]: [number[], number[]] = [[], []];
  let sent = 0;
  async function caller(): Promise<void> {
    const client = await httpClient(url);
    while (sent < CALLS) {
      if (sent++ % 100 === 0) resident.push(memoryOf(pid).resident);
      const { call, marks } = next();
      const check = async () => {
        const [content] = (await succeed(client, call)).content;
        if (!marks.every((mark) => content?.type === 'text' && content.text.includes(mark)))
          mixUps.push(JSON.stringify(call));
      };
      waits.push(await timed(() => check().catch((error) => errors.push(String(error)))));
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, caller));
  return { errors, mixUps, waits, resident };
}

function none(name: string, faults: string[]): Figure {
  for (const fault of faults.slice(0, FAULTS_SHOWN)) console.error(`${name}: ${fault}`);
  return { name, measured: String(faults.length), target: { text: '0', met: faults.length === 0 } };
}
