import { memoize } from '../../cache.ts';
import type { DivisionTag, Unit, UnitKind } from '../../law/statute.ts';
import { interned, type LawNode, NO_ATTRIBUTES } from '../../law/tree.ts';
import {
  CLOSE,
  type Codebook,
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

/** A codebook's symbols by rank, ready to use. A rank has a code unit or markup. */
interface Symbols {
  chars: Int32Array;
  markup: (Markup | undefined)[];
}

/** An attribute has a value, a tag none. */
type Markup = { name: string; value: string | undefined };

const OVERHEAD_BYTES = 600;
const NO_CHAR = -1;
let scratch = new Uint16Array(1 << 14);
let scratchBytes = Buffer.from(scratch.buffer);

/** Reads what a `BlockWriter` wrote, decoding only the units that it is asked for. */
export class TextBlock {
  readonly #bytes: Buffer;
  readonly #symbols: Symbols;
  readonly #starts: number[] = [];
  #at = 0;

  constructor(unpacked: Uint8Array, codebook: Codebook) {
    // Copied, since zlib's output keeps a whole chunk alive however short it is.
    this.#bytes = Buffer.from(new Uint8Array(unpacked).buffer);
    this.#symbols = symbolsOf(codebook);
    for (let at = this.#bytes.indexOf(UNIT); at >= 0; at = this.#bytes.indexOf(UNIT, at + 1)) this.#starts.push(at + 1);
  }

  get units(): number {
    return this.#starts.length;
  }

  /** The memory that it holds. */
  get size(): number {
    return this.#bytes.length + 8 * this.#starts.length + OVERHEAD_BYTES;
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

  /** The coded bytes of one unit. */
  sizeOf(position: number): number {
    return (this.#starts[position + 1] ?? this.#bytes.length) - (this.#starts[position] ?? 0);
  }

  node(position: number): LawNode {
    this.head(position);
    const open: { node: LawNode; firstChild: number }[] = [];
    const children: LawNode['children'] = [];
    while (this.#at < this.#bytes.length) {
      if (this.#bytes[this.#at] === CLOSE) {
        this.#at++;
        const closed = open.pop();
        if (!closed) break;
        closed.node.children = children.splice(closed.firstChild);
        if (open.length === 0) return closed.node;
        continue;
      }
      const markup = this.#markup();
      if (markup && markup.value === undefined) {
        const node = { tag: markup.name, attr: NO_ATTRIBUTES, children };
        open.push({ node, firstChild: children.push(node) });
        continue;
      }
      const node = open.at(-1)?.node;
      if (!node) break;
      if (!markup) children.push(this.text());
      else {
        if (node.attr === NO_ATTRIBUTES) node.attr = {};
        node.attr[markup.name] = markup.value as string;
      }
    }
    throw new Error('A block of the store is damaged');
  }

  /** The next text. */
  text(): string {
    const bytes = this.#bytes;
    const { chars } = this.#symbols;
    if (scratch.length < bytes.length) {
      scratch = new Uint16Array(bytes.length);
      scratchBytes = Buffer.from(scratch.buffer);
    }
    const text = scratch;
    let length = 0;
    let at = this.#at;
    for (;;) {
      const byte = bytes[at] ?? END;
      if (byte >= FIRST_CODE) {
        const char = chars[rankAt(bytes, at)] as number;
        if (char === NO_CHAR) break;
        text[length++] = char;
        at += byte < FIRST_LEAD ? 1 : 2;
      } else if (byte === RARE_CHAR) {
        text[length++] = bytes.subarray(at + 1, at + 4).reduce((char, bits) => (char << 7) | (bits & 0x7f), 0);
        at += 4;
      } else {
        if (byte === UNIT) throw new Error('A block of the store is damaged');
        if (byte === END) at++;
        break;
      }
    }
    this.#at = at;
    return length === 1 ? String.fromCharCode(text[0] as number) : scratchBytes.toString('utf16le', 0, 2 * length);
  }

  /** The next tag or attribute, unless a text comes first. */
  #markup(): Markup | undefined {
    const byte = this.#bytes[this.#at] as number;
    if (byte === RARE_MARKUP) {
      this.#at++;
      return markupOf(this.text());
    }
    const markup = byte < FIRST_CODE ? undefined : this.#symbols.markup[rankAt(this.#bytes, this.#at)];
    if (markup) this.#at += byte < FIRST_LEAD ? 1 : 2;
    return markup;
  }
}

const symbolsOf = memoize(
  ({ symbols }: Codebook): Symbols => ({
    chars: Int32Array.from(symbols, (symbol) => (symbol.length === 1 ? symbol.charCodeAt(0) : NO_CHAR)),
    markup: symbols.map((symbol) => (symbol.length === 1 ? undefined : markupOf(symbol))),
  }),
);

function markupOf(symbol: string): Markup {
  if (symbol[0] === '<') return { name: interned(symbol.slice(1)), value: undefined };
  const equals = symbol.indexOf('=');
  return { name: interned(symbol.slice(1, equals)), value: symbol.slice(equals + 1) };
}

function rankAt(bytes: Buffer, at: number): number {
  const byte = bytes[at] as number;
  if (byte < FIRST_LEAD) return byte - FIRST_CODE;
  return SHORT_CODES + (byte - FIRST_LEAD) * TRAILS + (bytes[at + 1] as number) - FIRST_CODE;
}
