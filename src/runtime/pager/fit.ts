// How much goes into one reply. The caller says how to build the reply, and what it builds is measured.
import type { Call } from '../call.ts';
import { fits, REPLY_BYTES, REPLY_CHARS, sliceText } from '../reply-size.ts';

export type Built<Reply> = Reply | Promise<Reply>;
type Caller = Pick<Call, 'uncut'>;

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
const MIN_ROOM = { chars: 500, bytes: 1500 };

/**
 * The reply with as much of `markdown` from `start` as fits, held once. `next` is where the rest starts. The cut is
 * between paragraphs, else lines, else sentences, and a table that runs on repeats its header.
 */
export async function fitText<Reply>(
  call: Caller,
  markdown: string,
  start: number,
  build: (text: string, next: number | undefined) => Built<Reply>,
): Promise<Reply> {
  const header = openTableHeader(markdown, start);
  if (call.uncut || markdown.length - start < REPLY_CHARS) {
    const rest = await build(header + markdown.slice(start), undefined);
    if (fits(call, rest)) return rest;
  }
  const frame = JSON.stringify(await build(`${header}-`, markdown.length));
  const room = { chars: REPLY_CHARS - frame.length, bytes: REPLY_BYTES - Buffer.byteLength(frame) };
  for (;;) {
    const isLeast = room.chars <= MIN_ROOM.chars || room.bytes <= MIN_ROOM.bytes;
    const end = start + toBoundary(leadingText(markdown, start, isLeast ? MIN_ROOM : room));
    const text = header + markdown.slice(start, end).replace(/\n{1,2}$/, '');
    const reply = await build(text, end < markdown.length ? end : undefined);
    if (isLeast || fits(call, reply)) return reply;
    // Other fields grew with the text, as a count of its characters does.
    room.chars -= 100;
    room.bytes -= 300;
  }
}

/** The text from `start` that takes at most `room` inside a JSON string. */
function leadingText(markdown: string, start: number, room: typeof MIN_ROOM): string {
  let text = sliceText(markdown, start, start + room.chars);
  for (;;) {
    const json = JSON.stringify(text);
    // A character takes at most six characters or bytes of JSON, and nearly always three or fewer.
    const excess = Math.max(json.length - room.chars, Buffer.byteLength(json) - room.bytes);
    if (excess <= 0) return text;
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
