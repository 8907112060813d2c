// What the whole statute book takes.
import { existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { WriteRefused } from '../../store/import/errors.ts';
import type { LawSource } from '../law-source.ts';

/** e-Gov sends no length. */
export const ZIP_MEGABYTES = 320;
/** An estimate: a corpus of 1.2 GB of XML makes 550 MB, and e-Gov's has 3.2 GB. */
export const STORE_MEGABYTES = 1500;
export const NEEDED_MEGABYTES = ZIP_MEGABYTES + STORE_MEGABYTES;

/** On the disk that holds the store, or will. */
export function freeMegabytes({ config }: LawSource): number {
  let folder = dirname(config.storePath);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const { bavail, bsize } = statfsSync(folder);
  return Math.floor((bavail * bsize) / 2 ** 20);
}

export function checkRoom(lawSource: LawSource): void {
  const free = freeMegabytes(lawSource);
  if (free < NEEDED_MEGABYTES) throw new WriteRefused('disk', `${free} MB < ${NEEDED_MEGABYTES} MB`);
}
