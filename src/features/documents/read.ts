// Reads the files and folders that a person names. Nothing here writes to them.
import { messages } from '../../../generated/specs/documents.ts';
import { type ListedFile, readBytes } from './files.ts';
import { containerOf } from './formats.ts';
import { parseGuarded } from './guarded.ts';
import { Refusal } from './limits.ts';
import type { Parsed } from './parse.ts';

export type ReadFile = { path: string } & ((Parsed & { bytes: Buffer }) | { refused: string });

/** In order. The next file is parsed, in its own thread, while the caller works on this one. */
export async function* readFiles(files: readonly ListedFile[], stdin: NodeJS.ReadableStream): AsyncGenerator<ReadFile> {
  const start = (file: ListedFile | undefined) => file && readFile(file, stdin);
  for (let [next, at] = [start(files[0]), 1]; next; at++) {
    const read = await next;
    next = start(files[at]);
    // Its failure is thrown when its turn comes.
    next?.catch(() => {});
    yield read;
  }
}

/** One file of `listFiles`, or why it is refused. */
export async function readFile({ path, refused }: ListedFile, stdin: NodeJS.ReadableStream): Promise<ReadFile> {
  if (refused) return { path, refused };
  try {
    const bytes = await readBytes(path, stdin);
    if (bytes.length === 0) return { path, refused: messages.empty() };
    const parsed = await parseGuarded({ path, container: containerOf(path, bytes), bytes });
    return parsed.document.text.trim() ? { path, bytes, ...parsed } : { path, refused: messages.empty() };
  } catch (error) {
    if (error instanceof Refusal) return { path, refused: error.message };
    throw error;
  }
}
