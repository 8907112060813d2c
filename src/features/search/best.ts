/** Keeps the `count` items with most points. Ties go to the one added first, so pages never overlap. */
export class Best<Item extends { points: number }> {
  /** An item with no more points than this cannot be among the best, and need not be made. */
  bar = Number.NEGATIVE_INFINITY;
  readonly #count: number;
  #items: Item[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  add(item: Item): void {
    if (this.#items.push(item) <= 2 * this.#count) return;
    this.#items = this.inOrder();
    this.bar = this.#items.at(-1)?.points ?? this.bar;
  }

  inOrder(): Item[] {
    return this.#items.sort((a, b) => b.points - a.points).slice(0, this.#count);
  }
}
