import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Reference material beside the checkout: the corpus, recordings and evaluation set. */
export const sharedPath = (relative: string): string =>
  fileURLToPath(new URL(`../../shared/${relative}`, import.meta.url));

/** For `describe.skipIf(!hasShared)`. */
export const hasShared = existsSync(sharedPath('corpus/small.zip'));

/** The corpus is a snapshot of this day. */
export const CORPUS_DAY = '2026-03-01';
export const corpusClock = (): Date => new Date(`${CORPUS_DAY}T12:00:00+09:00`);
