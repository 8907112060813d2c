import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { messages } from '../../../generated/specs/documents.ts';
import { MAX_FILE_BYTES, MAX_PARTS, MAX_XML_BYTES, MEBIBYTE, Refusal } from './limits.ts';

/** The files inside a Word or Excel file, by name. */
export type Parts = Map<string, Buffer>;

/** For the `val` of a switch such as `strike`, which is on when it has none. */
export const isOn = (value: string | null | undefined): boolean => !/^(?:0|false|off)$/.test(value ?? '');

const XML = /\.(?:xml|rels)$/i;

/** The XML parts, or with `all` the pictures too. yauzl holds each part to the size that it declares. */
export async function readParts(bytes: Buffer, all = false): Promise<Parts> {
  const limit = all ? MAX_XML_BYTES + 4 * MAX_FILE_BYTES : MAX_XML_BYTES;
  const tooLarge = new Refusal(messages.unpacksTooLarge({ mebibytes: limit / MEBIBYTE, parts: MAX_PARTS }));
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_PARTS) throw tooLarge;
  const parts: Parts = new Map();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new Refusal(messages.encrypted());
    if (entry.fileName.endsWith('/') || !(all || XML.test(entry.fileName))) continue;
    size += entry.uncompressedSize;
    if (size > limit) throw tooLarge;
    parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return parts;
}
