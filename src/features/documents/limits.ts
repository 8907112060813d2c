export const MEBIBYTE = 2 ** 20;
export const MAX_FILE_BYTES = 100 * MEBIBYTE;
export const MAX_XML_BYTES = 64 * MEBIBYTE;
export const MAX_PARTS = 10_000;
export const MAX_PAGES = 2000;
export const MAX_CHARS = 3_000_000;
export const MAX_SECONDS = 120;
export const MAX_MEMORY_BYTES = 1024 * MEBIBYTE;
export const MAX_FILES = 5000;

/** A file that is not read. The message gives the cause, and the caller adds the file's name. */
export class Refusal extends Error {}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? ((error as NodeJS.ErrnoException).code ?? error.message) : String(error);
