import { messages } from '../../../generated/specs/documents.ts';
import { type Document, DocumentBuilder } from './document.ts';

export interface Sheet {
  /** Empty for a CSV file. */
  name: string;
  /** From A1. An empty cell is an empty string, and a date is YYYY-MM-DD. */
  rows: string[][];
}

/** 0 → A, 26 → AA. */
export const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export function sheetsDocument(format: 'xlsx' | 'csv', sheets: readonly Sheet[], inShapes: string[] = []): Document {
  const builder = new DocumentBuilder();
  for (const { name, rows } of sheets) {
    if (!rows.some((row) => row.some(Boolean))) continue;
    builder.mark(name);
    if (name) builder.add(`# ${name}\n`);
    for (const [rowIndex, row] of rows.entries()) {
      const cells = row.slice(0, row.findLastIndex(Boolean) + 1);
      // A cell alone in its row is prose, whose lines may be headings and articles.
      const isProse = cells.filter(Boolean).length === 1;
      for (const [column, cell] of cells.entries()) {
        if (column > 0 && !isProse) builder.add('\t');
        if (!cell) continue;
        builder.mark(`${name && `${name}!`}${columnName(column)}${rowIndex + 1}`);
        builder.add(isProse ? cell.replace(/\r\n?/g, '\n') : cell.replace(/[\t\r\n]+/g, ' '));
      }
      if (cells.length > 0) builder.add('\n');
    }
  }
  if (inShapes.length > 0) {
    builder.mark(messages.shapes());
    builder.add(`# ${messages.shapes()}\n${inShapes.join('\n')}\n`);
  }
  return builder.build(format);
}
