import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { shorten } from '../../runtime/reply-size.ts';
import { xmlSafe } from './text.ts';

type Value = string | number | Date | undefined;

export interface Table {
  /** The sheet's name: at most 31 characters, and not from a document. */
  name: string;
  /** Widths are in half-width characters. */
  columns: { heading: string; width: number }[];
  rows: Value[][];
}

/** Excel holds 32,767 characters in a cell. */
const MAX_CELL_CHARS = 32_000;
const LINE_POINTS = 17;
const MAX_ROW_POINTS = 409;

/** An .xlsx file with a sheet for each table. A string is stored as text, so none is run as a formula. */
export function spreadsheet(tables: readonly Table[]): Promise<Buffer> {
  const sheets = tables.map(({ name, columns, rows }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
    orientation: 'landscape' as const,
    data: [
      columns.map(({ heading }): Cell => ({ value: heading, fontWeight: 'bold', backgroundColor: '#e8ecf0' })),
      ...rows.map((row) => {
        const height = heightOf(row, columns);
        return row.map((value) => cell(value, height));
      }),
    ],
  }));
  return writeXlsxFile(sheets, { fontFamily: 'Yu Gothic', fontSize: 10 }).toBuffer();
}

/** LibreOffice does not fit a row to its wrapped text on opening. Every character is taken to be full-width. */
function heightOf(row: Value[], columns: Table['columns']): number {
  const linesIn = (value: Value, at: number): number =>
    (typeof value === 'string' ? value : '')
      .split('\n')
      .reduce((lines, line) => lines + Math.max(1, Math.ceil((2 * line.length) / (columns[at]?.width ?? 10))), 0);
  return Math.min(MAX_ROW_POINTS, LINE_POINTS * Math.max(1, ...row.map(linesIn)));
}

function cell(value: Value, height: number): Cell {
  const layout = { alignVertical: 'top', height } as const;
  if (value === undefined || value === '') return null;
  if (value instanceof Date) return { value, format: 'yyyy-mm-dd', ...layout };
  if (typeof value === 'number') return { value, ...layout };
  return { value: xmlSafe(shorten(value, MAX_CELL_CHARS)), type: String, wrap: true, ...layout };
}
