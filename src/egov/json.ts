import { transcode } from 'node:buffer';
import { MAX_LAW_BYTES } from '../law/limits.ts';
import { EgovError } from './errors.ts';
import type { Shape } from './shapes.ts';
import { gunzipped } from './transport.ts';

export interface Decoded<T> {
  value: T;
  /** Bytes of JSON. */
  size: number;
}

/** Reads a JSON body, gzipped or not. */
export async function decodeJson<T>(url: string, received: Buffer, shape: Shape<T>): Promise<Decoded<T>> {
  try {
    const bytes = await gunzipped(received, MAX_LAW_BYTES);
    if (/^\s*</.test(bytes.toString('utf8', 0, 100))) throw new EgovError({ kind: 'html', url });
    // Several times faster than toString() on Japanese text.
    const value = JSON.parse(transcode(bytes, 'utf8', 'utf16le').toString('utf16le'));
    return { value: shape(value, url), size: bytes.length };
  } catch (error) {
    if (error instanceof EgovError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new EgovError(
      code === 'ERR_BUFFER_TOO_LARGE'
        ? { kind: 'too_large', url }
        : { kind: 'broken', url, cause: message.slice(0, 200) },
    );
  }
}
