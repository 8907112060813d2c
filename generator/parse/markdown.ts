import type { Heading, Nodes, RootContent, Table, TableCell } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import type { Report } from '../model.ts';

/** A spec's text, and where to say what is wrong with it. */
export interface Source {
  text: string;
  report: Report;
}

/** A heading and what stands under it. */
export interface Section {
  line: number;
  title: string;
  nodes: RootContent[];
}

export interface Row {
  line: number;
  /** As typed; empty for a column that the table leaves out. */
  cell(column: string): string;
}

export const parseMarkdown = (text: string): RootContent[] =>
  fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }).children;

export function splitAt(depth: Heading['depth'], nodes: RootContent[], source: Source) {
  const lead: RootContent[] = [];
  const sections: Section[] = [];
  for (const node of nodes) {
    if (node.type === 'heading' && node.depth === depth) {
      sections.push({ line: lineOf(node), title: typed(node.children, source), nodes: [] });
    } else (sections.at(-1)?.nodes ?? lead).push(node);
  }
  return { lead, sections };
}

/** The rows of every table among `nodes`. A column whose name ends in `?` may be left out. */
export function readRows(nodes: RootContent[], columns: string[], source: Source): Row[] {
  return nodes.flatMap((node) => (node.type === 'table' ? readTable(node, columns, source) : []));
}

/** Reads a list of `key: value` items, all of which are required. */
export function readProperties<Key extends string>(section: Section, keys: readonly Key[], source: Source) {
  const found = new Map<string, { line: number; value: string }>();
  for (const item of listItems(section.nodes)) {
    const [, key = '', value = ''] = /^(\w+): *(.*)$/.exec(typed(item.children, source).replace(/\n */g, '')) ?? [];
    if (!keys.some((known) => known === key)) {
      source.report(lineOf(item), `expected "key: value" with one of the keys ${keys.join(', ')}`);
    } else if (found.has(key)) source.report(lineOf(item), `${key} is given twice`);
    else found.set(key, { line: lineOf(item), value: wireText(value) });
  }
  for (const key of keys) if (!found.get(key)?.value) source.report(section.line, `${section.title} needs "${key}"`);
  return (key: Key) => found.get(key) ?? { line: section.line, value: '' };
}

export const listItems = (nodes: RootContent[]) => nodes.flatMap((node) => (node.type === 'list' ? node.children : []));

/** The source of consecutive nodes. */
export const typed = (nodes: Nodes[], { text }: Source): string =>
  text.slice(nodes[0]?.position?.start.offset ?? 0, nodes.at(-1)?.position?.end.offset ?? 0);

/** The source of the nodes that are not of the given types. */
export const proseWithout = (types: Nodes['type'][], nodes: RootContent[], source: Source): string =>
  nodes
    .filter((node) => !types.includes(node.type))
    .map((node) => typed([node], source))
    .join('\n\n');

export const withoutBackticks = (text: string): string => /^`([^`]*)`$/.exec(text)?.[1] ?? text;

export const wireText = (text: string): string => withoutBackticks(text).replaceAll('<br>', '\n');

export const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

function readTable(table: Table, columns: string[], source: Source): Row[] {
  const cellText = (cell: TableCell | undefined) => typed(cell?.children ?? [], source).replaceAll('\\|', '|');
  const [head, ...body] = table.children;
  const given = head?.children.map(cellText) ?? [];
  const known = given.every((name) => columns.includes(name) || columns.includes(`${name}?`));
  if (!known || !columns.every((name) => name.endsWith('?') || given.includes(name))) {
    source.report(lineOf(table), `expected the columns ${columns.join(', ')}; found ${given.join(', ')}`);
    return [];
  }
  return body.flatMap((row) => {
    if (row.children.length <= given.length) {
      return { line: lineOf(row), cell: (column) => cellText(row.children[given.indexOf(column)]) };
    }
    source.report(lineOf(row), `more cells than the ${given.length} columns; a bar inside a cell is written \\|`);
    return [];
  });
}
