import type { IncomingMessage } from 'node:http';
import { messages } from '../../../generated/specs/cli_http.ts';
import type { Refusal } from './access.ts';

const MAX_BODY_BYTES = 8 << 20;
/** For all unfinished uploads together. */
const MAX_HELD_BYTES = 64 << 20;
/** A body within this is never turned away for the others' sake. */
const ORDINARY_BYTES = 64 << 10;

let held = 0;

/** A refusal as soon as the body is known to be too much; the rest is then discarded as it arrives. */
export function readBody(request: IncomingMessage): Promise<string | Refusal> {
  const tooLarge = { status: 413, message: messages.tooLarge({ bytes: MAX_BODY_BYTES }) };
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return Promise.resolve(tooLarge);
  const chunks: Buffer[] = [];
  let bytes = 0;
  let keep: (chunk: Buffer) => void;
  return new Promise<string | Refusal>((resolve, reject) => {
    keep = (chunk) => {
      bytes += chunk.length;
      held += chunk.length;
      if (bytes > MAX_BODY_BYTES) resolve(tooLarge);
      else if (bytes > ORDINARY_BYTES && held > MAX_HELD_BYTES)
        resolve({ status: 503, message: messages.tooManyUploads(), headers: { 'retry-after': '5' } });
      else chunks.push(chunk);
    };
    request.on('data', keep).once('error', reject);
    request.once('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
  }).finally(() => {
    request.off('data', keep);
    chunks.length = 0;
    held -= bytes;
  });
}
