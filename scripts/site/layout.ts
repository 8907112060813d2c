import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEPARTURES } from '../../generator/pages/paths.ts';

/** The site is built in the project's root. */
export const SITE_FOLDER = 'site';

/** Besides these, the Markdown files in the root itself are pages. */
export const PAGE_FOLDERS = ['docs', 'generated'];

export const isPage = (path: string): boolean =>
  path.endsWith('.md') &&
  path !== DEPARTURES &&
  (!path.includes('/') || PAGE_FOLDERS.some((folder) => path.startsWith(`${folder}/`)));

export const markdownIn = (root: string, folder: string): string[] =>
  readdirSync(join(root, folder))
    .filter((file) => file.endsWith('.md'))
    .sort()
    .map((file) => `${folder}/${file}`);
