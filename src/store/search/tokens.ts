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

const MARK_AT_COUNT = new Uint8Array(16);
for (const { mark, from } of REPEATS) MARK_AT_COUNT[from] = MARKS[mark].charCodeAt(0);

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
  // Open addressing, at most half full: a pair, then its count. A Map costs several times as much here.
  const bits = 33 - Math.clz32(text.length);
  const table = new Int32Array(2 << bits);
  const bytes = Buffer.allocUnsafe(text.length * (TOKEN_BYTES + 1));
  let end = 0;
  for (let at = 0, first = 0; at < text.length; at++) {
    const folded = foldUnit(text.charCodeAt(at));
    const second = isWordUnit(folded) ? folded : 0;
    if (first && second) {
      const pair = (first << 16) | second;
      let slot = 2 * (Math.imul(pair, 0x9e3779b1) >>> (32 - bits));
      while (table[slot] && table[slot] !== pair) slot = (slot + 2) % table.length;
      const count = (table[slot + 1] ?? 0) + 1;
      table[slot] = pair;
      table[slot + 1] = count;
      const mark = count < MARK_AT_COUNT.length && MARK_AT_COUNT[count];
      if (mark) {
        bytes[end] = mark;
        end = writeUnit(bytes, writeUnit(bytes, end + 1, first), second);
        bytes[end++] = SPACE;
      }
    }
    first = second;
  }
  return bytes.subarray(0, end);
}

/** One token for each folded word or pair. */
export function markTokens(mark: Mark, words: readonly string[]): Buffer {
  const bytes = Buffer.allocUnsafe(words.reduce((sum, word) => sum + 3 * word.length + 2, 0));
  let end = 0;
  for (const word of words) {
    bytes[end++] = MARKS[mark].charCodeAt(0);
    for (let at = 0; at < word.length; at++) end = writeUnit(bytes, end, word.charCodeAt(at));
    bytes[end++] = SPACE;
  }
  return bytes;
}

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

/** An odd multiplier loses nothing, and spreads the codes over FTS5's weak hash. */
function writeUnit(bytes: Buffer, at: number, unit: number): number {
  const code = Math.imul(unit, 0x9e3779b1);
  bytes[at] = 0x80 | (code >> 14);
  bytes[at + 1] = 0x80 | (code >> 7);
  bytes[at + 2] = 0x80 | code;
  return at + 3;
}

const bytesOf = (spelt: string): Buffer => Buffer.from(spelt, 'latin1');
