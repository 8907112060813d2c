// A server looks after its store in processes of their own, so that no call waits and their memory goes back.
import type { SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { messages } from '../../../generated/specs/cli_rebuild.ts';
import type { LawSource } from '../../source/law-source.ts';
import { keepUpToDate } from '../../source/sync/background.ts';
import { commandOnStore } from '../../source/sync/freshness.ts';
import { indexState } from '../../source/sync/status.ts';

export function maintainStore(lawSource: LawSource): void {
  keepUpToDate(lawSource, {
    async rebuild() {
      console.error(messages.start({ indexes: indexState(lawSource).outdated.join(', ') }));
      // Apart from the server's streams and signals: a client may never keep one server running for long enough.
      const exit = await runHouki('--rebuild-indexes', { stdio: 'ignore', detached: true, windowsHide: true });
      const command = commandOnStore(lawSource.config, '--rebuild-indexes');
      if (exit !== 0) console.error(messages.failed({ cause: messages.seeCommand({ command }) }));
    },
    async sync() {
      await runHouki('--sync', { stdio: ['ignore', 'ignore', 'inherit'] });
    },
  });
}

async function runHouki(flag: string, options: SpawnOptions): Promise<number | null> {
  const { spawn } = await import('node:child_process');
  const [, bin = ''] = process.argv;
  const child = spawn(process.execPath, [...process.execArgv, bin, flag], options);
  child.unref();
  const [exit] = await once(child, 'exit');
  return exit;
}
