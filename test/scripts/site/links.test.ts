import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkLinks } from '../../../scripts/site/links.ts';
import { scratchProject } from '../../generator/scratch.ts';

it('finds links to missing pages and missing anchors, and leaves other sites alone', () => {
  const hrefs = ['../', '#条', '../index.html#top', 'https://example.invalid/x', 'gone.html', '../#gone'];
  const { root } = scratchProject({
    'site/index.html': '<h1 id="top"></h1>',
    'site/docs/a.html': `<h2 id="条"></h2>${hrefs.map((href) => `<a class="x" href="${href}"></a>`).join('')}`,
  });
  expect(checkLinks(join(root, 'site'))).toEqual({
    checked: 5,
    dead: ['/docs/a.html: dead link gone.html', '/docs/a.html: dead link ../#gone'],
  });
});
