import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type DefaultTheme, defineConfig } from 'vitepress';
import { toolNames } from '../../generated/tools.ts';
import { DEPARTURES, REFERENCE_FOLDER, toolPage } from '../../generator/pages/paths.ts';
import { GUIDE_FOLDER, languageOf } from './language.ts';
import { inReadingOrder, markdownIn, PAGE_FOLDERS, SITE_FOLDER } from './layout.ts';
import { markdownOptions } from './markdown.ts';
import { searchOptions } from './search.ts';

const root = process.cwd();

const guide = { text: '日本語ガイド', items: [...inReadingOrder(root, GUIDE_FOLDER), 'README.ja.md'].map(byTitle) };
const manuals = [
  { text: 'Manual', items: inReadingOrder(root, 'docs').map(byTitle) },
  { text: 'Tools', items: toolNames.map(toolPage).map(byName) },
];
const reference = [
  {
    text: 'Contributing',
    collapsed: true,
    items: ['CONTRIBUTING.md', ...inReadingOrder(root, 'docs/dev')].map(byTitle),
  },
  { text: 'Specs', collapsed: true, items: markdownIn(root, `${REFERENCE_FOLDER}/specs`).map(byName) },
];
const guideFirst = [guide, ...[...manuals, ...reference].map((group) => ({ ...group, collapsed: true }))];

export const siteConfig = defineConfig({
  title: 'houki-mcp',
  description: 'Japanese statutes from e-Gov, for MCP clients and the command line.',
  srcDir: root,
  outDir: join(root, SITE_FOLDER),
  cacheDir: join(root, '.cache', 'vitepress'),
  srcExclude: [
    ...readdirSync(root).flatMap((entry) =>
      PAGE_FOLDERS.includes(entry) || entry.endsWith('.md') ? [] : `${entry}/**`,
    ),
    DEPARTURES,
  ],
  // checkLinks reports these once the site is built, and sees anchors too.
  ignoreDeadLinks: true,
  rewrites: { 'README.md': 'index.md' },
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  markdown: markdownOptions(root),
  transformHtml: (html, _, { page }) => html.replace(/(?<=<html lang=")[^"]*/, languageOf(page)),
  // The large chunks are the search index and the diagram library, and both load on demand.
  vite: { build: { chunkSizeWarningLimit: 4000 } },
  themeConfig: {
    nav: [
      { text: 'Tools', link: `/${REFERENCE_FOLDER}/` },
      { text: 'Errors', link: `/${REFERENCE_FOLDER}/errors` },
      { text: 'Spec IDs', link: `/${REFERENCE_FOLDER}/spec-ids` },
    ],
    sidebar: {
      [`/${GUIDE_FOLDER}/`]: guideFirst,
      '/README.ja': guideFirst,
      '/': [...manuals, ...reference, guide],
    },
    search: { provider: 'local', options: searchOptions },
  },
});

function byName(path: string): DefaultTheme.SidebarItem {
  return { text: basename(path, '.md'), link: `/${path}` };
}

function byTitle(path: string): DefaultTheme.SidebarItem {
  return { text: /^# (.+)/m.exec(readFileSync(join(root, path), 'utf8'))?.[1] ?? path, link: `/${path}` };
}
