import { isElement, type LawNode } from '../tree.ts';

// Wider than any printed table; a span past it would only make empty cells.
const MAX_SPAN = 200;

/** A `Table` as Markdown rows. A merged cell has its text in the first position and leaves the rest empty. */
export function renderTable(table: LawNode, renderCell: (cell: LawNode) => string): string[] {
  const rows = table.children.filter(isElement);
  const grid = layOut(rows, renderCell);
  const width = grid.reduce((widest, cells) => Math.max(widest, cells.length), 1);
  const line = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => cells[at] ?? '').join(' | ')} |`;
  const header = rows[0]?.tag === 'TableHeaderRow' ? grid.shift() : undefined;
  return [line(header ?? []), line(Array(width).fill('---')), ...grid.map(line)];
}

function layOut(rows: LawNode[], renderCell: (cell: LawNode) => string): string[][] {
  const freeFromRow: number[] = [];
  return rows.map((row, rowIndex) => {
    const cells: string[] = [];
    let column = 0;
    for (const cell of row.children.filter(isElement)) {
      while ((freeFromRow[column] ?? 0) > rowIndex) column++;
      cells[column] = renderCell(cell).replaceAll('|', '\\|');
      const end = column + Math.min(span(cell.attr.colspan), MAX_SPAN);
      for (; column < end; column++) freeFromRow[column] = rowIndex + span(cell.attr.rowspan);
    }
    cells.length = column;
    return cells;
  });
}

const span = (attribute: string | undefined): number => Math.max(1, Number.parseInt(attribute ?? '', 10) || 1);
