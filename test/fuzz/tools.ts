import { toolNames } from '../../generated/tools.ts';
import type { Given } from '../../generator/example.ts';
import { shorten } from '../../src/runtime/reply-size.ts';
import { brokenInvariants } from '../examples/invariants.ts';
import { connect, type Reply } from '../support/connect.ts';
import { seeded } from '../support/random.ts';
import { type Arguments, callMaker, exampleCalls } from './calls.ts';

export interface Findings {
  runs: number;
  /** Those that were not refused, which shows that the inputs get past the first check. */
  accepted: number;
  slowestMs: number;
  faults: string[];
}

export const STATES: Record<string, Given> = {
  online: {},
  'online with a store': { store: true },
  'offline with a store': { store: true, history: true, env: { HOUKI_EGOV_OFFLINE: '1' } },
  'offline without a store': { env: { HOUKI_EGOV_OFFLINE: '1' } },
};

/** Calls every tool `rounds` times through a real client. A call that hangs fails by the client's timeout. */
export async function fuzzTools(state: string, rounds: number): Promise<Findings> {
  const { calls, fixtures } = exampleCalls();
  const argumentsFor = callMaker(seeded(`fuzz/${state}`), calls);
  const server = await connect({ ...STATES[state], fixtures });
  const findings: Findings = { runs: 0, accepted: 0, slowestMs: 0, faults: [] };
  try {
    for (let round = 0; round < rounds; round++) {
      for (const tool of toolNames) {
        const args = argumentsFor(tool);
        const started = performance.now();
        const reply = await server.call(tool, args).catch((error) => `${error}`);
        findings.slowestMs = Math.max(findings.slowestMs, performance.now() - started);
        findings.runs++;
        if (typeof reply !== 'string' && !reply.isError) findings.accepted++;
        const [fault] = typeof reply === 'string' ? [reply] : faultsOf(tool, args, reply);
        if (fault) findings.faults.push(`${tool}: ${shorten(fault, 400)} for ${shorten(JSON.stringify(args), 300)}`);
      }
    }
  } finally {
    await server.close();
  }
  return findings;
}

function faultsOf(tool: string, args: Arguments, reply: Reply): string[] {
  const { body } = reply;
  return [
    ...(body.code === 'INTERNAL_ERROR' ? [`INTERNAL_ERROR ${body.error}`] : []),
    ...brokenInvariants(tool, args, reply),
  ];
}
