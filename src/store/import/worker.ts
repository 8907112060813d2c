import { parentPort, workerData } from 'node:worker_threads';
import { WriteRefused } from './errors.ts';
import { type Job, jobPreparer } from './prepare.ts';

const prepare = jobPreparer(workerData);

parentPort?.on('message', (job: Job) => {
  try {
    parentPort?.postMessage({ prepared: prepare(job) });
  } catch (error) {
    if (!(error instanceof WriteRefused)) throw error;
    parentPort?.postMessage({ corruptEntry: error.message });
  }
});
