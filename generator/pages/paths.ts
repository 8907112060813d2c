import { posix } from 'node:path';
import { GENERATED_FOLDER } from '../conventions.ts';

export const REFERENCE_FOLDER = `${GENERATED_FOLDER}/reference`;

export const toolPage = (name: string): string => `${REFERENCE_FOLDER}/tools/${name}.md`;
export const specPage = (name: string): string => `${REFERENCE_FOLDER}/specs/${name}.md`;

/** Goes up to the project's root first, so that a page can be included in another of the same depth. */
export const linkFrom = (page: string, target: string): string =>
  `${'../'.repeat(page.split('/').length - 1)}${posix.normalize(target)}`;
