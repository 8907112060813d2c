/** Characters of compact JSON in one reply. Clients cap a result near 25,000 tokens, about 29,000 Japanese characters. */
export const REPLY_CHARS = 20_000;

/** Its bytes in UTF-8. One major client cuts the middle out of a result of about 40,000. */
export const REPLY_BYTES = 36_000;

export const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** Whether a reply is within both limits. Any reply is, for a caller who asked for whole results. */
export function fits({ uncut, reserved }: { uncut?: boolean; reserved?: { bytes: number } }, reply: unknown): boolean {
  if (uncut) return true;
  const json = JSON.stringify(reply);
  const extra = reserved?.bytes ?? 0;
  return json.length + extra <= REPLY_CHARS && Buffer.byteLength(json) + extra <= REPLY_BYTES;
}

/** The leading items within `bytes`, and always one: a cap on a side list, so that it cannot crowd out the answer. */
export function capped<T>(items: Iterable<T>, bytes: number): T[] {
  const kept: T[] = [];
  let used = 0;
  for (const item of items) {
    used += jsonBytes(item) + 1;
    if (used > bytes && kept.length > 0) break;
    kept.push(item);
  }
  return kept;
}

/** A slice that drops half a surrogate pair at either end. */
export const sliceText = (text: string, from: number, to: number): string =>
  text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');

/** Text of at most `chars` characters, for echoing input or quoting a law. */
export const shorten = (text: string, chars: number): string =>
  text.length <= chars ? text : `${sliceText(text, 0, chars - 1)}…`;

/** At most `count` names, with … where more follow. */
export const shortList = (names: readonly string[], count: number, separator = '、'): string =>
  names.slice(0, count).join(separator) + (names.length > count ? '…' : '');
