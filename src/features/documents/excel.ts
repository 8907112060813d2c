import readXlsxFile from 'read-excel-file/node';
import type { Sheet } from './sheets.ts';

export async function readExcel(bytes: Buffer): Promise<Sheet[]> {
  const sheets = await readXlsxFile(bytes);
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
}

const cellText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
