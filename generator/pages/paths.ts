import { posix } from 'node:path';
import { GENERATED_FOLDER, SPECS_FOLDER } from '../conventions.ts';

export const REFERENCE_FOLDER = `${GENERATED_FOLDER}/reference`;

/** Not a page of its own: it is at the depth of docs/, whose migration page includes it. */
export const DEPARTURES = `${GENERATED_FOLDER}/departures.md`;

export const toolPage = (name: string): string => `${REFERENCE_FOLDER}/tools/${name}.md`;
export const specPage = (name: string): string => `${REFERENCE_FOLDER}/specs/${name}.md`;

/** A spec's file is shown by its page; any other path stands for itself. */
export const pageShowing = (path: string): string =>
  path.replace(new RegExp(`^${SPECS_FOLDER}/(\\w+)/spec\\.md`), (_, name) => specPage(name));

/** Goes up to the project's root first, so that a page can be included in another of the same depth. */
export const linkFrom = (page: string, target: string): string =>
  `${'../'.repeat(page.split('/').length - 1)}${posix.normalize(target)}`;
