const PARTS = 32;

/** Many short texts, searched far faster than each can be: joined into a few, with a note of which hold each pair of characters. */
export class Haystack<T> {
  readonly #parts: { items: T[]; text: string; ends: number[] }[] = [];
  /** By `pairAt`, a bit for each part. */
  readonly #holders = new Int32Array(0x10000);

  constructor(items: readonly T[], textOf: (item: T) => string) {
    const size = Math.ceil(items.length / PARTS);
    for (let from = 0; from < items.length; from += size) {
      const some = items.slice(from, from + size);
      const texts = some.map(textOf);
      const text = texts.join('\n');
      let end = 0;
      const ends = texts.map(({ length }) => {
        end += length + 1;
        return end;
      });
      note(this.#holders, text, 1 << this.#parts.length);
      this.#parts.push({ items: some, text, ends });
    }
  }

  /** The items, in order, whose text contains any of `terms`. A term has no line break. */
  containing(terms: readonly string[]): T[] {
    const holders = terms.map((term) => this.#mayHold(term));
    return this.#parts.flatMap(({ items, text, ends }, part) => {
      const found: number[] = [];
      for (const [index, term] of terms.entries()) {
        if (!((holders[index] ?? 0) & (1 << part))) continue;
        for (
          let at = text.indexOf(term), item = 0;
          at >= 0 && item < items.length;
          at = text.indexOf(term, ends[item++])
        ) {
          while ((ends[item] ?? at + 1) <= at) item++;
          found.push(item);
        }
      }
      return (terms.length > 1 ? [...new Set(found)].sort((a, b) => a - b) : found).map((item) => items[item] as T);
    });
  }

  #mayHold(term: string): number {
    let parts = ~0;
    for (let at = 0; at + 1 < term.length; at++) parts &= this.#holders[pairAt(term, at)] ?? 0;
    return parts;
  }
}

function note(holders: Int32Array, text: string, bit: number): void {
  for (let at = 0; at + 1 < text.length; at++) {
    const pair = pairAt(text, at);
    holders[pair] = (holders[pair] ?? 0) | bit;
  }
}

const pairAt = (text: string, at: number): number => (text.charCodeAt(at) * 259 + text.charCodeAt(at + 1)) & 0xffff;
