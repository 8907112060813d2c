/** Characters of compact JSON in one reply. Clients cap a result near 25,000 tokens, about 29,000 Japanese characters. */
export const REPLY_CHARS = 20_000;

export const jsonChars = (value: unknown): number => JSON.stringify(value).length;

/** The leading items that fit in `chars`; always at least one, so that paging moves on. */
export function fitting<T>(items: Iterable<T>, chars: number, sizeOf: (item: T) => number = jsonChars): T[] {
  const kept: T[] = [];
  let used = 0;
  for (const item of items) {
    used += sizeOf(item) + 1;
    if (used > chars && kept.length > 0) break;
    kept.push(item);
  }
  return kept;
}

/** Text of at most `chars` characters, for echoing input or quoting a law. */
export const shorten = (text: string, chars: number): string =>
  text.length <= chars ? text : `${text.slice(0, chars - 1).replace(/[\ud800-\udbff]$/, '')}…`;
