import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Given } from '../../../generator/example.ts';
import { readConfig } from '../../../src/runtime/config.ts';
import { article, law } from '../../fixtures/builder.ts';
import { runCommand } from '../../support/cli.ts';
import { createWorld } from '../../support/world.ts';

export const madeUp = (number: number, text = '試みの規定とする。', amendments = []) =>
  law({ id: `430AC0000000${number}`, title: `試験第${number}法`, body: [article(1, '目的', text)], amendments });

/** A world that ends with the test. */
export async function scene(given?: Given) {
  const world = await createWorld(given);
  onTestFinished(() => world.close());
  const run = (...argv: string[]) => runCommand(world, argv);
  function saved(zip: Buffer): string {
    writeFileSync(join(world.dir, 'laws.zip'), zip);
    return join(world.dir, 'laws.zip');
  }
  return {
    world,
    run,
    saved,
    storePath: readConfig(world.options().env).storePath,
    load: async (zip: Buffer | Promise<Buffer>, ...options: string[]) => run('--import', saved(await zip), ...options),
    status: async () => JSON.parse((await run('--status', '--json')).stdout),
  };
}
