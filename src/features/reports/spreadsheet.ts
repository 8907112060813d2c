import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { shorten } from '../../runtime/reply-size.ts';
import { xmlSafe } from './text.ts';

export interface Table {
  /** The sheet's name: at most 31 characters, and not from a document. */
  name: string;
  /** Widths are in half-width characters. */
  columns: { heading: string; width: number }[];
  rows: (string | number | Date | undefined)[][];
}

/** Excel holds 32,767 characters in a cell. */
const MAX_CELL_CHARS = 32_000;

/** An .xlsx file with a sheet for each table. A string is stored as text, so none is run as a formula. */
export function spreadsheet(tables: readonly Table[]): Promise<Buffer> {
  const sheets = tables.map(({ name, columns, rows }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
    orientation: 'landscape' as const,
    data: [
      columns.map(({ heading }): Cell => ({ value: heading, fontWeight: 'bold', backgroundColor: '#e8ecf0' })),
      ...rows.map((row) => row.map(cell)),
    ],
  }));
  return writeXlsxFile(sheets, { fontFamily: 'Yu Gothic', fontSize: 10 }).toBuffer();
}

function cell(value: Table['rows'][number][number]): Cell {
  const alignVertical = 'top';
  if (value === undefined || value === '') return null;
  if (value instanceof Date) return { value, format: 'yyyy-mm-dd', alignVertical };
  if (typeof value === 'number') return { value, alignVertical };
  return { value: xmlSafe(shorten(value, MAX_CELL_CHARS)), type: String, wrap: true, alignVertical };
}
