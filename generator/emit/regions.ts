import type { Project } from '../model.ts';
import { summaries } from './pages.ts';
import { type Output, render } from './template.ts';

/** Hand-written files that may mark a place for the list of tools, and whether the list is in Japanese. */
export const FILES_WITH_REGIONS = new Map([
  ['README.md', false],
  ['README.ja.md', true],
]);

const REGION = /(<!-- tools:start -->)[\s\S]*?(<!-- tools:end -->)/;

export function fillRegion({ tools }: Project, [path, content]: Output): Output {
  const list = render('tool-region.md', { japanese: FILES_WITH_REGIONS.get(path), tools: summaries(tools, path) });
  return [path, content.replace(REGION, (_, start, end) => `${start}\n${list}${end}`)];
}
