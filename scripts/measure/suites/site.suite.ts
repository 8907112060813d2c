import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { loadOrExit } from '../../../generator/generate.ts';
import type { Project } from '../../../generator/model.ts';
import { specPage, toolPage } from '../../../generator/pages/paths.ts';
import { browseSite } from '../../site/browser.ts';
import { SITE_FOLDER } from '../../site/layout.ts';
import { checkLinks, pagesOf } from '../../site/links.ts';
import type { Figure, Suite } from '../suite.ts';

const suite: Suite = {
  title: 'The reference site',
  method:
    'Builds the site and opens every page in Chromium with no network. Follows a link to the last requirement of each ' +
    "spec, and searches for the opening words of each tool's Japanese description and for one of its spec IDs.",
  async run() {
    execFileSync('npm', ['run', '--silent', 'docs:build'], { stdio: ['ignore', 'ignore', 'inherit'] });
    const project = loadOrExit(process.cwd());
    const { checked, dead } = checkLinks(SITE_FOLDER);
    return browseSite(SITE_FOLDER, async (page, faults) => {
      const figures = [
        allOf('Links that reach their page and anchor', checked - dead.length, checked),
        await drawDiagrams(page),
        await followIds(page, project),
        await search(page, project),
      ];
      for (const fault of faults) console.error(fault);
      const name = `Script errors and missing files on ${pagesOf(SITE_FOLDER).length} pages`;
      return [...figures, { name, measured: String(faults.length), target: { text: '0', met: faults.length === 0 } }];
    });
  },
};

export default suite;

async function drawDiagrams(page: Page): Promise<Figure> {
  const drawn: boolean[] = [];
  for (const path of pagesOf(SITE_FOLDER)) {
    await page.goto(path);
    const count = readFileSync(join(SITE_FOLDER, path), 'utf8').split('class="flow-diagram"').length - 1;
    for (let index = 0; index < count; index++) {
      drawn.push(await appears(page.locator('.flow-diagram').nth(index).locator('svg'), `a diagram on ${path}`));
    }
  }
  return tally('Flow diagrams drawn', drawn);
}

async function followIds(page: Page, { specs }: Project): Promise<Figure> {
  const reached: boolean[] = [];
  for (const { name, requirements } of specs) {
    const anchor = requirements.at(-1)?.id.toLowerCase();
    if (!anchor) continue;
    await page.goto(`${urlOf(specPage(name))}#${anchor}`);
    // A diagram above the heading could push it out of view.
    for (const diagram of await page.locator('.flow-diagram').all()) await appears(diagram.locator('svg'), name);
    const top = (await page.locator(`#${anchor}`).boundingBox())?.y ?? -1;
    reached.push(top >= 0 && top < (page.viewportSize()?.height ?? 0));
  }
  return tally('Links to a spec ID that bring it into view', reached);
}

async function search(page: Page, { tools }: Project): Promise<Figure> {
  const found: boolean[] = [];
  await page.goto('/');
  await page.getByRole('button', { name: 'Search' }).click();
  for (const { name, tool, requirements } of tools) {
    const id = requirements[0]?.id ?? '';
    const queries = [
      [tool.description.slice(0, 12), urlOf(toolPage(name))],
      [id, `${urlOf(specPage(name))}#${id.toLowerCase()}`],
    ];
    for (const [query = '', href] of queries) {
      await page.locator('#localsearch-input').fill(query);
      found.push(await appears(page.locator(`.results a[href^="${href}"]`), `a search for ${query}`));
    }
  }
  return tally('Searches that find their page', found);
}

async function appears(locator: Locator, what: string): Promise<boolean> {
  try {
    await locator.first().waitFor({ timeout: 20_000 });
    return true;
  } catch {
    console.error(`Nothing came of ${what}`);
    return false;
  }
}

const urlOf = (path: string): string => `/${path.replace(/\.md$/, '.html')}`;

const tally = (name: string, outcomes: boolean[]): Figure =>
  allOf(name, outcomes.filter(Boolean).length, outcomes.length);

const allOf = (name: string, good: number, total: number): Figure => ({
  name,
  measured: `${good} of ${total}`,
  target: { text: 'all', met: total > 0 && good === total },
});
