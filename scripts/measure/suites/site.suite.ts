import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { loadOrExit } from '../../../generator/generate.ts';
import type { Project } from '../../../generator/model.ts';
import { REFERENCE_FOLDER, specPage, toolPage } from '../../../generator/pages/paths.ts';
import { browseSite } from '../../site/browser.ts';
import { SITE_FOLDER } from '../../site/layout.ts';
import { checkLinks, pagesOf } from '../../site/links.ts';
import type { Figure, Suite } from '../suite.ts';

const DESKTOP = { width: 1400, height: 900 };
const PHONE = { width: 390, height: 844 };

const suite: Suite = {
  title: 'The reference site',
  method:
    'Builds the site and opens every page in Chromium with no network, at 1,400 and 390 px. Follows a link to the last ' +
    'requirement of each spec, goes Back, and types into the search box of the English home page.',
  async run() {
    execFileSync('npm', ['run', '--silent', 'docs:build'], { stdio: ['ignore', 'ignore', 'inherit'] });
    const project = loadOrExit(process.cwd());
    const { checked, dead } = checkLinks(SITE_FOLDER);
    return browseSite(SITE_FOLDER, async (page, faults) => {
      const figures = [
        allOf('Links that reach their page and anchor', checked - dead.length, checked),
        ...(await readPages(page)),
        await switchLanguage(page),
        await followIds(page, project),
        await goBack(page),
        await readRemedies(page, project),
        ...(await search(page, project)),
      ];
      for (const fault of faults) console.error(fault);
      const name = `Script errors and missing files on ${pagesOf(SITE_FOLDER).length} pages`;
      return [...figures, { name, measured: String(faults.length), target: { text: '0', met: faults.length === 0 } }];
    });
  },
};

export default suite;

/** Every page, at a desktop's width and then at a phone's. */
async function readPages(page: Page): Promise<Figure[]> {
  const readable: boolean[] = [];
  const fitting: boolean[] = [];
  const marked: boolean[] = [];
  for (const path of pagesOf(SITE_FOLDER)) {
    const html = readFileSync(join(SITE_FOLDER, path), 'utf8');
    await page.goto(path);
    await settle(page);
    const language = /^\/docs\/ja\/|\.ja\.html$/.test(path) ? 'ja' : 'en';
    const isMarked = html.includes(`<html lang="${language}"`) && (await languageShown(page)) === language;
    marked.push(check(isMarked, `${path} is not marked as ${language}`));
    for (const size of [PHONE, DESKTOP]) {
      await page.setViewportSize(size);
      for (const pixels of await page.evaluate<number[]>(DIAGRAM_TEXT_SIZES))
        readable.push(check(pixels >= 11.9, `${path}: diagram text of ${pixels} px at ${size.width} px`));
      if (size === PHONE) fitting.push(check(await page.evaluate<boolean>(FITS), `${path} is wider than a phone`));
    }
  }
  return [
    tally('Pages with the right `lang`', marked),
    tally('Diagrams whose text is 12 px or more, at 1,400 and 390 px', readable),
    tally('Pages whose text and table cells fit 390 px', fitting),
  ];
}

// These run in the browser, whose types this project does not load.
const DIAGRAM_TEXT_SIZES = `[...document.querySelectorAll('.flow-diagram svg')].map((svg) =>
  parseFloat(getComputedStyle(svg).fontSize) * svg.getBoundingClientRect().width / svg.viewBox.baseVal.width)`;
const FITS = `document.documentElement.scrollWidth <= innerWidth &&
  [...document.querySelectorAll('.vp-doc td')].every((cell) => cell.getBoundingClientRect().right <= innerWidth)`;

const languageShown = (page: Page): Promise<string | null> => page.locator('html').getAttribute('lang');

/** Waits for the page's script to start and its diagrams to be drawn. */
async function settle(page: Page): Promise<void> {
  await page.waitForFunction(
    "document.querySelector('#app').__vue_app__ && !document.querySelector('.flow-diagram:empty')",
  );
}

const JAPANESE_LABELS = ['aria-label="検索"', '次のページ', 'このページの内容'];

async function switchLanguage(page: Page): Promise<Figure> {
  const switched: boolean[] = [];
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.goto('/');
    await settle(page);
    await page.locator('.VPNavBar').getByRole('link', { name: '日本語' }).click();
    switched.push(await appears(page.locator('html[lang=ja]'), `日本語 at ${size.width} px`));
    for (const label of JAPANESE_LABELS)
      switched.push(check((await page.locator('#app').innerHTML()).includes(label), `No ${label} on the guide`));
    await page.goBack();
    switched.push(await appears(page.locator('html[lang=en]'), 'Back from 日本語'));
    switched.push(await appears(page.getByRole('button', { name: 'Search' }), 'Back to English buttons'));
  }
  return tally('日本語 in the top bar, and Back, change `lang` and the buttons', switched);
}

async function followIds(page: Page, { specs }: Project): Promise<Figure> {
  const reached: boolean[] = [];
  for (const { name, requirements } of specs) {
    const anchor = requirements.at(-1)?.id.toLowerCase();
    if (!anchor) continue;
    await page.goto(`${urlOf(specPage(name))}#${anchor}`);
    // A diagram above the heading could push it out of view.
    await settle(page);
    const top = (await page.locator(`#${anchor}`).boundingBox())?.y ?? -1;
    reached.push(check(top >= 0 && top < DESKTOP.height, `${anchor} is out of view`));
  }
  return tally('Links to a spec ID that bring it into view', reached);
}

/** Arrives by an anchor, unfolds a reply, reads on below the diagram, follows a link and comes back. */
async function goBack(page: Page): Promise<Figure> {
  const kept: boolean[] = [];
  for (const path of [toolPage('get_law'), specPage('get_law')]) {
    for (const link of ['.VPNavBarMenu a[href*="errors"]', '.VPDocAsideOutline a']) {
      await page.goto('/');
      await page.goto(`${urlOf(path)}#arguments`);
      await settle(page);
      for (const summary of (await page.locator('.vp-doc summary').all()).slice(0, 1)) await summary.click();
      const heading = page.locator('.vp-doc :is(h2, h3)').last();
      await heading.scrollIntoViewIfNeeded();
      const before = (await heading.boundingBox())?.y ?? Number.NaN;
      await page.locator(link).first().click();
      await page.waitForFunction("location.hash !== '#arguments' && scrollY < 1000");
      await page.goBack();
      await page.waitForTimeout(1500);
      await settle(page);
      const after = (await heading.boundingBox())?.y ?? Number.NaN;
      kept.push(check(Math.abs(after - before) < 5, `Back to ${path} moved the text by ${after - before} px`));
    }
  }
  return tally('Back keeps the place', kept);
}

async function search(page: Page, { tools }: Project): Promise<Figure[]> {
  await page.goto('/');
  await page.getByRole('button', { name: 'Search' }).click();
  async function finds(rank: string, searches: string[][]): Promise<boolean[]> {
    const found: boolean[] = [];
    for (const [query = '', href] of searches) {
      await page.locator('#localsearch-input').fill(query);
      found.push(await appears(page.locator(`.results > li${rank} > a[href^="${href}"]`), `a search for ${query}`));
    }
    return found;
  }
  const names = tools.map(({ name }) => [name, urlOf(toolPage(name))]);
  const ids = tools.flatMap(({ name, requirements }) =>
    requirements.slice(0, 1).map(({ id }) => [id, `${urlOf(specPage(name))}#${id.toLowerCase()}`]),
  );
  const descriptions = tools.map(({ name, tool }) => [tool.description.slice(0, 12), urlOf(toolPage(name))]);
  const tasks = [
    ['附則を読む', '/docs/ja/read.html'],
    ['インストール', '/docs/ja/install.html'],
    ['新旧対照表の作り方', '/docs/ja/compare.html'],
  ];
  return [
    tally("A tool's name finds its page first", await finds(':first-child', names)),
    tally("A requirement's ID finds it first", await finds(':first-child', ids)),
    tally('A task in Japanese finds its page of the guide first', await finds(':first-child', tasks)),
    tally("The opening of a tool's description finds its page", await finds('', descriptions)),
  ];
}

async function readRemedies(page: Page, { tools }: Project): Promise<Figure> {
  await page.goto(urlOf(`${REFERENCE_FOLDER}/errors.md`));
  const calls = [...tools.map(({ name }) => name), 'tools/list', 'same call'];
  const remedies = await page.locator('.vp-doc li', { hasText: 'What to do:' }).allInnerTexts();
  const named = remedies.map((remedy) =>
    check(
      calls.some((call) => remedy.includes(call)),
      `No call in: ${remedy}`,
    ),
  );
  return tally('Errors whose remedy names the call to make', named);
}

function check(isRight: boolean, fault: string): boolean {
  if (!isRight) console.error(fault);
  return isRight;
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
