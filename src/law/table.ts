import { isElement, type LawNode, textOf } from './tree.ts';

// Wider than any printed table; a span past it would only make empty cells.
const MAX_SPAN = 200;

/** A cell and the rows and columns that it covers. The ends are exclusive. */
export interface GridCell {
  node: LawNode;
  row: number;
  rowEnd: number;
  column: number;
  columnEnd: number;
}

/** The cells that start in each row of a `Table`, placed around those merged from above. */
export function tableGrid(table: LawNode): GridCell[][] {
  const freeFromRow: number[] = [];
  return table.children.filter(isElement).map(({ children }, row) => {
    let columnEnd = 0;
    return children.filter(isElement).map((node) => {
      let column = columnEnd;
      while ((freeFromRow[column] ?? 0) > row) column++;
      const rowEnd = row + span(node.attr.rowspan);
      columnEnd = column + Math.min(span(node.attr.colspan), MAX_SPAN);
      for (let at = column; at < columnEnd; at++) freeFromRow[at] = rowEnd;
      return { node, row, rowEnd, column, columnEnd };
    });
  });
}

const isDitto = ({ node }: GridCell): boolean => /^\s*(?:同\s*[上右]|右に?同じ?|〃)。?\s*$/.test(textOf(node));

/** The rows, and for each of their cells that says 同上 or 同右, the nearest row before that spells the column out. */
export function withDittoed(table: LawNode, rows: readonly number[]): number[] {
  const cells = tableGrid(table).flat();
  const spelt = cells
    .filter((cell) => rows.includes(cell.row) && isDitto(cell))
    .flatMap(({ row, column }) => {
      const before = cells.filter((cell) => cell.row < row && cell.column <= column && column < cell.columnEnd);
      return before.findLast((cell) => !isDitto(cell) && textOf(cell.node).trim())?.row ?? [];
    });
  return [...new Set([...rows, ...spelt])].sort((a, b) => a - b);
}

/** A table of some rows only. A cell merged over several rows stands in the first of them that is kept. */
export function tableOfRows(table: LawNode, kept: readonly number[]): LawNode {
  const rows = table.children.filter(isElement);
  const cells = tableGrid(table).flat();
  const children = kept.map((row, at) => {
    const previous = kept[at - 1] ?? -1;
    const own = cells
      .filter((cell) => cell.row > previous && cell.row <= row && row < cell.rowEnd)
      .sort((a, b) => a.column - b.column)
      .map(({ node, rowEnd }) => {
        if (!node.attr.rowspan) return node;
        const rowspan = String(kept.filter((other) => other >= row && other < rowEnd).length);
        return { ...node, attr: { ...node.attr, rowspan } };
      });
    return { ...(rows[row] as LawNode), children: own };
  });
  return { ...table, children };
}

const span = (attribute: string | undefined): number => Math.max(1, Number.parseInt(attribute ?? '', 10) || 1);
