import { isUtf8 } from 'node:buffer';
import Encoding from 'encoding-japanese';

/** Text in whichever encoding Japanese is saved, with lines ending in LF. Undefined if the bytes are not text. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = decode(bytes);
  if (text === undefined || text.includes('\0')) return undefined;
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

function decode(bytes: Buffer): string | undefined {
  // The library takes any text with an escape character for ISO-2022-JP, so it gets only those that shift to kanji.
  if (isUtf8(bytes) && !bytes.includes('\x1b$B')) return bytes.toString();
  try {
    return Encoding.convert(bytes, { to: 'UNICODE', from: 'AUTO', type: 'string' });
  } catch {
    return undefined;
  }
}
