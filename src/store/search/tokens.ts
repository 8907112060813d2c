// Text and queries as FTS5 is given them. A token is two UTF-16 code units, each spelt as three bytes above 0x7f, so
// the `ascii` tokenizer keeps every character, and nothing that a law or a user writes can be read as query syntax.
import { foldUnit } from '../../law/fold.ts';
import { isWordUnit } from '../../law/search/pairs.ts';
import { type Condition, REPEAT_FIELDS, type SearchField } from '../../law/search/text-index.ts';

/** In `search_fields`, a token opens with the byte of its field. */
const PREFIXES: Record<SearchField, string> = {
  caption: 'c',
  heading: 'h',
  name: 'n',
  twice: '2',
  often: '4',
  throughout: '9',
};

/** By how often a pair has occurred, the field that it enters then. */
const FIELD_AT_COUNT: (SearchField | undefined)[] = [];
for (const { field, from } of REPEAT_FIELDS) FIELD_AT_COUNT[from] = field;

/** FTS5's hash is weak on similar bytes, so code units are scrambled first. An odd multiplier keeps them distinct. */
const SPREAD = 0x9e3779b1;
const SPACE = 0x20;
const LINE_END = 0x0a;
const TOKEN_BYTES = 7;

/** Collects tokens. One serves a whole import, since a buffer for each text would cost more than filling it. */
export class TokenWriter {
  #view = new DataView(new ArrayBuffer(1 << 16));
  #end = 0;
  #counts = new Int32Array(0);

  /** Every pair of `text` in order. The last pair of a line ends in its line break, so no phrase spans two lines. */
  text(text: string): this {
    const view = this.#reserve(text.length * TOKEN_BYTES);
    const lineEnd = codeOf(LINE_END);
    let end = this.#end;
    let first = codeOf(foldUnit(text.charCodeAt(0)));
    for (let at = 1; at <= text.length; at++) {
      const second = at < text.length ? codeOf(foldUnit(text.charCodeAt(at))) : lineEnd;
      if (first !== lineEnd) {
        view.setInt32(end, first);
        view.setInt32(end + 3, second);
        end += TOKEN_BYTES;
      }
      first = second;
    }
    this.#end = end;
    return this;
  }

  /** The word pairs of `text` that belong in `REPEAT_FIELDS`. */
  repeats(text: string): this {
    // An open hash table of pairs and their counts, at most half full. A Map takes several times as long.
    const bits = 33 - Math.clz32(text.length);
    if (this.#counts.length < 2 << bits) this.#counts = new Int32Array(2 << bits);
    const counts = this.#counts.fill(0, 0, 2 << bits);
    for (let at = 0, first = 0; at < text.length; at++) {
      const folded = foldUnit(text.charCodeAt(at));
      const second = isWordUnit(folded) ? folded : 0;
      if (first && second) {
        const pair = (first << 16) | second;
        let slot = 2 * (Math.imul(pair, SPREAD) >>> (32 - bits));
        while (counts[slot] && counts[slot] !== pair) slot = (slot + 2) & ((2 << bits) - 1);
        counts[slot] = pair;
        const field = FIELD_AT_COUNT[++(counts[slot + 1] as number)];
        if (field) this.#addToken(field, String.fromCharCode(first, second));
      }
      first = second;
    }
    return this;
  }

  /** One token for each folded word or pair. */
  field(field: SearchField, words: readonly string[]): this {
    for (const word of words) this.#addToken(field, word);
    return this;
  }

  /** Empties the writer. The bytes last until it is next written to. */
  take(): Uint8Array {
    const bytes = new Uint8Array(this.#view.buffer, 0, this.#end);
    this.#end = 0;
    return bytes;
  }

  #addToken(field: SearchField, word: string): void {
    const view = this.#reserve(3 * word.length + 2);
    view.setUint8(this.#end, PREFIXES[field].charCodeAt(0));
    for (let at = 0; at < word.length; at++) view.setInt32(this.#end + 1 + 3 * at, codeOf(word.charCodeAt(at)));
    this.#end += 3 * word.length + 2;
  }

  #reserve(more: number): DataView {
    if (this.#end + more > this.#view.byteLength) {
      const larger = new Uint8Array(2 * (this.#end + more));
      larger.set(new Uint8Array(this.#view.buffer));
      this.#view = new DataView(larger.buffer);
    }
    return this.#view;
  }
}

export function textQuery({ all, none }: Condition): Buffer {
  const anyOf = (terms: readonly string[]): string => `(${terms.map(phrase).join(' OR ')})`;
  const required = all.map(anyOf).join(' AND ');
  return bytesOf(none.length > 0 ? `(${required}) NOT ${anyOf(none)}` : required);
}

/** One character is the prefix of thousands of tokens. Each of these queries takes those with one next byte. */
export const characterQueries = (character: string): Buffer[] =>
  Array.from({ length: 0x80 }, (_, byte) => bytesOf(`"${spell(character)}${String.fromCharCode(0x80 | byte)}"*`));

/** Matches a text whose `field` has every one of `words`. One character stands for any pair that it opens. */
export const fieldQuery = (field: SearchField, words: readonly string[]): Buffer =>
  bytesOf(
    words
      .map((word) => `"${PREFIXES[field]}${spell(word)}"${word.length === 1 && field !== 'name' ? '*' : ''}`)
      .join(' '),
  );

function phrase(term: string): string {
  if (term.length === 1) return `"${spell(term)}"*`;
  return `"${Array.from({ length: term.length - 1 }, (_, at) => spell(term.slice(at, at + 2))).join(' ')}"`;
}

function spell(word: string): string {
  const bytes = Buffer.alloc(word.length * 3 + 1);
  for (let at = 0; at < word.length; at++) bytes.writeInt32BE(codeOf(word.charCodeAt(at)), at * 3);
  return bytes.toString('latin1', 0, word.length * 3);
}

/** A code unit's three bytes and a space, which the next unit of the token overwrites. */
function codeOf(unit: number): number {
  const code = Math.imul(unit, SPREAD);
  return 0x80808000 | ((code << 10) & 0x7f000000) | ((code << 9) & 0x7f0000) | ((code << 8) & 0x7f00) | SPACE;
}

const bytesOf = (spelt: string): Buffer => Buffer.from(spelt, 'latin1');
