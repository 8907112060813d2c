import readXlsxFile from 'read-excel-file/node';
import type { Parts } from './office-parts.ts';
import type { Sheet } from './sheets.ts';
import { child, children, parseXml } from './word/package.ts';

export async function readExcel(bytes: Buffer): Promise<Sheet[]> {
  const sheets = await readXlsxFile(bytes);
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
}

const cellText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');

/** The paragraphs in text boxes and other shapes, which hold the prose of many forms made in Excel. */
export function shapeParagraphs(parts: Parts): string[] {
  const drawings = [...parts].filter(([name]) => /^xl\/drawings\/[^/]+\.xml$/.test(name));

  return drawings.flatMap(([, xml]) =>
    [...parseXml(xml).getElementsByTagNameNS('*', 'p')].flatMap(
      (paragraph) =>
        children(paragraph)
          .filter((run) => !/^(?:sng|dbl)Strike$/.test(child(run, 'rPr')?.getAttribute('strike') ?? ''))
          .map(({ textContent }) => textContent)
          .join('')
          .trim() || [],
    ),
  );
}
