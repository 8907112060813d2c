import { execFileSync } from 'node:child_process';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { ToolName } from '../../../generated/tools.ts';
import { type CorpusZip, lawsBySize } from '../../../test/support/corpus.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { httpClient, spawnHttp, spawnHttpFloor } from '../../../test/support/http.ts';
import { seeded } from '../../../test/support/random.ts';
import {
  builtBin,
  isolated,
  type Recorded,
  spawnStandIn,
  startFloor,
  startHouki,
  succeed,
  type ToolCall,
  type Variables,
} from '../../../test/support/servers.ts';
import { type Law, lawsFor, lawsIn, mixedProbes, probeOf, TOOLS } from '../calls.ts';
import { median, timed } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const MOST = 10;
const LARGE_LAWS = 100;
const [LAWS, CALLS_PER_LAW] = [8, 5];
const ONLINE_LAWS = 3;
const CLI_CALLS = 3;
const WARM_UP_CALLS = 1000;
/** These compare revisions, read a document or gather an answer from several laws: they are no lookups. */
const EXEMPT: ToolName[] = [
  'compare_law',
  'get_upcoming_changes',
  'get_amendment',
  'check_document',
  'research_question',
];

/** Milliseconds of each call, ours and the floor's. */
type Times = { ours: number[]; floor: number[] };

interface Connection {
  client: Client;
  close(): Promise<unknown>;
}

const INTERFACES: Record<
  string,
  { ours(variables: Variables): Promise<Connection>; floor(replies: Recorded[]): Promise<Connection> }
> = {
  stdio: { ours: (variables) => overStdio(startHouki(variables)), floor: (replies) => overStdio(startFloor(replies)) },
  HTTP: { ours: (variables) => overHttp(spawnHttp(variables)), floor: (replies) => overHttp(spawnHttpFloor(replies)) },
};

export default {
  title: 'Every tool, through every interface',
  method:
    `Medians in milliseconds, as small laws / large laws. For each tool, size and interface, ${LAWS} laws are drawn by seed and called ${CALLS_PER_LAW} times each, with a new article or phrase where the tool takes one. ` +
    `**Offline** is the whole store; its large laws are the ${LARGE_LAWS} with most XML. The server has answered ${WARM_UP_CALLS} other calls on small laws, and takes turns with the floor: a bare SDK server on the same transport that returns the same replies from memory. ` +
    `The ratio to it is in brackets. "First" is only the first call for each law, over stdio. The CLI is a new process for each of ${CLI_CALLS} calls, against starting the floor and calling it once. ` +
    `**Online** is ${ONLINE_LAWS} laws from the stand-in with small.zip, whose larger half counts as large, and no store. The CLI then has no cache, so its times include the stand-in's work on the law.`,
  async run() {
    const offline = { HOUKI_EGOV_DB_PATH: await corpusStore(['all_xml']) };
    const sizes = await bySize('all_xml', LARGE_LAWS);
    const next = mixedProbes(sizes[0] ?? [], seeded('warm-up'));
    const warmUp = Array.from({ length: WARM_UP_CALLS }, () => next().call);
    const raced: Record<string, Times[]> = {};
    for (const way in INTERFACES) raced[way] = await againstFloor(way, offline, warmUp, drawCalls(sizes, way));
    raced.CLI = await cliAgainstFloor(offline, drawCalls(sizes, 'CLI').map(forCli));

    const halves = await bySize('small', 24);
    const standIn = await spawnStandIn(['small']);
    const online: Record<string, number[]> = {};
    try {
      const variables = { HOUKI_EGOV_BASE_URL: standIn.origin };
      for (const [way, { ours }] of Object.entries(INTERFACES)) {
        const { client, close } = await ours(variables);
        const groups = drawCalls(halves, way).map((calls) => calls.slice(0, ONLINE_LAWS * CALLS_PER_LAW));
        online[way] = await mediansOf(groups, (call) => succeed(client, call));
        await close();
      }
      online.CLI = await mediansOf(drawCalls(halves, 'CLI').map(forCli), (call) => runCli(call, variables));
    } finally {
      standIn.stop();
    }
    return TOOLS.map((tool, at) => figureOf(tool, pairsAt(raced, at), pairsAt(online, at)));
  },
} satisfies Suite;

async function bySize(zip: CorpusZip, large: number): Promise<Law[][]> {
  const largest = new Set((await lawsBySize(zip)).slice(0, large));
  const laws = lawsIn(await corpusStore([zip]));
  return [laws.filter(({ id }) => !largest.has(id)), laws.filter(({ id }) => largest.has(id))];
}

/** A list for each tool and size. */
function drawCalls(sizes: Law[][], seed: string): ToolCall[][] {
  return TOOLS.flatMap((tool) =>
    sizes.map((laws) => {
      const random = seeded(`${tool}/${seed}`);
      return random
        .sample(lawsFor(tool, laws), LAWS)
        .flatMap((law) => Array.from({ length: CALLS_PER_LAW }, () => probeOf(tool, [law], random).call));
    }),
  );
}

const firsts = <T>(all: T[]): T[] => all.filter((_, at) => at % CALLS_PER_LAW === 0);
const forCli = (calls: ToolCall[]): ToolCall[] => firsts(calls).slice(0, CLI_CALLS);

const pairsAt = <T>(byWay: Record<string, T[]>, at: number): [string, T[]][] =>
  Object.entries(byWay).map(([way, all]) => [way, all.slice(2 * at, 2 * at + 2)]);

function figureOf(tool: ToolName, raced: [string, Times[]][], online: [string, number[]][]): Figure {
  const number = (value: number): string => String(Number(value.toPrecision(2)));
  const ratio = ({ ours, floor }: Times): number => median(ours) / median(floor);
  const shown = (pair: Times[]): string =>
    pair.map((one) => `${number(median(one.ours))} (${number(ratio(one))}×)`).join(' / ');
  const first = (raced[0]?.[1] ?? []).map(({ ours, floor }) => ({ ours: firsts(ours), floor: firsts(floor) }));
  const offline = [...raced, ['first', first] as const].map(([way, pair]) => `${way} ${shown(pair)}`);
  const met = raced.every(([, pair]) => pair.every((one) => ratio(one) <= MOST));
  return {
    name: `\`${tool}\``,
    measured: `Offline: ${offline.join('; ')}<br>Online: ${online.map(([way, pair]) => `${way} ${pair.map(number).join(' / ')}`).join('; ')}`,
    target: EXEMPT.includes(tool) ? undefined : { text: `at most ${MOST}×`, met },
  };
}

type Timer = (call: ToolCall) => Promise<number>;

async function takeTurns(groups: ToolCall[][], ours: Timer, floor: Timer): Promise<Times[]> {
  const all: Times[] = [];
  for (const calls of groups) {
    const times: Times = { ours: [], floor: [] };
    for (const call of calls) {
      times.ours.push(await ours(call));
      times.floor.push(await floor(call));
    }
    all.push(times);
  }
  return all;
}

async function againstFloor(
  way: string,
  variables: Variables,
  warmUp: ToolCall[],
  groups: ToolCall[][],
): Promise<Times[]> {
  const { ours: startOurs, floor: startTheirs } = INTERFACES[way] as (typeof INTERFACES)[string];
  // Another process records the replies, so that the one timed has seen none of its calls.
  const replies = await record(variables, [...warmUp, ...groups.flat()]);
  const [ours, floor] = [await startOurs(variables), await startTheirs(replies)];
  const timer =
    ({ client }: Connection): Timer =>
    (call) =>
      timed(() => succeed(client, call));
  const [, ...times] = await takeTurns([warmUp, ...groups], timer(ours), timer(floor));
  await Promise.all([ours.close(), floor.close()]);
  return times;
}

async function cliAgainstFloor(variables: Variables, groups: ToolCall[][]): Promise<Times[]> {
  const replies = await record(variables, groups.flat());
  async function timeFloor(call: ToolCall): Promise<number> {
    const started = performance.now();
    const client = await startFloor(replies.filter(([recorded]) => recorded === call));
    await succeed(client, call);
    const elapsed = performance.now() - started;
    await client.close();
    return elapsed;
  }
  return takeTurns(groups, (call) => timed(() => runCli(call, variables)), timeFloor);
}

async function record(variables: Variables, calls: ToolCall[]): Promise<Recorded[]> {
  const client = await startHouki(variables);
  const replies: Recorded[] = [];
  for (const call of calls) replies.push([call, await succeed(client, call)]);
  await client.close();
  return replies;
}

async function mediansOf(groups: ToolCall[][], make: (call: ToolCall) => unknown): Promise<number[]> {
  const medians: number[] = [];
  for (const calls of groups) {
    const spent: number[] = [];
    for (const call of calls) spent.push(await timed(() => make(call)));
    medians.push(median(spent));
  }
  return medians;
}

function runCli({ name, arguments: args }: ToolCall, variables: Variables): void {
  const words = Object.entries(args).map(
    ([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  execFileSync(process.execPath, [builtBin(), 'call', name, ...words], { env: isolated(variables) });
}

async function overStdio(connecting: Promise<Client>): Promise<Connection> {
  const client = await connecting;
  return { client, close: () => client.close() };
}

async function overHttp(starting: ReturnType<typeof spawnHttp>): Promise<Connection> {
  const { url, stop } = await starting;
  return { client: await httpClient(url), close: stop };
}
