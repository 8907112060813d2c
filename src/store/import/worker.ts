import { parentPort, workerData } from 'node:worker_threads';
import { knownNames } from '../../citations/known-names.ts';
import { WriteRefused } from './errors.ts';
import { type Job, prepareJob } from './prepare.ts';

const known = knownNames(workerData as string[]);

parentPort?.on('message', (job: Job) => {
  try {
    parentPort?.postMessage({ prepared: prepareJob(job, known) });
  } catch (error) {
    if (!(error instanceof WriteRefused)) throw error;
    parentPort?.postMessage({ corruptEntry: error.message });
  }
});
