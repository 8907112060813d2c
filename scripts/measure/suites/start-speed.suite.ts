import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { builtBin, floorScript, startFloor, startHouki } from '../../../test/support/servers.ts';
import { race } from '../statistics.ts';
import { ratioFigure, type Suite } from '../suite.ts';

const ROUNDS = 31;

export default {
  title: 'Start-up',
  method: `Spawn to the reply to \`initialize\`, over stdio, against an unbundled one-tool SDK server. Median of ${ROUNDS}, taking turns.`,
  async run() {
    builtBin();
    floorScript();
    const medians = await race(
      Array(ROUNDS).fill(0),
      () => timeToStart(startHouki),
      () => timeToStart(startFloor),
    );
    return [ratioFigure('Spawn to initialize reply', medians, 0.5)];
  },
} satisfies Suite;

async function timeToStart(start: () => Promise<Client>): Promise<number> {
  const started = performance.now();
  const client = await start();
  const elapsed = performance.now() - started;
  await client.close();
  return elapsed;
}
