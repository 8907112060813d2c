import { existsSync, readFileSync } from 'node:fs';
import { McpError, ResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { repliesFile, specFile } from '../../generator/conventions.ts';
import type { Example, Step } from '../../generator/example.ts';
import { EGOV_ORIGIN } from '../../src/runtime/config.ts';
import { runCommand } from '../support/cli.ts';
import { type Connection, connectTo } from '../support/connect.ts';
import { createWorld, type World } from '../support/world.ts';
import { brokenInvariants } from './invariants.ts';
import { isObject, mismatches, shown } from './match.ts';

interface Outcome {
  reply: unknown;
  faults: string[];
}

/** Its stack is the line of the spec, which is where editors and reporters then point. */
export class ExampleFailure extends Error {
  constructor(spec: string, line: number, faults: string[]) {
    const place = `${specFile(spec)}:${line}`;
    super([place, ...faults].join('\n  '));
    this.stack = `Error: ${this.message}\n    at ${process.cwd()}/${place}:1`;
  }
}

/** Plays an example and gives each step's reply, free of this run's port and folder. Throws at the first bad step. */
export async function play({ spec, given, steps }: Example): Promise<unknown[]> {
  const world = await createWorld(given, steps);
  let connection: Connection | undefined;
  const connected = async () => (connection ??= await connectTo(world));
  const replies: unknown[] = [];
  try {
    for (const step of world.placed(steps)) {
      await world.change(step);
      if (step.restart || step.env) {
        await connection?.close();
        connection = undefined;
      }
      const asked = world.standIn.requests.length;
      const { reply, faults } = await act(step, world, connected).catch((error) => ({
        reply: null,
        faults: [`${error}`],
      }));
      faults.push(...requestFaults(world.standIn.requests.slice(asked), step.requests));
      if (faults.length > 0) throw new ExampleFailure(spec, step.line, faults);
      replies.push(reply);
    }
    return JSON.parse(
      JSON.stringify(replies).replaceAll(world.standIn.origin, EGOV_ORIGIN).replaceAll(world.dir, '$dir'),
    );
  } finally {
    await connection?.close();
    await world.close();
  }
}

/** What `npm run spec:record` stored for an example that its tool's page shows. */
export const recordedReplies = ({ spec, show = '' }: Example): unknown =>
  existsSync(repliesFile(spec)) ? JSON.parse(readFileSync(repliesFile(spec), 'utf8'))[show] : undefined;

async function act(step: Step, world: World, connected: () => Promise<Connection>): Promise<Outcome> {
  if (step.argv) return playCommand(step, step.argv, world);
  if (step.request) return playRequest(step, step.request, await connected());
  if (step.tool && step.call) return playCall(step, step.tool, step.call, await connected());
  return { reply: null, faults: [] };
}

async function playCall(
  step: Step,
  tool: string,
  args: Record<string, unknown>,
  { call }: Connection,
): Promise<Outcome> {
  const reply = await call(tool, args);
  const faults = judge(step, reply.isError ? (reply.body.code ?? 'no code') : undefined, reply.body);
  return { reply: reply.body, faults: [...faults, ...brokenInvariants(tool, args, reply)] };
}

async function playRequest(
  step: Step,
  request: NonNullable<Step['request']>,
  connection: Connection,
): Promise<Outcome> {
  try {
    const { client, handshake } = connection;
    const reply = request.method === 'initialize' ? handshake : await client.request(request, ResultSchema);
    return { reply, faults: judge(step, undefined, reply) };
  } catch (error) {
    if (!(error instanceof McpError)) throw error;
    const reply = { code: error.code, message: error.message, data: error.data };
    return { reply, faults: judge(step, error.code, reply) };
  }
}

async function playCommand(step: Step, argv: string[], world: World): Promise<Outcome> {
  const reply = await runCommand(world, argv, step);
  const { exit = 0 } = step;
  if (reply.exit !== exit) return { reply, faults: [`expected exit code ${exit}, got ${shown(reply)}`] };
  const faults = [
    ...ifExpected(reply.stdout, step.stdout, 'stdout'),
    ...ifExpected(reply.stderr, step.stderr, 'stderr'),
    ...(step.expect === undefined ? [] : mismatches(JSON.parse(reply.stdout), step.expect, 'stdout')),
  ];
  return { reply, faults };
}

function judge(step: Step, error: unknown, body: unknown): string[] {
  if (error !== step.error) return [`expected ${step.error ?? 'success'}, got ${error ?? 'success'}: ${shown(body)}`];
  return ifExpected(body, step.expect, 'reply');
}

function requestFaults(requests: string[], expected: Step['requests']): string[] {
  if (typeof expected === 'number') return mismatches(requests, { $length: expected }, 'requests');
  const loosely = (item: unknown) => (isObject(item) ? item : { $contains: item });
  return ifExpected(requests, Array.isArray(expected) ? expected.map(loosely) : expected, 'requests');
}

const ifExpected = (actual: unknown, expected: unknown, path: string): string[] =>
  expected === undefined ? [] : mismatches(actual, expected, path);
