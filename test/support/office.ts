// Variations on the Word and Excel files that LibreOffice saved.
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { readParts } from '../../src/features/documents/office-parts.ts';
import { inProject } from './project.ts';

export const samplePath = (name: string): string => inProject(`test/fixtures/documents/${name}`);

/** A sample with some of its parts edited. */
export async function editedSample(name: string, edits: Record<string, (xml: string) => string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [part, content] of await readParts(readFileSync(samplePath(name)), true))
    zip.addBuffer(Buffer.from(edits[part]?.(content.toString()) ?? content), part);
  zip.end();
  return buffer(zip.outputStream);
}

export const wordWithBody = (body: string, edits = {}): Promise<Buffer> =>
  editedSample('rules.docx', {
    'word/document.xml': (xml) => xml.replace(/(?<=<w:body>).*(?=<\/w:body>)/s, () => body),
    ...edits,
  });
