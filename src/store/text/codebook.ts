// Statutes repeat a few hundred characters and stock phrases. A store learns them once and codes all its text by them.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

export interface Codebook {
  /** Commonest first: UTF-16 code units, `<Tag` and `@name=value`. */
  symbols: string[];
  /** Coded stock phrases, which deflate may refer to from any block. */
  phrases: Uint8Array;
}

// Bytes below FIRST_CODE give the structure. They never occur inside a symbol's code, so they can be searched for.
export const CLOSE = 0;
/** Ends a text that no markup ends. */
export const END = 1;
export const UNIT = 2;
/** Followed by three bytes: a code unit that is no symbol. */
export const RARE_CHAR = 3;
/** Followed by a text: a tag or attribute that is no symbol. */
export const RARE_MARKUP = 4;
export const FIRST_CODE = 5;

// The commonest symbols take one byte. The others take a lead byte and one more.
export const FIRST_LEAD = 236;
export const SHORT_CODES = FIRST_LEAD - FIRST_CODE;
export const TRAILS = 256 - FIRST_CODE;
export const MAX_SYMBOLS = SHORT_CODES + (256 - FIRST_LEAD) * TRAILS;

export const compress = (bytes: Uint8Array, { phrases }: Codebook): Buffer =>
  deflateRawSync(bytes, { level: 2, memLevel: 6, dictionary: phrases });

export const decompress = (data: Uint8Array, { phrases }: Codebook): Buffer =>
  inflateRawSync(data, { chunkSize: 1 << 15, dictionary: phrases });
