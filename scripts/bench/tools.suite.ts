import { execFileSync } from 'node:child_process';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { ToolName } from '../../generated/tools.ts';
import { type Law, lawsIn, mixedProbes, probeOf, TOOLS } from '../measure/calls.ts';
import { lawsBySize } from '../measure/corpus.ts';
import { httpClient, spawnHttp, spawnHttpFloor } from '../measure/http.ts';
import { seeded } from '../measure/random.ts';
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
} from '../measure/servers.ts';
import { median, ms, race, timed, times } from '../measure/statistics.ts';
import { corpusStore } from '../measure/store.ts';
import type { Figure, Suite } from '../measure/suite.ts';

const MOST = 10;
const LARGE_LAWS = 100;
const CALLS = { offline: 41, online: 7, cli: 3, warmUp: 1500 };
/** These compare revisions or read a document: they are no lookups. */
const EXEMPT: ToolName[] = ['compare_law', 'get_upcoming_changes', 'check_document'];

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
    `Medians, as small laws / large laws. Large laws are the ${LARGE_LAWS} with most XML in all_xml.zip, small laws all others; laws and articles are drawn by seed. ` +
    `**Offline**, on the whole store: ${CALLS.offline} calls, each made for the first time, to a server that has answered ${CALLS.warmUp} other calls on small laws, taking turns with the floor: a bare SDK server on the same transport that returns the same replies from memory. ` +
    `The CLI is a new process for each of ${CALLS.cli} calls, against starting the floor and calling it once. ` +
    `**Online**, with no store and an empty cache: ${CALLS.online} calls (the CLI ${CALLS.cli}), including the stand-in's time to produce each law.`,
  async run() {
    const store = await corpusStore(['all_xml']);
    const largest = new Set((await lawsBySize('all_xml')).slice(0, LARGE_LAWS));
    const laws = lawsIn(store);
    const sizes = [laws.filter(({ id }) => !largest.has(id)), laws.filter(({ id }) => largest.has(id))];
    const tools = TOOLS.filter((tool) => (process.env.TOOLS ?? tool).split(',').includes(tool));
    const draw = (count: number, way: string): ToolCall[][] =>
      tools.flatMap((tool) => sizes.map((some) => distinctCalls(tool, some, count, way)));

    const offline = { HOUKI_EGOV_DB_PATH: store };
    const next = mixedProbes(sizes[0] ?? [], seeded('warm-up'));
    const warmUp = Array.from({ length: CALLS.warmUp }, () => next().call);
    const races: Record<string, [number, number][]> = {};
    for (const way in INTERFACES) races[way] = await againstFloor(way, offline, warmUp, draw(CALLS.offline, way));
    races.CLI = await cliAgainstFloor(offline, draw(CALLS.cli, 'CLI'));

    const standIn = await spawnStandIn(['all_xml']);
    const online: Record<string, number[]> = {};
    try {
      const variables = { HOUKI_EGOV_BASE_URL: standIn.origin };
      for (const [way, { ours }] of Object.entries(INTERFACES)) {
        const { client, close } = await ours(variables);
        online[way] = await mediansOf(draw(CALLS.online, way), (call) => succeed(client, call));
        await close();
      }
      online.CLI = await mediansOf(draw(CALLS.cli, 'CLI'), (call) => runCli(call, variables));
    } finally {
      standIn.stop();
    }
    return tools.map((tool, at) => figureOf(tool, pairsAt(races, at), pairsAt(online, at)));
  },
} satisfies Suite;

const pairsAt = <T>(byWay: Record<string, T[]>, at: number): [string, T[]][] =>
  Object.entries(byWay).map(([way, all]) => [way, all.slice(2 * at, 2 * at + 2)]);

function figureOf(tool: ToolName, races: [string, [number, number][]][], online: [string, number[]][]): Figure {
  const ratios = races.map(
    ([way, pair]) => `${way} ${pair.map(([ours, floor]) => `${ms(ours)} (${times(ours / floor)})`).join(' / ')}`,
  );
  const waits = online.map(([way, pair]) => `${way} ${pair.map(ms).join(' / ')}`);
  const met = races.every(([, pair]) => pair.every(([ours, floor]) => ours <= MOST * floor));
  return {
    name: `\`${tool}\``,
    measured: `Offline: ${ratios.join('; ')}<br>Online: ${waits.join('; ')}`,
    target: EXEMPT.includes(tool) ? undefined : { text: `at most ${MOST}×`, met },
  };
}

function distinctCalls(tool: ToolName, laws: Law[], count: number, seed: string): ToolCall[] {
  const random = seeded(`${tool}/${seed}`);
  const calls = Array.from({ length: 10 * count }, () => probeOf(tool, laws, random).call);
  return [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()].slice(0, count);
}

async function againstFloor(
  way: string,
  variables: Variables,
  warmUp: ToolCall[],
  groups: ToolCall[][],
): Promise<[number, number][]> {
  const { ours: startOurs, floor: startTheirs } = INTERFACES[way] as (typeof INTERFACES)[string];
  // Another process records the replies, so that the one timed has seen none of its calls.
  const replies = await record(variables, [...warmUp, ...groups.flat()]);
  const [ours, floor] = [await startOurs(variables), await startTheirs(replies)];
  const timer =
    ({ client }: Connection) =>
    (call: ToolCall) =>
      timed(() => succeed(client, call));
  await race(warmUp, timer(ours), timer(floor));
  const medians: [number, number][] = [];
  for (const calls of groups) medians.push(await race(calls, timer(ours), timer(floor)));
  await Promise.all([ours.close(), floor.close()]);
  return medians;
}

async function cliAgainstFloor(variables: Variables, groups: ToolCall[][]): Promise<[number, number][]> {
  const replies = new Map(await record(variables, groups.flat()));
  async function timeFloor(call: ToolCall): Promise<number> {
    const started = performance.now();
    const client = await startFloor([...replies].filter(([recorded]) => recorded === call));
    await succeed(client, call);
    const elapsed = performance.now() - started;
    await client.close();
    return elapsed;
  }
  const medians: [number, number][] = [];
  for (const calls of groups)
    medians.push(await race(calls, (call) => timed(() => runCli(call, variables)), timeFloor));
  return medians;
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
