import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runCommand } from '../../support/cli.ts';
import { createWorld } from '../../support/world.ts';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const executablePath = process.env.CHROMIUM_PATH || ['chromium', 'chromium-browser'].flatMap(onPath).find(existsSync);
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
// The width of A4 inside its margins, in CSS pixels.
const PRINTED_WIDTH = 688;

if (!executablePath) console.warn('Skipping the browser test: put chromium on PATH or set CHROMIUM_PATH');

describe.skipIf(!executablePath)('SPEC-EGOV-CLI-COMPARE-103 the 新旧対照表 in Chromium', { timeout: 60_000 }, () => {
  let browser: Browser;
  let page: Page;
  const requests = [];

  beforeAll(async () => {
    const world = await createWorld({ fixtures: ['time'] });
    const { stdout } = await runCommand(world, ['compare', '架空灯台法', '--from', '2021-01-01', '--format', 'html']);
    await world.close();
    browser = await chromium.launch({ executablePath, args: QUIET });
    page = await browser.newPage({ viewport: { width: PRINTED_WIDTH, height: 1000 } });
    page.on('request', (request) => requests.push(request.url()));
    await page.setContent(stdout);
  }, 60_000);
  afterAll(() => browser?.close());

  const rows = () => page.$$eval('tbody tr', (all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

  test('改正後 stands to the left of 改正前, and nothing is requested', async () => {
    const left = async (name) => (await page.getByRole('columnheader', { name }).boundingBox()).x;
    expect(await left('改正後')).toBeLessThan(await left('改正前'));
    expect(requests).toEqual([]);
  });

  test('rows follow the official conventions, and the law’s text stays text', async () => {
    expect(await rows()).toEqual(
      expect.arrayContaining([
        ['一　（略）', '一　（略）'],
        ['二　灯浮標', '（新設）'],
        ['三　（略）', '二　（略）'],
        ['（設置の許可）第四条　（略）', '（設置の許可）第三条　（略）'],
        [expect.stringContaining('第三条　国は、<様式*甲>による'), '（新設）'],
        ['（削る）', expect.stringContaining('（手数料）第五条　手数料の額は')],
        ['第六条　削除', expect.stringContaining('（立入検査）第六条　職員は')],
        ['大型二万円', '大型一万円'],
      ]),
    );
    expect((await rows()).join()).not.toContain('目的');
  });

  test('only the changed number and words are underlined', async () => {
    const underlined = await page
      .locator('tr', { hasText: '市町村長' })
      .evaluate((row) =>
        [...row.querySelectorAll('*')]
          .filter((element) => getComputedStyle(element).textDecorationLine === 'underline')
          .map((element) => element.textContent),
      );
    expect(underlined).toEqual(['第五条', '市町村長', '第四条', '都道府県知事']);
  });

  // The narrower the window, the more lines the heads wrap to.
  test.each([320, 390, PRINTED_WIDTH])('at %i px a link scrolls to its change, under heads in view', async (width) => {
    await page.setViewportSize({ width, height: 200 });
    await page.getByRole('link', { name: '手数料' }).click();
    const heads = await page.getByRole('columnheader', { name: '改正後' }).boundingBox();
    const row = await page.locator('tr', { hasText: '手数料の額' }).boundingBox();
    expect(Math.round(heads.y)).toBe(0);
    expect(row.y).toBeGreaterThanOrEqual(heads.height);
    expect(row.y).toBeLessThan(200);
  });

  test('it prints on A4 with nothing past the margin', async () => {
    await page.setViewportSize({ width: PRINTED_WIDTH, height: 1000 });
    await page.emulateMedia({ media: 'print' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PRINTED_WIDTH);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf).toMatch(/\/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]/);
  });
});
