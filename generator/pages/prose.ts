import { posix } from 'node:path';
import type { Nodes, PhrasingContent, Root } from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import { type Plugin, unified } from 'unified';
import { SPEC_ID, specNameOf } from '../conventions.ts';
import type { Spec } from '../model.ts';
import { linkFrom, pageShowing, specPage } from './paths.ts';

interface Move {
  /** Paths from the project's root. */
  from: string;
  to: string;
}

const markdown = remark().use(remarkGfm, { tablePipeAlign: false }).data('settings', { bullet: '-' }).freeze();
const ID_APART = new RegExp(`(${SPEC_ID.source})`);

/** A spec's Markdown as it must read on another page. */
export function proseFor(page: string, spec: Spec, text: string): string {
  // Most prose holds nothing to change, and parsing it again would double the generator's time.
  if (!/SPEC-EGOV-|\]\(|</.test(text)) return text;
  const move = { from: spec.file, to: page };
  const tree = markdown.parse(text);
  unified().use(rebaseLinks, move).use(linkIds, move).use(showTags).runSync(tree);
  return markdown.stringify(tree).trimEnd();
}

export const linkToId = (page: string, id: string): string =>
  `${linkFrom(page, specPage(specNameOf(id)))}#${id.toLowerCase()}`;

const rebaseLinks: Plugin<[Move], Root> = (move) => (tree) =>
  rewrite(tree, (node) => {
    if (node.type !== 'link' || /^(?:\w+:|#)/.test(node.url)) return undefined;
    const target = pageShowing(posix.join(posix.dirname(move.from), node.url));
    return [{ ...node, url: linkFrom(move.to, target) }];
  });

const linkIds: Plugin<[Move], Root> = (move) => (tree) =>
  rewrite(tree, (node) => {
    if (node.type === 'link') return [node];
    if (node.type !== 'text') return undefined;
    return node.value.split(ID_APART).map((value, index) => {
      const text = { type: 'text', value } as const;
      return index % 2 === 0 ? text : { type: 'link', url: linkToId(move.to, value), children: [text] };
    });
  });

/** In a spec, `<name>` stands for a value; a browser would take it for an element and show nothing. */
const showTags: Plugin<[], Root> = () => (tree) =>
  rewrite(tree, (node) =>
    node.type === 'html' && node.value !== '<br>' ? [{ type: 'text', value: node.value }] : undefined,
  );

function rewrite(parent: Nodes, replace: (node: Nodes) => PhrasingContent[] | undefined): void {
  if (!('children' in parent)) return;
  const children = parent.children.flatMap((child): Nodes[] => {
    const replacement = replace(child);
    if (!replacement) rewrite(child, replace);
    return replacement ?? [child];
  });
  Object.assign(parent, { children });
}
