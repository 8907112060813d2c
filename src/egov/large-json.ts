// A tax Act is 16 MB of JSON. One JSON.parse of it would stall every other call, and a worker's copy back as long.
import { transcode } from 'node:buffer';
import { setImmediate } from 'node:timers/promises';

const SLICE_BYTES = 500_000;

// Quotes inside a string are escaped, so this only ever starts an element.
const ARTICLE = Buffer.from('{"tag":"Article"');
const [QUOTE, BACKSLASH, OPEN, CLOSE] = Buffer.from('"\\{}');

// Several times faster than toString() on Japanese text.
export const decodeUtf8 = (bytes: Buffer): string => transcode(bytes, 'utf8', 'utf16le').toString('utf16le');

/** Parses the articles one by one, with pauses, and last what lies around them, in which a number stands for each. */
export async function parseByArticle(bytes: Buffer, signal?: AbortSignal): Promise<unknown> {
  const articles: unknown[] = [];
  const frame: Buffer[] = [];
  let end = 0;
  let pausedAt = 0;
  for (let start = bytes.indexOf(ARTICLE); start >= 0; start = bytes.indexOf(ARTICLE, end)) {
    frame.push(bytes.subarray(end, start), Buffer.from(String(articles.length)));
    end = endOfObject(bytes, start);
    articles.push(JSON.parse(decodeUtf8(bytes.subarray(start, end))));
    if (end - pausedAt < SLICE_BYTES) continue;
    await setImmediate(undefined, { signal });
    pausedAt = end;
  }
  const value = JSON.parse(decodeUtf8(Buffer.concat([...frame, bytes.subarray(end)])));
  const holders = [value];
  for (const holder of holders) {
    if (typeof holder?.law_full_text === 'number') holder.law_full_text = articles[holder.law_full_text];
    else if (holder?.law_full_text) holders.push(holder.law_full_text);
    if (!Array.isArray(holder?.children)) continue;
    for (const [index, child] of holder.children.entries()) {
      if (typeof child === 'number') holder.children[index] = articles[child];
      else holders.push(child);
    }
  }
  return value;
}

function endOfObject(bytes: Buffer, start: number): number {
  let depth = 0;
  let isInString = false;
  for (let index = start; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === BACKSLASH) index++;
    else if (byte === QUOTE) isInString = !isInString;
    else if (isInString) continue;
    else if (byte === OPEN) depth++;
    else if (byte === CLOSE && --depth === 0) return index + 1;
  }
  return bytes.length;
}
