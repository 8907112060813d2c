// A server looks after its store apart from its own thread, so that no call waits and the memory goes back.

import { once } from 'node:events';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messages } from '../../../generated/specs/cli_rebuild.ts';
import { messages as status } from '../../../generated/specs/cli_status.ts';
import { IS_BUNDLED } from '../../bundled.ts';
import { memoize } from '../../cache.ts';
import type { LawSource } from '../law-source.ts';
import { commandOnStore } from './command.ts';
import { FIRST_RETRY_MS, needsSync } from './due.ts';
import { isSyncing, syncFailure } from './record.ts';
import { indexState, needsRebuild } from './status.ts';

// The first check waits for the handshake to be over.
const FIRST_CHECK_MS = 1000;
// Often, since timers stand still while a laptop sleeps. A check reads two small files.
const CHECK_EVERY_MS = 60_000;

/** Rebuilds outdated indexes, syncs daily and resumes a download that the user asked for. Keeps no process alive. */
export function keepUpToDate(lawSource: LawSource): void {
  // Where nothing can be written, a failure is on no record.
  let notBefore = 0;
  async function check(): Promise<void> {
    const isRebuild = needsRebuild(lawSource);
    if (performance.now() < notBefore || !(isRebuild || needsSync(lawSource)) || isUnderWay(lawSource)) return;
    notBefore = performance.now() + FIRST_RETRY_MS;
    if (isRebuild) console.error(messages.start({ indexes: indexState(lawSource).outdated.join(', ') }));
    await startUpkeep(lawSource);
    const command = commandOnStore(lawSource.config, '--rebuild-indexes');
    const failure = syncFailure(lawSource);
    if (failure) console.error(status.syncFailed(failure));
    if (needsRebuild(lawSource) && !isSyncing(lawSource))
      console.error(messages.failed({ cause: messages.seeCommand({ command }) }));
  }
  const start = (): unknown => check().catch(console.error);
  setTimeout(start, FIRST_CHECK_MS).unref();
  setInterval(start, CHECK_EVERY_MS).unref();
}

const started = memoize((_: LawSource) => ({ count: 0 }));

/** In any process, or about to be in one that this server has started. */
export const isUnderWay = (lawSource: LawSource): boolean => started(lawSource).count > 0 || isSyncing(lawSource);

/** Resolves when the work has ended, well or badly: its outcome is on record. */
export async function startUpkeep(lawSource: LawSource): Promise<void> {
  started(lawSource).count++;
  try {
    await (IS_BUNDLED ? runApart() : (await import('./upkeep.ts')).upkeep(lawSource));
  } catch (error) {
    if (lawSource.config.debug) console.error(error);
  } finally {
    started(lawSource).count--;
  }
}

/**
 * A process of its own finishes even if the client stops the server. But a host such as Claude Desktop runs the server
 * inside its own program, which must not be started again. There a thread does the work, and the next start resumes it.
 */
async function runApart(): Promise<unknown> {
  const entry = fileURLToPath(new URL('./upkeep.js', import.meta.url));
  const isNode = !process.versions.electron && /^node(?:js)?[\d.-]*(?:\.exe)?$/i.test(basename(process.execPath));
  const apart = isNode
    ? (await import('node:child_process')).spawn(process.execPath, [...process.execArgv, entry], {
        stdio: 'ignore',
        detached: true,
        windowsHide: true,
      })
    : // Closing the store's file as the thread ends would drop the server's locks on it.
      new (await import('node:worker_threads')).Worker(entry, { trackUnmanagedFds: false });
  apart.unref();
  return once(apart, 'exit');
}
