// How much goes into one reply. The caller says how to build the reply, and what it builds is measured.
import type { Call } from '../call.ts';
import { fits, REPLY_BYTES, REPLY_CHARS, sliceText } from '../reply-size.ts';

export type Built<Reply> = Reply | Promise<Reply>;
type Caller = Pick<Call, 'uncut' | 'reserved'>;

// Most lists are shorter, and are built once.
const FIRST_TRY = 32;

/**
 * The reply with as many leading items as fit, and always one, so that paging moves on. `build` runs several times,
 * so it must change nothing; `more` says that items are left. An iterator is read only a little past the cut.
 */
export async function fitList<Item, Reply>(
  call: Caller,
  items: Iterable<Item>,
  build: (shown: Item[], more: boolean) => Built<Reply>,
): Promise<Reply> {
  const iterator = items[Symbol.iterator]();
  const read: Item[] = [];
  function readUpTo(count: number): void {
    while (read.length < count) {
      const next = iterator.next();
      if (next.done) return;
      read.push(next.value);
    }
  }

  let best: Reply | undefined;
  let fitting = 0;
  let tooMany: number | undefined;
  let count = call.uncut ? Number.POSITIVE_INFINITY : FIRST_TRY;
  // Doubles the count until a reply is too long, then halves the difference.
  for (;;) {
    readUpTo(count + 1);
    count = Math.min(count, read.length);
    const more = count < read.length;
    const reply = await build(read.slice(0, count), more);
    if (count <= 1 || fits(call, reply)) {
      if (!more) return reply;
      best = reply;
      fitting = count;
    } else tooMany = count;
    if (best !== undefined && tooMany === fitting + 1) return best;
    count = tooMany === undefined ? 2 * count : Math.floor((fitting + tooMany) / 2);
  }
}

// A reply whose other fields leave less than this is too long either way, and must still move on.
const MIN_CHARS = 500;

/** The reply with as much of `markdown` from `start` as fits, held once. `next` is where the rest starts. */
export async function fitText<Reply>(
  call: Caller,
  markdown: string,
  start: number,
  build: (text: string, next: number | undefined) => Built<Reply>,
): Promise<Reply> {
  const rest = cutText(markdown, start, call.uncut ? Number.POSITIVE_INFINITY : REPLY_CHARS);
  if (rest.next === undefined) {
    const reply = await build(rest.text, undefined);
    if (fits(call, reply)) return reply;
  }
  const frame = JSON.stringify(await build(`${openTableHeader(markdown, start)}-`, markdown.length));
  let chars = REPLY_CHARS - frame.length;
  let bytes = REPLY_BYTES - Buffer.byteLength(frame);
  // Tried again only where other fields grow with the text, as a count of its characters does.
  for (; ; chars -= 100, bytes -= 300) {
    const { text, next } = cutText(markdown, start, Math.max(chars, MIN_CHARS), Math.max(bytes, 3 * MIN_CHARS));
    const reply = await build(text, next);
    if (chars <= MIN_CHARS || bytes <= 3 * MIN_CHARS || fits(call, reply)) return reply;
  }
}

/**
 * The part of `markdown` from `start` that takes at most `chars` and `bytes` of JSON. It ends between paragraphs,
 * else lines, else sentences. A table that runs on from before `start` gets its header again.
 */
export function cutText(
  markdown: string,
  start: number,
  chars: number,
  bytes = Number.POSITIVE_INFINITY,
): { text: string; next: number | undefined } {
  const header = openTableHeader(markdown, start);
  const window = leadingText(markdown, start, chars, bytes);
  if (start + window.length >= markdown.length) return { text: header + window, next: undefined };
  const length = toBoundary(window);
  return { text: header + window.slice(0, length).replace(/\n{1,2}$/, ''), next: start + length };
}

function leadingText(markdown: string, start: number, chars: number, bytes: number): string {
  let text = sliceText(markdown, start, start + chars);
  for (;;) {
    const json = JSON.stringify(text);
    const excess = Math.max(json.length - chars, Buffer.byteLength(json) - bytes);
    if (excess <= 0) return text;
    // Nearly every character takes three bytes or fewer, so this seldom drops more than it must.
    text = sliceText(text, 0, Math.max(text.length >> 1, text.length - Math.ceil(excess / 3)));
  }
}

function toBoundary(text: string): number {
  const paragraph = text.lastIndexOf('\n\n');
  if (paragraph >= text.length / 2) return paragraph + 2;
  const ends = ['\n', '。', '、'].map((mark) => text.lastIndexOf(mark) + 1);
  return ends.find((end) => end > 1) ?? text.length;
}

const TABLE_ROW = /^ *\|/;
const TABLE_RULE = /^ *\|(?: --- \|)+$/;
const MAX_HEADER = 2000;

/** The header and rule of the table in which a line begins at `start`, unless they would crowd the page. */
function openTableHeader(markdown: string, start: number): string {
  if (markdown[start - 1] !== '\n' || !TABLE_ROW.test(markdown.slice(start, start + 40))) return '';
  const lines = markdown.slice(markdown.lastIndexOf('\n\n', start) + 1, start - 1).split('\n');
  const rule = lines.findLastIndex((line) => TABLE_RULE.test(line) || !TABLE_ROW.test(line));
  const header = TABLE_RULE.test(lines[rule] ?? '') ? `${lines[rule - 1]}\n${lines[rule]}\n` : '';
  return header.length <= MAX_HEADER ? header : '';
}
