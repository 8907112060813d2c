import { tableGrid } from '../table.ts';
import { isElement, type LawNode } from '../tree.ts';

/** A `Table` as Markdown rows. A merged cell has its text in the first position and leaves the rest empty. */
export function renderTable(table: LawNode, renderCell: (cell: LawNode) => string): string[] {
  const grid = tableGrid(table);
  const width = grid.reduce((widest, cells) => Math.max(widest, cells.at(-1)?.columnEnd ?? 0), 1);
  const line = (texts: string[]): string => `| ${texts.join(' | ')} |`;
  const lines = grid.map((cells) => {
    const texts: string[] = Array(width).fill('');
    for (const { node, column } of cells) texts[column] = renderCell(node).replaceAll('|', '\\|');
    return line(texts);
  });
  const header = table.children.find(isElement)?.tag === 'TableHeaderRow' ? lines.shift() : undefined;
  return [header ?? line(Array(width).fill('')), line(Array(width).fill('---')), ...lines];
}
