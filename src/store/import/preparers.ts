import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { IS_BUNDLED } from '../../bundled.ts';
import { WriteRefused } from './errors.ts';
import { type Job, jobPreparer, type Prepared, type Setup } from './prepare.ts';

export type Prepare = (job: Job) => Promise<Prepared>;

interface Preparers {
  /** How many jobs to keep in flight. */
  depth: number;
  prepare: Prepare;
  close(): Promise<unknown>;
}

// Below this, starting workers costs more than it saves.
const WORTH_WORKERS_BYTES = 8e6;
// The one writer cannot keep up with more.
const MAX_WORKERS = 2;
// Most jobs take milliseconds, and must not run out while the writer flushes the index.
const JOBS_PER_WORKER = 32;
// A job's revisions are in memory together, and a tax law has dozens of 16 MB each.
const JOB_XML_BYTES = 40e6;

/** Runs `work` on several laws at a time, with workers to prepare their texts. The first failure stops them all. */
export async function prepareEach<Law>(
  laws: Law[],
  setup: Setup,
  xmlBytes: number,
  work: (law: Law, prepare: Prepare) => Promise<void>,
): Promise<void> {
  const preparers = startPreparers(setup, xmlBytes);
  const queue = laws.values();
  const failure = new AbortController();
  const prepare: Prepare = async (job) => {
    const prepared = await preparers.prepare(job);
    // After a failure SQLite may have rolled back by itself, and a further write would then be committed alone.
    failure.signal.throwIfAborted();
    return prepared;
  };
  async function takeFromQueue(): Promise<void> {
    try {
      for (const law of queue) if (!failure.signal.aborted) await work(law, prepare);
    } catch (error) {
      failure.abort(error);
      throw error;
    }
  }
  try {
    await Promise.all(Array.from({ length: preparers.depth }, takeFromQueue));
  } finally {
    await preparers.close();
  }
}

/** Splits one law's revisions into jobs. */
export function batchesOf<T>(revisions: T[], xmlBytes: (revision: T) => number): T[][] {
  const batches: T[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const revision of revisions) {
    bytes += xmlBytes(revision);
    if (bytes <= JOB_XML_BYTES) batches.at(-1)?.push(revision);
    else {
      batches.push([revision]);
      bytes = xmlBytes(revision);
    }
  }
  return batches;
}

function startPreparers(setup: Setup, xmlBytes: number): Preparers {
  if (xmlBytes < WORTH_WORKERS_BYTES || !IS_BUNDLED) {
    const prepare = jobPreparer(setup);
    return { depth: 1, prepare: async (job) => prepare(job), close: async () => {} };
  }
  const workers = Array.from({ length: Math.min(availableParallelism(), MAX_WORKERS) }, () => startWorker(setup));
  return {
    depth: workers.length * JOBS_PER_WORKER,
    prepare(job) {
      return workers.reduce((idlest, other) => (other.backlog() < idlest.backlog() ? other : idlest)).prepare(job);
    },
    close: () => Promise.all(workers.map((worker) => worker.stop())),
  };
}

function startWorker(setup: Setup) {
  const waiting: { bytes: number; resolve(prepared: Prepared): void; reject(error: unknown): void }[] = [];
  let crash: unknown;
  // A law's tree is garbage soon after it is parsed. A large young generation saves V8 from moving it to the old one first.
  const worker = new Worker(new URL('./import-worker.js', import.meta.url), {
    workerData: setup,
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  worker.on('message', ({ prepared, corruptEntry }) => {
    const caller = waiting.shift();
    if (prepared) caller?.resolve(prepared);
    else caller?.reject(new WriteRefused('zip', corruptEntry));
  });
  worker.on('error', (error) => {
    crash = error;
    for (const caller of waiting.splice(0)) caller.reject(error);
  });
  return {
    backlog: () => waiting.reduce((sum, { bytes }) => sum + bytes, 0),
    prepare: (job: Job) =>
      new Promise<Prepared>((resolve, reject) => {
        if (crash) throw crash;
        waiting.push({ bytes: job.reduce((sum, { size }) => sum + size, 0), resolve, reject });
        worker.postMessage(job);
      }),
    stop: () => worker.terminate(),
  };
}
