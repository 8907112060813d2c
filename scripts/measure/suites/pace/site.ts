// One installation: a server with real pacing, its own cache, and its own stand-in, on the corpus's day.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { DAY_MS } from '../../../../src/law/dates.ts';
import { corpusClock } from '../../../../test/shared.ts';
import { type Law, lawsInZips, type StandIn, startStandIn } from '../../../../test/stand-in/index.ts';
import { corpusPath, lawsBySize } from '../../../../test/support/corpus.ts';
import { seeded } from '../../../../test/support/random.ts';
import { isolated, type Variables } from '../../../../test/support/servers.ts';

export const LATENCY_MS = 300;

export const LAWS = 200;

/** The widely used laws of small.zip, whose ids are `common`, and Acts drawn by seed. */
export async function drawLaws(): Promise<{ laws: Law[]; common: Set<string> }> {
  const all = await lawsInZips([corpusPath('all_xml')]);
  const common = new Set(await lawsBySize('small'));
  const acts = all.filter(({ id }) => !common.has(id) && id.includes('AC'));
  return {
    laws: [...all.filter(({ id }) => common.has(id)), ...seeded('pace').sample(acts, LAWS - common.size)],
    common,
  };
}

export interface Site {
  client: Client;
  standIn: StandIn;
  close(): Promise<void>;
}

/** Arguments for node that make its clock run from the corpus's day. */
function onCorpusDay(daysLater: number): string[] {
  const shift = corpusClock().getTime() + daysLater * DAY_MS - Date.now();
  const code = `const now = Date.now; globalThis.Date = class extends Date {
    constructor(...args) { super(...(args.length ? args : [now() + ${shift}])); }
    static now() { return now() + ${shift}; } };`;
  return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
}

/** Has `bin` download these laws, and gives the variable that names its store. */
export async function downloadStore(bin: string, laws: Law[]): Promise<Variables> {
  const standIn = await startStandIn({ laws, now: corpusClock });
  const env = isolated({ HOUKI_EGOV_BASE_URL: standIn.origin });
  await promisify(execFile)(process.execPath, [...onCorpusDay(0), bin, '--bulk-download-everything'], { env });
  await standIn.close();
  return { HOUKI_EGOV_DB_PATH: `${env.XDG_CACHE_HOME}/houki-mcp/store.db` };
}

export async function openSite(bin: string, laws: Law[], store: Variables = {}, daysLater = 0): Promise<Site> {
  const now = () => new Date(corpusClock().getTime() + daysLater * DAY_MS);
  const standIn = await startStandIn({ laws, now, latencyMs: LATENCY_MS, blocks: true });
  const env = isolated({ ...store, HOUKI_EGOV_BASE_URL: standIn.origin, HOUKI_EGOV_PACE: '' });
  const client = new Client({ name: 'measure', version: '1' });
  const args = [...onCorpusDay(daysLater), bin];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));
  await client.listTools();
  return { client, standIn, close: () => client.close().then(standIn.close) };
}
