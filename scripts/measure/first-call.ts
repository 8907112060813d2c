// The first calls of a new process.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHouki, succeed, type ToolCall, type Variables } from '../../test/support/servers.ts';
import { timed } from './statistics.ts';

/** A client lists the tools, and a model thinks, before any call. */
export const SETTLE_MS = 300;

/** The time of the last call. */
export async function timeFirst(variables: Variables, calls: ToolCall[]): Promise<number> {
  const client = await startHouki(variables);
  await sleep(SETTLE_MS);
  let elapsed = 0;
  for (const call of calls) elapsed = await timed(() => succeed(client, call));
  await client.close();
  return elapsed;
}

/** The time of the last URL, in a new process. */
export function timeFetch(urls: string[]): number {
  const script = `let elapsed;
    for (const url of process.argv.slice(1)) {
      const started = performance.now();
      JSON.parse(await (await fetch(url)).text());
      elapsed = performance.now() - started;
    }
    console.log(elapsed);`;
  return Number(
    execFileSync(process.execPath, ['--input-type=module', '-e', script, ...urls], {
      encoding: 'utf8',
      env: { NO_COLOR: '1' },
    }),
  );
}
