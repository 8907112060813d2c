/** The pages are written to be read in the repository. These rules make the same files read well on the site. */
import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { MarkdownOptions, MarkdownRenderer } from 'vitepress';
import { pageShowing } from '../../generator/pages/paths.ts';
import { isPage } from './layout.ts';

export const markdownOptions = (root: string): MarkdownOptions => ({
  // `{name}` is a placeholder here, not an attribute.
  attrs: { disable: true },
  anchor: { slugify: githubSlug },
  config: (md) => md.use(drawDiagrams).use(labelCells).use(keepBraces).use(redirectLinks, root),
});

const githubSlug = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

function drawDiagrams(md: MarkdownRenderer): void {
  md.core.ruler.push('diagrams', ({ tokens }) => {
    for (const token of tokens) {
      if (token.type !== 'fence' || token.info !== 'mermaid') continue;
      token.type = 'html_block';
      token.content = `<FlowDiagram source="${encodeURIComponent(token.content)}" />\n`;
    }
  });
}

/** On a phone a row is shown as a block, where each cell needs its column's heading. */
function labelCells(md: MarkdownRenderer): void {
  md.core.ruler.push('cells', ({ tokens }) => {
    let headings: string[] = [];
    let column = 0;
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'table_open') headings = [];
      if (token.type === 'tr_open') column = 0;
      if (token.type === 'th_open') headings.push(tokens[index + 1]?.children?.map((t) => t.content).join('') ?? '');
      if (token.type === 'td_open') token.attrSet('data-heading', headings[column++] ?? '');
    }
  });
}

/** Vue would evaluate what stands between double braces. */
function keepBraces(md: MarkdownRenderer): void {
  for (const name of ['text', 'code_inline']) {
    const render = md.renderer.rules[name];
    if (render) md.renderer.rules[name] = (...args) => render(...args).replaceAll('{{', '&#123;&#123;');
  }
}

/** A link to a spec goes to its page, and one to any other file that the site lacks becomes plain text. */
function redirectLinks(md: MarkdownRenderer, root: string): void {
  md.core.ruler.push('links', ({ tokens, env }) => {
    const inline = tokens.flatMap((token) => token.children ?? []);
    for (const [index, token] of inline.entries()) {
      const [href, hash = ''] = token.attrGet('href')?.split(/(?=#)/) ?? [];
      if (!href || /^(?:\w+:|[#/])/.test(href)) continue;
      const file = resolve(dirname(env.path), decodeURI(href));
      const target = pageShowing(relative(root, file).replaceAll(sep, '/'));
      if (isPage(target)) token.attrSet('href', `/${target === 'README.md' ? 'index.md' : target}${hash}`);
      else if (existsSync(file)) {
        const closing = inline.find((other, at) => at > index && other.type === 'link_close');
        for (const end of [token, closing]) Object.assign(end ?? {}, { type: 'text', content: '' });
      }
    }
  });
}
