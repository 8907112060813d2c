import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type DefaultTheme, defineConfig } from 'vitepress';
import { toolNames } from '../../generated/tools.ts';
import { DEPARTURES, REFERENCE_FOLDER, toolPage } from '../../generator/pages/paths.ts';
import { markdownIn, PAGE_FOLDERS, SITE_FOLDER } from './layout.ts';
import { markdownOptions } from './markdown.ts';

const root = process.cwd();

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
  rewrites: { 'README.md': 'index.md' },
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  markdown: markdownOptions(root),
  // The large chunks are the search index and the diagram library, and both load on demand.
  vite: { build: { chunkSizeWarningLimit: 4000 } },
  themeConfig: {
    nav: [
      { text: 'Tools', link: `/${REFERENCE_FOLDER}/` },
      { text: 'Errors', link: `/${REFERENCE_FOLDER}/errors` },
      { text: 'Spec IDs', link: `/${REFERENCE_FOLDER}/spec-ids` },
    ],
    sidebar: [
      { text: 'Manual', items: [...markdownIn(root, 'docs'), 'CONTRIBUTING.md'].map(byTitle) },
      { text: 'Tools', items: toolNames.map(toolPage).map(byName) },
      { text: 'Specs', collapsed: true, items: markdownIn(root, `${REFERENCE_FOLDER}/specs`).map(byName) },
    ],
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        miniSearch: { options: { tokenize }, searchOptions: { combineWith: 'AND', fuzzy: false, prefix: true } },
      },
    },
  },
});

/** Japanese has no spaces, so it is indexed by pairs of characters. This function is sent to the browser as text. */
function tokenize(text: string, indexedField?: string): string[] {
  const runs = text.normalize('NFKC').match(/[a-z0-9]+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/giu) ?? [];
  return runs.flatMap((run) => {
    const characters = [...run];
    if (/^[a-z0-9]/i.test(run) || characters.length === 1) return run;
    const pairs = characters.map((character, at) => character + (characters[at + 1] ?? ''));
    // The index also has the last character alone, so that a search for one character finds it wherever it is.
    return indexedField ? pairs : pairs.slice(0, -1);
  });
}

function byName(path: string): DefaultTheme.SidebarItem {
  return { text: basename(path, '.md'), link: `/${path}` };
}

function byTitle(path: string): DefaultTheme.SidebarItem {
  return { text: /^# (.+)/m.exec(readFileSync(join(root, path), 'utf8'))?.[1] ?? path, link: `/${path}` };
}
