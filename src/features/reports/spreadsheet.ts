import writeXlsxFile, { type Cell, type CellObject } from 'write-excel-file/node';
import { shorten } from '../../runtime/reply-size.ts';
import { printSetup } from './print-setup.ts';
import { xmlSafe } from './text.ts';

type Value = string | number | Date | undefined;

export interface Table {
  /** The sheet's name: at most 31 characters, and not from a document. */
  name: string;
  /** Widths are in half-width characters. */
  columns: { heading: string; width: number }[];
  rows: Value[][];
  /** Printed portrait. */
  isUpright?: boolean;
  /** The positions in `rows` that are set in bold on a tint. */
  emphasised?: ReadonlySet<number>;
  /** Lines under the table, across its whole width. */
  footer?: string[];
}

/** Excel holds 32,767 characters in a cell. */
const MAX_CELL_CHARS = 32_000;
const LINE_POINTS = 14.5;
const PADDING_POINTS = 2;
const MAX_ROW_POINTS = 409;
const RULED = { borderStyle: 'hair', borderColor: '#9aa4ae' } as const;
const EMPHASIS = { fontWeight: 'bold', backgroundColor: '#fff1a8' } as const;

/** An .xlsx file with a sheet for each table. A string is stored as text, so none is run as a formula. */
export function spreadsheet(tables: readonly Table[]): Promise<Buffer> {
  const sheets = tables.map(({ name, columns, rows, isUpright, emphasised, footer = [] }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
    orientation: isUpright ? undefined : ('landscape' as const),
    data: [
      columns.map(({ heading }): Cell => ({ value: heading, fontWeight: 'bold', backgroundColor: '#e8ecf0' })),
      ...rows.map((row, at) => {
        const style = { height: heightOf(row, columns), ...RULED, ...(emphasised?.has(at) && EMPHASIS) };
        return row.map((value) => cell(value, style));
      }),
      ...footer.map((line) => {
        const width = columns.reduce((sum, column) => sum + column.width, 0);
        return [cell(line, { height: heightOf([line], [{ width }]), columnSpan: columns.length })];
      }),
    ],
  }));
  return writeXlsxFile(sheets, { fontFamily: 'MS PGothic', fontSize: 10, features: [printSetup] }).toBuffer();
}

/** LibreOffice does not fit a row to its wrapped text on opening. */
function heightOf(row: Value[], columns: readonly { width: number }[]): number {
  const widthOf = (line: string): number => 2 * line.length - 0.8 * (line.match(/[ -~]/g)?.length ?? 0);
  const linesIn = (value: Value, at: number): number =>
    (typeof value === 'string' ? value : '')
      .split('\n')
      .reduce((lines, line) => lines + Math.max(1, Math.ceil(widthOf(line) / (columns[at]?.width ?? 10))), 0);
  return Math.min(MAX_ROW_POINTS, PADDING_POINTS + LINE_POINTS * Math.max(1, ...row.map(linesIn)));
}

function cell(value: Value, style: CellObject): Cell {
  const layout = { alignVertical: 'top', ...style } as const;
  if (value === undefined || value === '') return layout;
  if (value instanceof Date) return { value, format: 'yyyy-mm-dd', align: 'left', ...layout };
  if (typeof value === 'number') return { value, ...layout };
  return { value: xmlSafe(shorten(value, MAX_CELL_CHARS)), type: String, wrap: true, ...layout };
}
