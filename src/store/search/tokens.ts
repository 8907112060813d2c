// Text and queries as FTS5 is given them. A token is two UTF-16 code units, each spelt as three bytes above 0x7f, so
// the `ascii` tokenizer keeps every character, and nothing that a law or a user writes can be read as query syntax.
import { foldUnit, isWordUnit } from './fold.ts';

/** What `search_marks` records about a text, as the byte that opens the token. */
const MARKS = { caption: 'c', heading: 'h', name: 'n', twice: '2', often: '4', throughout: '9' } as const;

export type Mark = keyof typeof MARKS;

/** A pair gets each of these marks whose count it reaches, and is then taken to occur `typical` times. */
export const REPEATS = [
  { mark: 'twice', from: 2, typical: 2.4 },
  { mark: 'often', from: 4, typical: 5.5 },
  { mark: 'throughout', from: 10, typical: 18 },
] as const;

const SPACE = 0x20;
const LINE_END = 0x0a;
const TOKEN_BYTES = 7;

/** Every pair of `text` in order. The last pair of a line ends in its line break, so no phrase spans two lines. */
export function textTokens(text: string): Buffer {
  const bytes = Buffer.allocUnsafe(text.length * TOKEN_BYTES);
  let end = 0;
  let first = foldUnit(text.charCodeAt(0));
  for (let at = 1; at <= text.length; at++) {
    const second = at < text.length ? foldUnit(text.charCodeAt(at)) : LINE_END;
    if (first !== LINE_END) {
      end = writeUnit(bytes, writeUnit(bytes, end, first), second);
      bytes[end++] = SPACE;
    }
    first = second;
  }
  return bytes.subarray(0, end);
}

/** The `REPEATS` marks of the word pairs in `text`. */
export function repeatTokens(text: string): Buffer {
  const pairs = new Uint32Array(text.length);
  let count = 0;
  for (let at = 0, first = LINE_END; at < text.length; at++) {
    const second = foldUnit(text.charCodeAt(at));
    if (isWordUnit(first) && isWordUnit(second)) pairs[count++] = first * 0x10000 + second;
    first = second;
  }
  const sorted = pairs.subarray(0, count).sort();
  const bytes = Buffer.allocUnsafe(count * (TOKEN_BYTES + 1));
  let end = 0;
  for (let start = 0, next = 1; start < count; start = next++) {
    const pair = sorted[start] ?? 0;
    while (sorted[next] === pair) next++;
    for (const { mark, from } of REPEATS) {
      if (next - start < from) break;
      bytes[end] = MARKS[mark].charCodeAt(0);
      end = writeUnit(bytes, writeUnit(bytes, end + 1, pair >>> 16), pair & 0xffff);
      bytes[end++] = SPACE;
    }
  }
  return bytes.subarray(0, end);
}

/** One token for each folded word or pair. */
export const markTokens = (mark: Mark, words: readonly string[]): Buffer =>
  bytesOf(words.map((word) => `${MARKS[mark]}${spell(word)} `).join(''));

/** Each list of `all` must have a term that occurs, and no term of `none` may. Terms are folded and not empty. */
export interface Condition {
  all: readonly (readonly string[])[];
  none: readonly string[];
}

export function textQuery({ all, none }: Condition): Buffer {
  const anyOf = (terms: readonly string[]): string => `(${terms.map(phrase).join(' OR ')})`;
  const required = all.map(anyOf).join(' AND ');
  return bytesOf(none.length > 0 ? `(${required}) NOT ${anyOf(none)}` : required);
}

/** Matches a text that has `mark` on every one of `words`. One character stands for any pair that it opens. */
export const markQuery = (mark: Mark, words: readonly string[]): Buffer =>
  bytesOf(
    words.map((word) => `"${MARKS[mark]}${spell(word)}"${word.length === 1 && mark !== 'name' ? '*' : ''}`).join(' '),
  );

function phrase(term: string): string {
  if (term.length === 1) return `"${spell(term)}"*`;
  return `"${Array.from({ length: term.length - 1 }, (_, at) => spell(term.slice(at, at + 2))).join(' ')}"`;
}

function spell(word: string): string {
  const bytes = Buffer.allocUnsafe(word.length * 3);
  for (let at = 0; at < word.length; at++) writeUnit(bytes, at * 3, word.charCodeAt(at));
  return bytes.toString('latin1');
}

function writeUnit(bytes: Buffer, at: number, code: number): number {
  bytes[at] = 0x80 | (code >> 14);
  bytes[at + 1] = 0x80 | (code >> 7);
  bytes[at + 2] = 0x80 | code;
  return at + 3;
}

const bytesOf = (spelt: string): Buffer => Buffer.from(spelt, 'latin1');
