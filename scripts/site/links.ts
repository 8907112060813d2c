import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const ORIGIN = 'http://site.invalid';

/** The URL path of each page of a built site. */
export const pagesOf = (site: string): string[] =>
  readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => `/${file.replaceAll(sep, '/')}`)
    .sort();

/** Follows every link within a built site down to its anchor, which VitePress does not check. */
export function checkLinks(site: string): { checked: number; dead: string[] } {
  const pages = new Map(pagesOf(site).map((page) => [page, readFileSync(join(site, page), 'utf8')]));
  const links = [...pages].flatMap(([page, html]) =>
    [...html.matchAll(/<a [^>]*?href="([^"]*)"/g)]
      .map(([, href = '']) => ({ page, href, url: new URL(href, ORIGIN + page) }))
      .filter(({ url }) => url.origin === ORIGIN),
  );
  const dead = links.filter(({ url }) => {
    const path = decodeURIComponent(url.pathname).replace(/\/$/, '/index.html');
    if (!url.hash) return !existsSync(join(site, path));
    return !pages.get(path)?.includes(` id="${decodeURIComponent(url.hash.slice(1))}"`);
  });
  return { checked: links.length, dead: [...new Set(dead.map(({ page, href }) => `${page}: dead link ${href}`))] };
}
