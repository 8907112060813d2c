import { extname } from 'node:path';
import { messages } from '../../../generated/specs/documents.ts';
import type { Format } from './document.ts';
import { Refusal } from './limits.ts';

/** The extensions that are read in a folder. A file named outright may have any other, and is then taken for text. */
export const FORMATS = new Map<string, Format>([
  ['.txt', 'text'],
  ['.text', 'text'],
  ['.md', 'text'],
  ['.markdown', 'text'],
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xhtml', 'html'],
  ['.docx', 'docx'],
  ['.docm', 'docx'],
  ['.xlsx', 'xlsx'],
  ['.xlsm', 'xlsx'],
  ['.pdf', 'pdf'],
]);

// These can pass for text, but their words are escaped or broken up by markup, so no citation would be seen.
const ENCODED = /^\.(?:rtf|eml|mht|mhtml|ps|eps|fodt|fods|doc|xls)$/;

/** `office` is a Word or Excel file, which only its parts tell apart. */
export type Container = Exclude<Format, 'docx' | 'xlsx'> | 'office';

export function containerOf(path: string, bytes: Buffer): Container {
  const extension = extname(path).toLowerCase();
  const head = bytes.toString('latin1', 0, 1024);
  if (head.startsWith('%PDF-')) return 'pdf';
  if (head.startsWith('PK\x03\x04')) return 'office';
  // Office wraps an encrypted file in the container of its old formats.
  if (head.startsWith('\xd0\xcf\x11\xe0')) throw new Refusal(messages.encryptedOrOld());
  if (head.startsWith('{\\rtf')) throw new Refusal(messages.otherFormat({ format: 'RTF' }));
  if (ENCODED.test(extension) || head.includes('<?mso-application'))
    throw new Refusal(messages.otherFormat({ format: extension || 'XML' }));
  if (/^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i.test(head)) return 'html';
  const format = FORMATS.get(extension) ?? 'text';
  return format === 'docx' || format === 'xlsx' ? 'office' : format;
}
