// A small file can ask a parser for any amount of time and memory, so parsing runs in a thread that can be stopped.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { messages } from '../../../generated/specs/documents.ts';
import { IS_BUNDLED } from '../../bundled.ts';
import { causeOf, MAX_MEMORY_BYTES, MAX_SECONDS, MEBIBYTE, Refusal } from './limits.ts';
import { type Parsed, type ParseRequest, parse } from './parse.ts';

const WATCH_MS = 25;
const mebibytes = MAX_MEMORY_BYTES / MEBIBYTE;

let idle: Worker | undefined;

export async function parseGuarded(request: ParseRequest): Promise<Parsed> {
  // Plain text needs no guard, and the thread's script exists only in the bundle.
  if (request.container === 'text' || !IS_BUNDLED) return parse(request);
  const worker = idle ?? startWorker();
  idle = undefined;

  const stop = new AbortController();
  const [started, before] = [performance.now(), process.memoryUsage.rss()];
  // A thread's own limit covers its heap, but not the buffers that a stream is unpacked into.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() - before > MAX_MEMORY_BYTES) stop.abort(messages.tooMuchMemory({ mebibytes }));
    if (performance.now() - started > MAX_SECONDS * 1000) stop.abort(messages.tooSlow({ seconds: MAX_SECONDS }));
  }, WATCH_MS);
  worker.postMessage(request);
  const [{ parsed, refused }] = await once(worker, 'message', { signal: stop.signal })
    .catch(async (error) => {
      await worker.terminate();
      const cause = causeOf(error);
      if (cause === 'ERR_WORKER_OUT_OF_MEMORY') throw new Refusal(messages.tooMuchMemory({ mebibytes }));
      throw new Refusal(stop.signal.reason ?? messages.damaged({ cause }));
    })
    .finally(() => clearInterval(watch));
  idle = worker;
  worker.unref();
  if (!parsed) throw new Refusal(refused);
  return parsed;
}

function startWorker(): Worker {
  const worker = new Worker(new URL('./document-worker.js', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: mebibytes },
  });
  // A library may fail after its answer has been given.
  return worker.on('error', () => {
    if (idle === worker) idle = undefined;
  });
}
