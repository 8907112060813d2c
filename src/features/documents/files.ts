// From the paths that a person gives to the bytes of each file.
import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { messages } from '../../../generated/specs/documents.ts';
import { firstOfEach } from '../../collections.ts';
import { FORMATS } from './formats.ts';
import { causeOf, MAX_FILE_BYTES, MAX_FILES, MEBIBYTE, Refusal } from './limits.ts';

export interface ListedFile {
  path: string;
  /** Why it is not to be opened. */
  refused?: string;
}

const CLUTTER = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;
const byName = new Intl.Collator('ja', { numeric: true }).compare;

export const isFolder = async (path: string): Promise<boolean> =>
  path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory() === true;

/** The files named and those under the folders named, each once. `-` stands for standard input. */
export async function listFiles(paths: readonly string[]): Promise<ListedFile[]> {
  const listed: ListedFile[] = [];
  for (const path of paths) listed.push(...((await isFolder(path)) ? await listFolder(path) : [{ path }]));
  const real = await Promise.all(listed.map(({ path }) => realpath(path).catch(() => path)));
  return firstOfEach(listed.entries(), ([at]) => real[at] as string).map(([, file]) => file);
}

async function listFolder(root: string): Promise<ListedFile[]> {
  const files: ListedFile[] = [];
  // Links may lead back to a folder above.
  const seen = new Set<string>();
  async function visit(path: string): Promise<void> {
    try {
      const entry = await stat(path);
      if (!entry.isDirectory()) {
        const format = extname(path).toLowerCase();
        const isRead = entry.isFile() && FORMATS.has(format);
        files.push({ path, refused: isRead ? undefined : messages.otherFormat({ format: format || '?' }) });
        return;
      }
      const real = await realpath(path);
      if (seen.has(real)) return;
      seen.add(real);
      for (const name of (await readdir(path)).sort(byName))
        if (!CLUTTER.test(name) && files.length <= MAX_FILES) await visit(join(path, name));
    } catch (error) {
      files.push({ path, refused: messages.unreadable({ cause: causeOf(error) }) });
    }
  }
  await visit(root);
  if (files.length > MAX_FILES) return [{ path: root, refused: messages.tooManyFiles({ count: MAX_FILES }) }];
  return files.length > 0 ? files : [{ path: root, refused: messages.emptyFolder() }];
}

export async function readBytes(path: string, stdin: NodeJS.ReadableStream): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? stdin : createReadStream(path)) {
      const bytes = Buffer.from(chunk);
      chunks.push(bytes);
      size += bytes.length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw new Refusal(messages.unreadable({ cause: causeOf(error) }));
  }
  if (size > MAX_FILE_BYTES) throw new Refusal(messages.tooLarge({ mebibytes: MAX_FILE_BYTES / MEBIBYTE }));
  return Buffer.concat(chunks);
}
