import type { output, ZodObject } from 'zod';
import { MAX_LAW_BYTES } from '../law/limits.ts';
import { EgovError } from './errors.ts';
import { decodeUtf8, parseByArticle } from './large-json.ts';
import { gunzipped } from './transport.ts';

/** About 50 ms of parsing. */
const AT_ONCE_BYTES = 5_000_000;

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
  signal?: AbortSignal,
): Promise<Decoded<output<Schema>>> {
  try {
    const bytes = await gunzipped(received, MAX_LAW_BYTES);
    if (/^\s*</.test(bytes.toString('utf8', 0, 100))) throw new EgovError({ kind: 'html', url });
    const value = bytes.length > AT_ONCE_BYTES ? await parseByArticle(bytes, signal) : JSON.parse(decodeUtf8(bytes));
    const { data, error } = schema.safeParse(value);
    if (!error) return { value: data, size: bytes.length };
    // A reply with none of its fields is some gateway's, and a retry may get through.
    const isEgovs = Object.keys(schema.shape).some((name) => Object.hasOwn(Object(value), name));
    const field = error.issues[0]?.path.filter((step) => typeof step === 'string').join('.');
    throw new EgovError({ kind: isEgovs ? 'unusable' : 'broken', url, cause: `no ${field || 'object'}` });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof EgovError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new EgovError(
      code === 'ERR_BUFFER_TOO_LARGE'
        ? { kind: 'too_large', url }
        : { kind: 'broken', url, cause: message.slice(0, 200) },
    );
  }
}
