import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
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
  (existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [])
    .filter((file) => file.endsWith('.md'))
    .sort()
    .map((file) => `${folder}/${file}`);

/** A folder's index, then its pages as the index (or else the README) links to them, then the rest by name. */
export function inReadingOrder(root: string, folder: string): string[] {
  const pages = markdownIn(root, folder);
  const index = pages.find((page) => page.endsWith('/index.md')) ?? 'README.md';
  const links = readFileSync(join(root, index), 'utf8').match(/(?<=\]\()[^)#]+/g) ?? [];
  const linked = links.map((link) => posix.join(posix.dirname(index), link));
  return [...new Set([index, ...linked, ...pages])].filter((page) => pages.includes(page));
}
