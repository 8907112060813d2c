// The processes that suites measure, each started as a client would start it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { buildSync } from 'esbuild';
import { type CorpusZip, corpusPath } from './corpus.ts';
import { inCache, inProject, sourceDigest } from './project.ts';

export interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

export type Recorded = [ToolCall, CallToolResult];
export type Variables = Record<string, string>;

/** A folder that is removed when this process ends. */
export function scratchFolder(): string {
  scratchRoot ??= mkdtempSync(join(tmpdir(), 'houki-measure-'));
  return mkdtempSync(join(scratchRoot, 'run-'));
}
let scratchRoot: string | undefined;
process.once('exit', () => scratchRoot && rmSync(scratchRoot, { recursive: true, force: true }));

/** The `houki` bin of the source as it stands. Built apart from dist/, so that parallel tests don't collide. */
export function builtBin(): string {
  binFolder ??= inCache(`bin-${sourceDigest(['src', 'generated', 'scripts'])}`);
  if (!existsSync(binFolder)) {
    const draft = `${binFolder}.${process.pid}`;
    execFileSync(process.execPath, ['--import', 'tsx', inProject('scripts/build.ts'), draft], { stdio: 'inherit' });
    writeFileSync(join(draft, 'package.json'), '{ "type": "module" }');
    if (existsSync(binFolder)) rmSync(draft, { recursive: true });
    else renameSync(draft, binFolder);
  }
  return join(binFolder, 'houki.js');
}
let binFolder: string | undefined;

/** An empty cache, and no way to the real e-Gov: offline unless a stand-in is named. */
export const isolated = (variables: Variables = {}): Variables => ({
  XDG_CACHE_HOME: scratchFolder(),
  HOUKI_EGOV_AUTO_SYNC: '0',
  HOUKI_EGOV_PACE: '0',
  HOUKI_EGOV_OFFLINE: variables.HOUKI_EGOV_BASE_URL ? '' : '1',
  ...variables,
});

export const startHouki = (variables?: Variables, bin = builtBin()): Promise<Client> =>
  connect([bin], isolated(variables));

/** A floor server that knows these calls, unbundled. */
export const startFloor = (replies: Recorded[] = []): Promise<Client> => connect(floorCommand(replies), {});

/** Arguments for node. */
export function floorCommand(replies: Recorded[]): string[] {
  if (replies.length === 0) return [floorScript()];
  const file = join(scratchFolder(), 'replies.json');
  writeFileSync(
    file,
    JSON.stringify(replies.map(([call, reply]) => [call.name + JSON.stringify(call.arguments), reply])),
  );
  return [floorScript(), file];
}

export function floorScript(): string {
  // Inside the project, so that its imports resolve.
  const outfile = inCache('floor-server.mjs');
  if (!hasFloor) buildSync({ entryPoints: [inProject('scripts/measure/floor-server.ts')], outfile, format: 'esm' });
  hasFloor = true;
  return outfile;
}
let hasFloor = false;

async function connect(args: string[], env: Variables): Promise<Client> {
  const client = new Client({ name: 'measure', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));
  return client;
}

/** Calls a tool; an error is thrown, so that a failure is never timed as an answer. */
export async function succeed(client: Client, call: ToolCall): Promise<CallToolResult> {
  const reply = (await client.callTool({ ...call }, undefined, { timeout: 600_000 })) as CallToolResult;
  if (reply.isError) throw new Error(`${JSON.stringify(call)}: ${JSON.stringify(reply.content)}`);
  return reply;
}

/** The e-Gov stand-in in a process of its own, so that its work is not counted as the client's. */
export async function spawnStandIn(zips: CorpusZip[], latencyMs = 0): Promise<{ origin: string; stop(): void }> {
  const args = [
    '--import',
    'tsx',
    inProject('test/stand-in/main.ts'),
    '--port',
    '0',
    `--latency=${latencyMs}`,
    ...zips.flatMap((zip) => ['--zip', corpusPath(zip)]),
  ];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(child.stdout, 'data');
  const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(String(line))?.[0];
  if (!origin) throw new Error(`The stand-in said: ${line}`);
  return { origin, stop: () => child.kill() };
}
