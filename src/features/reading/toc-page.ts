import { messages, type Result, type TocNode } from '../../../generated/specs/get_toc.ts';
import type { TocRow } from './toc-rows.ts';

/** A page's rows, preceded by the parents of the first. */
export function withParents(rows: TocRow[]): TocRow[] {
  const parents: TocRow[] = [];
  for (let parent = rows[0]?.parent; parent; parent = parent.parent) parents.unshift(parent);
  return [...parents, ...rows];
}

export function treesOf(rows: TocRow[]): Pick<Result, 'toc' | 'suppl_provisions' | 'appendices'> {
  const trees: ReturnType<typeof treesOf> = { toc: [], suppl_provisions: [], appendices: [] };
  const childrenOf = new Map<TocRow | undefined, TocNode[]>([[undefined, trees.toc]]);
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
export function sectionsOf(rows: TocRow[], opening: string[], supplHeading: string | undefined): string[] {
  const lines = (section: TocRow['section']): string[] =>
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
