// A block is a run of units, compressed together. Each is UNIT, the texts of its head, then its tree.
import type { Unit } from '../../law/statute.ts';
import type { LawNode } from '../../law/tree.ts';
import { CLOSE, END, FIRST_CODE, FIRST_LEAD, RARE_CHAR, RARE_MARKUP, SHORT_CODES, TRAILS, UNIT } from './codebook.ts';

const MAX_CODE = 4;

export class BlockWriter {
  // A code is one byte, or a lead byte times 256 plus a trail byte. Zero is none.
  readonly #chars = new Uint16Array(0x10000);
  readonly #tags = new Map<string, number>();
  readonly #attributes = new Map<string, Map<string, number>>();
  #bytes = new Uint8Array(1 << 16);
  length = 0;

  constructor(symbols: readonly string[]) {
    for (const [rank, symbol] of symbols.entries()) {
      const code = codeOf(rank);
      if (symbol.length === 1) this.#chars[symbol.charCodeAt(0)] = code;
      else if (symbol[0] === '<') this.#tags.set(symbol.slice(1), code);
      else {
        const name = symbol.slice(1, symbol.indexOf('='));
        const values = this.#attributes.get(name) ?? new Map<string, number>();
        this.#attributes.set(name, values.set(symbol.slice(name.length + 2), code));
      }
    }
  }

  /** Leaves out the unit's index, so that revisions can share a block. */
  add({ kind, provision, num, title, caption, headings }: Unit, node: LawNode): void {
    this.#code(UNIT);
    for (const field of [provision, kind, headings.length]) this.addText(String(field));
    for (const heading of headings) for (const field of [heading.tag, heading.num, heading.title]) this.addText(field);
    for (const field of [num, caption, title]) this.addText(field);
    this.#node(node);
  }

  addText(text: string): void {
    this.#text(text);
    this.#code(END);
  }

  /** Empties the writer. The bytes last until it is next written to. */
  take(): Uint8Array {
    const bytes = this.#bytes.subarray(0, this.length);
    this.length = 0;
    return bytes;
  }

  #node({ tag, attr, children }: LawNode): void {
    const opener = this.#tags.get(tag);
    if (opener) this.#code(opener);
    else this.#rareMarkup(`<${tag}`);
    for (const name in attr) {
      const code = this.#attributes.get(name)?.get(attr[name] as string);
      if (code) this.#code(code);
      else this.#rareMarkup(`@${name}=${attr[name]}`);
    }
    for (let at = 0; at < children.length; at++) {
      const child = children[at] as LawNode | string;
      if (typeof child !== 'string') this.#node(child);
      else if (child && (at + 1 === children.length || typeof children[at + 1] !== 'string')) this.#text(child);
      else this.addText(child);
    }
    this.#code(CLOSE);
  }

  #rareMarkup(symbol: string): void {
    this.#code(RARE_MARKUP);
    this.addText(symbol);
  }

  #code(code: number): void {
    const bytes = this.#room(MAX_CODE);
    if (code > 0xff) bytes[this.length++] = code >> 8;
    bytes[this.length++] = code;
  }

  #text(text: string): void {
    const bytes = this.#room(text.length * MAX_CODE);
    const chars = this.#chars;
    let end = this.length;
    for (let at = 0; at < text.length; at++) {
      const char = text.charCodeAt(at);
      const code = chars[char] as number;
      if (code > 0xff) bytes[end++] = code >> 8;
      if (code) bytes[end++] = code;
      else {
        bytes[end++] = RARE_CHAR;
        for (let shift = 14; shift >= 0; shift -= 7) bytes[end++] = 0x80 | (char >> shift);
      }
    }
    this.length = end;
  }

  #room(more: number): Uint8Array {
    if (this.length + more > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.length + more));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return this.#bytes;
  }
}

function codeOf(rank: number): number {
  if (rank < SHORT_CODES) return FIRST_CODE + rank;
  const long = rank - SHORT_CODES;
  return (FIRST_LEAD + Math.floor(long / TRAILS)) * 256 + FIRST_CODE + (long % TRAILS);
}
