import { errors } from '../../../generated/specs/get_law.ts';
import { messages, type Result, type TocNode } from '../../../generated/specs/get_toc.ts';
import { jsonLength } from '../../law/render/pages.ts';
import { fitting, jsonChars, REPLY_CHARS } from '../../runtime/reply-size.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import type { Row } from './toc-rows.ts';

// What the rest of a reply can take: meta, notes, notices, next actions, and the parents that a later page repeats.
const PAGE_CHARS = REPLY_CHARS - 4000;

export type TocFormat = 'both' | 'markdown' | 'tree';

/** One page of rows, preceded by the parents of its first row. */
export function pageOfRows(rows: Row[], page: number, format: TocFormat): { rows: Row[]; isLast: boolean } {
  const sizeOf = (row: Row): number =>
    (format === 'tree' ? 0 : jsonLength(row.line) + 2) +
    (format === 'markdown' ? 0 : jsonChars('node' in row ? row.node : 'entry' in row ? row.entry : row.appendix));
  let start = 0;
  let shown: Row[] = [];
  for (let number = 1; number <= page; number++) {
    start += shown.length;
    if (number > 1 && start === rows.length) throw new ToolError(errors.noSuchPage({ page, count: number - 1 }));
    // No row is shorter than 8 characters.
    shown = fitting(rows.slice(start, start + PAGE_CHARS / 8), PAGE_CHARS, sizeOf);
  }
  const isLast = start + shown.length === rows.length;
  for (let parent = shown[0]?.parent; parent; parent = parent.parent) shown.unshift(parent);
  return { rows: shown, isLast };
}

export function treesOf(rows: Row[]): Pick<Result, 'toc' | 'suppl_provisions' | 'appendices'> {
  const trees: ReturnType<typeof treesOf> = { toc: [], suppl_provisions: [], appendices: [] };
  const childrenOf = new Map<Row | undefined, TocNode[]>([[undefined, trees.toc]]);
  for (const row of rows) {
    const children: TocNode[] = [];
    childrenOf.set(row, children);
    if ('appendix' in row) trees.appendices.push(row.appendix);
    else if ('entry' in row) trees.suppl_provisions.push({ ...row.entry, children });
    else childrenOf.get(row.parent)?.push({ ...row.node, children });
  }
  return trees;
}

/** The list's sections. `opening` is what stands before the first division or article. */
export function sectionsOf(rows: Row[], opening: string[], supplHeading: string | undefined): string[] {
  const lines = (section: Row['section']): string[] =>
    rows.filter((row) => row.section === section).map(({ line }) => line);
  const sections: [heading: string | undefined, lines: string[]][] = [
    [supplHeading && messages.mainHeading(), [...opening.map((name) => `- ${name}`), ...lines('main')]],
    [supplHeading, lines('suppl')],
    [messages.appendixHeading(), lines('appendices')],
  ];
  return sections.flatMap(([heading, list]) =>
    list.length > 0 ? [...(heading ? [heading] : []), list.join('\n')] : [],
  );
}
