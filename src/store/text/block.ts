import type { DivisionTag, Unit, UnitKind } from '../../law/statute.ts';
import type { LawNode } from '../../law/tree.ts';
import {
  CLOSE,
  type Codebook,
  decompress,
  END,
  FIRST_CODE,
  FIRST_LEAD,
  RARE_CHAR,
  RARE_MARKUP,
  SHORT_CODES,
  TRAILS,
  UNIT,
} from './codebook.ts';

export type UnitHead = Omit<Unit, 'index'>;

const CHUNK_CHARS = 4096;

/** Reads what a `BlockWriter` wrote, decoding only the units that it is asked for. */
export class Block {
  readonly #bytes: Buffer;
  readonly #symbols: readonly string[];
  readonly #starts: number[] = [];
  #at = 0;

  constructor(data: Uint8Array, codebook: Codebook) {
    this.#bytes = decompress(data, codebook);
    this.#symbols = codebook.symbols;
    for (let at = this.#bytes.indexOf(UNIT); at >= 0; at = this.#bytes.indexOf(UNIT, at + 1)) this.#starts.push(at + 1);
  }

  get units(): number {
    return this.#starts.length;
  }

  /** The memory that it holds. */
  get size(): number {
    return this.#bytes.buffer.byteLength;
  }

  head(position: number): UnitHead {
    this.#at = this.#starts[position] ?? this.#bytes.length;
    const provision = Number(this.text());
    const kind = this.text() as UnitKind;
    const headings = [];
    for (let left = Number(this.text()); left > 0; left--)
      headings.push({ tag: this.text() as DivisionTag, num: this.text(), title: this.text() });
    return { kind, provision, num: this.text(), caption: this.text(), title: this.text(), headings };
  }

  node(position: number): LawNode {
    this.head(position);
    const open: LawNode[] = [];
    for (let node: LawNode | undefined; this.#at < this.#bytes.length; ) {
      if (this.#bytes[this.#at] === CLOSE) {
        this.#at++;
        if (node && open.length === 0) return node;
        node = open.pop();
        continue;
      }
      const markup = this.#markup();
      if (markup === undefined) node?.children.push(this.text());
      else if (markup[0] === '<') {
        const child = { tag: markup.slice(1), attr: {}, children: [] };
        node?.children.push(child);
        if (node) open.push(node);
        node = child;
      } else if (node) {
        const equals = markup.indexOf('=');
        node.attr[markup.slice(1, equals)] = markup.slice(equals + 1);
      }
      if (!node) break;
    }
    throw new Error('A block of the store is damaged');
  }

  /** The next text. */
  text(): string {
    const bytes = this.#bytes;
    const symbols = this.#symbols;
    let text = '';
    let chars: number[] = [];
    let at = this.#at;
    for (;;) {
      const byte = bytes[at] ?? END;
      if (byte >= FIRST_CODE) {
        const symbol = symbols[rankAt(bytes, at)] as string;
        if (symbol.length > 1) break;
        chars.push(symbol.charCodeAt(0));
        at += byte < FIRST_LEAD ? 1 : 2;
      } else if (byte === RARE_CHAR) {
        chars.push(bytes.subarray(at + 1, at + 4).reduce((char, bits) => (char << 7) | (bits & 0x7f), 0));
        at += 4;
      } else {
        if (byte === UNIT) throw new Error('A block of the store is damaged');
        if (byte === END) at++;
        break;
      }
      if (chars.length === CHUNK_CHARS) {
        text += String.fromCharCode(...chars);
        chars = [];
      }
    }
    this.#at = at;
    return text + String.fromCharCode(...chars);
  }

  /** The next tag or attribute, unless a text comes first. */
  #markup(): string | undefined {
    const byte = this.#bytes[this.#at] as number;
    if (byte === RARE_MARKUP) {
      this.#at++;
      return this.text();
    }
    const symbol = byte < FIRST_CODE ? undefined : this.#symbols[rankAt(this.#bytes, this.#at)];
    if (!symbol || symbol.length === 1) return undefined;
    this.#at += byte < FIRST_LEAD ? 1 : 2;
    return symbol;
  }
}

function rankAt(bytes: Buffer, at: number): number {
  const byte = bytes[at] as number;
  if (byte < FIRST_LEAD) return byte - FIRST_CODE;
  return SHORT_CODES + (byte - FIRST_LEAD) * TRAILS + (bytes[at + 1] as number) - FIRST_CODE;
}
