import { isUtf8 } from 'node:buffer';
import Encoding from 'encoding-japanese';

const UTF16_MARK = /fffe|feff/;
const BINARY = /(?!\s)\p{Cc}/u;

/** Text in whichever encoding Japanese is saved, with lines ending in LF. Undefined if the bytes are not text. */
export function decodeText(bytes: Buffer): string | undefined {
  // Fixed-width exports pad with NULs, which the library takes for a sign of UTF-16.
  const unpadded = bytes.includes(0) ? decode(Buffer.from(bytes.filter(Boolean))) : undefined;
  const text =
    unpadded && !UTF16_MARK.test(bytes.toString('hex', 0, 2)) && !BINARY.test(unpadded) ? unpadded : decode(bytes);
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
