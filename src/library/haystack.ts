/** Many short texts joined into one, which a single `indexOf` searches far faster than each can be. */
export class Haystack<T> {
  readonly #items: readonly T[];
  readonly #text: string;
  readonly #ends: Int32Array;

  constructor(items: readonly T[], textOf: (item: T) => string) {
    const texts = items.map(textOf);
    let end = 0;
    this.#items = items;
    this.#text = texts.join('\n');
    this.#ends = Int32Array.from(texts, ({ length }) => {
      end += length + 1;
      return end;
    });
  }

  /** The items, in order, whose text contains any of `terms`. A term has no line break. */
  containing(terms: readonly string[]): T[] {
    const found = new Set<number>();
    for (const term of terms) {
      let item = 0;
      for (let at = this.#text.indexOf(term); at >= 0 && item < this.#items.length; ) {
        while ((this.#ends[item] ?? at + 1) <= at) item++;
        found.add(item);
        at = this.#text.indexOf(term, this.#ends[item++]);
      }
    }
    return Array.from(Int32Array.from(found).sort(), (item) => this.#items[item] as T);
  }
}
