import { transcode } from 'node:buffer';
import type { output, ZodObject } from 'zod';
import { MAX_LAW_BYTES } from '../law/limits.ts';
import { EgovError } from './errors.ts';
import { gunzipped } from './transport.ts';

export interface Decoded<T> {
  value: T;
  /** Bytes of JSON. */
  size: number;
}

/** Reads a JSON body, gzipped or not. */
export async function decodeJson<Schema extends ZodObject>(
  url: string,
  received: Buffer,
  schema: Schema,
): Promise<Decoded<output<Schema>>> {
  try {
    const bytes = await gunzipped(received, MAX_LAW_BYTES);
    if (/^\s*</.test(bytes.toString('utf8', 0, 100))) throw new EgovError({ kind: 'html', url });
    // Several times faster than toString() on Japanese text.
    const value = JSON.parse(transcode(bytes, 'utf8', 'utf16le').toString('utf16le'));
    const { data, error } = schema.safeParse(value);
    if (!error) return { value: data, size: bytes.length };
    // A reply with none of its fields is some gateway's, and a retry may get through.
    const isEgovs = Object.keys(schema.shape).some((name) => Object.hasOwn(Object(value), name));
    const field = error.issues[0]?.path.filter((step) => typeof step === 'string').join('.');
    throw new EgovError({ kind: isEgovs ? 'unusable' : 'broken', url, cause: `no ${field || 'object'}` });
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
