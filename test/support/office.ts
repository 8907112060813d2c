// Variations on the Word and Excel files that LibreOffice saved.
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { readParts } from '../../src/features/documents/office-parts.ts';
import { inProject } from './project.ts';

export const samplePath = (name: string): string => inProject(`test/fixtures/documents/${name}`);

/** A sample with some of its parts edited or added. */
export async function editedSample(name: string, edits: Record<string, (xml: string) => string>): Promise<Buffer> {
  const zip = new ZipFile();
  const parts = await readParts(readFileSync(samplePath(name)), true);
  for (const [part, edit] of Object.entries(edits)) parts.set(part, Buffer.from(edit(String(parts.get(part) ?? ''))));
  for (const [part, content] of parts) zip.addBuffer(content, part);
  zip.end();
  return buffer(zip.outputStream);
}

export const wordWithBody = (body: string, edits = {}): Promise<Buffer> =>
  editedSample('rules.docx', {
    'word/document.xml': (xml) => xml.replace(/(?<=<w:body>).*(?=<\/w:body>)/s, () => body),
    ...edits,
  });
