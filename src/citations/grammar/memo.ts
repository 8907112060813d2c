const MAX_ENTRIES = 50_000;

/** Remembers what short words mean. The statute book spells millions of citations in some 40,000 ways. */
export function memoized<T>(read: (words: string) => T): (words: string) => T {
  const known = new Map<string, T>();
  return (words) => {
    let value = known.get(words);
    if (value !== undefined) return value;
    if (known.size >= MAX_ENTRIES) known.clear();
    // A slice keeps the whole text that it was cut from alive; a copy does not.
    const copy = [...words].join('');
    value = read(copy);
    known.set(copy, value);
    return value;
  };
}
