// A block is a run of units, compressed together: a JSON header line, then each unit's tree as a stream of codes.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Unit } from '../law/statute.ts';
import type { LawNode } from '../law/tree.ts';

/** Without its position in the law, so that revisions can share a block. */
export type UnitHead = Omit<Unit, 'index'>;
type Shape = [tag: string, attr: LawNode['attr']];

export interface Block {
  shapes: Shape[];
  heads: UnitHead[];
  /** Where each unit's stream starts in `text`. */
  starts: number[];
  text: string;
}

// OPEN is followed by a shape's number and TEXT by a length, each in two code units.
const CLOSE = 0;
const OPEN = 1;
const TEXT = 2;
const code = (kind: number, value: number): string => String.fromCharCode(kind, value >>> 16, value & 0xffff);

export class BlockWriter {
  readonly heads: UnitHead[] = [];
  readonly #shapes: Shape[] = [];
  readonly #openers = new Map<string, string>();
  readonly #starts: number[] = [];
  #stream = '';

  get length(): number {
    return this.#stream.length;
  }

  add({ kind, provision, num, title, caption, headings }: Unit, node: LawNode): void {
    this.heads.push({ kind, provision, num, title, caption, headings });
    this.#starts.push(this.#stream.length);
    this.#write(node);
  }

  /** UTF-16 is smaller than UTF-8 for Japanese, and needs no decoding. */
  bytes(): Buffer {
    return Buffer.from(`${JSON.stringify([this.#shapes, this.heads, this.#starts])}\n${this.#stream}`, 'utf16le');
  }

  #write({ tag, attr, children }: LawNode): void {
    let shape = tag;
    for (const name in attr) shape += `\0${name}\0${attr[name]}`;
    let opener = this.#openers.get(shape);
    if (!opener) {
      opener = code(OPEN, this.#shapes.push([tag, attr]) - 1);
      this.#openers.set(shape, opener);
    }
    this.#stream += opener;
    for (const child of children) {
      if (typeof child === 'string') this.#stream += code(TEXT, child.length) + child;
      else this.#write(child);
    }
    this.#stream += '\0';
  }
}

export const compress = (bytes: Buffer): Buffer => deflateRawSync(bytes, { level: 3 });

export const decompress = (data: Uint8Array): string =>
  inflateRawSync(data, { chunkSize: 1 << 16 }).toString('utf16le');

export function readBlock(data: Uint8Array): Block {
  const whole = decompress(data);
  const newline = whole.indexOf('\n');
  const [shapes, heads, starts] = JSON.parse(whole.slice(0, newline));
  return { shapes, heads, starts, text: whole.slice(newline + 1) };
}

export function nodeAt({ shapes, starts, text }: Block, position: number): LawNode {
  const open: LawNode[] = [];
  for (let at = starts[position] as number; at < text.length; ) {
    const kind = text.charCodeAt(at++);
    if (kind === CLOSE) {
      const node = open.pop() as LawNode;
      if (open.length === 0) return node;
      continue;
    }
    const value = text.charCodeAt(at++) * 0x10000 + text.charCodeAt(at++);
    const siblings = open.at(-1)?.children;
    if (kind === TEXT) {
      siblings?.push(text.slice(at, at + value));
      at += value;
    } else {
      const [tag, attr] = shapes[value] as Shape;
      const node = { tag, attr, children: [] };
      siblings?.push(node);
      open.push(node);
    }
  }
  throw new Error('A block of the store is damaged');
}
