import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';

const ORIGIN = 'http://localhost';

/**
 * Opens a built site in Chromium (at `CHROMIUM`, or where Debian puts it), straight from disk and with no network.
 * `faults` gathers script errors and requests for anything that the site lacks.
 */
export async function browseSite<T>(site: string, visit: (page: Page, faults: string[]) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || '/usr/bin/chromium' });
  try {
    const page = await browser.newPage({ baseURL: ORIGIN, viewport: { width: 1400, height: 900 } });
    const faults: string[] = [];
    const note = (fault: string) => faults.push(`${page.url()}: ${fault}`);
    page.on('pageerror', (error) => note(error.message));
    page.on('console', (message) => message.type() === 'error' && note(message.text()));
    await page.route('**/*', (route) => {
      const url = new URL(route.request().url());
      const path = join(site, decodeURIComponent(url.pathname).replace(/\/$/, '/index.html'));
      if (url.origin === ORIGIN && existsSync(path)) return route.fulfill({ path });
      note(`asked for ${url.href}`);
      return route.abort();
    });
    return await visit(page, faults);
  } finally {
    await browser.close();
  }
}
