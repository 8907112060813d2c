import { resultCode } from './sqlite.ts';

/** A stored value fails its checksum. SQLite itself does not notice a changed byte in a value. */
export class StoreDamaged extends Error {
  override readonly name = 'StoreDamaged';

  /** `what` names the revision or the law where it can. */
  constructor(what: string) {
    super(`checksum mismatch in ${what}`);
  }
}

/** SQLite's own structure is broken, which no import mends. */
export const isCorruptFile = (error: unknown): boolean =>
  error instanceof Error && /^SQLITE_(?:CORRUPT|NOTADB)/.test(resultCode(error));

export const isDamage = (error: unknown): error is StoreDamaged =>
  error instanceof StoreDamaged || isCorruptFile(error);

/** What `read` gives, or undefined if what it reads is damaged. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}
