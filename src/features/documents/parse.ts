// Bytes to a document. Each format's library loads when a file first needs it.
import { extname } from 'node:path';
import { messages } from '../../../generated/specs/documents.ts';
import { decodeText } from './decode.ts';
import { type Document, DocumentBuilder } from './document.ts';
import type { Container } from './formats.ts';
import { causeOf, Refusal } from './limits.ts';
import { type Sheet, sheetsDocument } from './sheets.ts';

export interface ParseRequest {
  path: string;
  container: Container;
  bytes: Uint8Array;
}

export interface Parsed {
  document: Document;
  /** Of an Excel or CSV file. */
  sheets?: Sheet[];
}

export async function parse({ path, container, bytes }: ParseRequest): Promise<Parsed> {
  try {
    return await parseAs(container, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), extname(path));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(messages.damaged({ cause: causeOf(error) }));
  }
}

async function parseAs(container: Container, bytes: Buffer, extension: string): Promise<Parsed> {
  if (container === 'pdf') return { document: await (await import('./pdf.ts')).readPdf(bytes) };
  if (container === 'office') {
    const parts = await (await import('./office-parts.ts')).readParts(bytes);
    if (parts.has('xl/workbook.xml')) {
      const { readExcel, shapeParagraphs } = await import('./excel.ts');
      const sheets = await readExcel(bytes);
      (await import('./excel-struck.ts')).dropStruckCells(sheets, parts);
      return { document: sheetsDocument('xlsx', sheets, shapeParagraphs(parts)), sheets };
    }
    const { openWord } = await import('./word/package.ts');
    const word = openWord(parts);
    if (!word) throw new Refusal(messages.otherFormat({ format: extension || 'zip' }));
    return { document: (await import('./word/text.ts')).readWord(word).document };
  }
  const text = decodeText(bytes);
  if (text === undefined) throw new Refusal(messages.notText());
  if (container === 'html') return { document: (await import('./html.ts')).readHtml(text) };
  if (container === 'csv') {
    const { parse: parseCsv } = await import('csv-parse/sync');
    const rows = parseCsv(text, { delimiter: [',', '\t', ';'], relax_column_count: true, relax_quotes: true });
    const sheets = [{ name: '', rows }];
    return { document: sheetsDocument('csv', sheets), sheets };
  }
  const builder = new DocumentBuilder();
  builder.add(text);
  return { document: builder.build('text') };
}
