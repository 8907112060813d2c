// e-Gov's answers on disk, as received. A file's modification time is when e-Gov last confirmed it.

import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const MAX_FOLDER_BYTES = 512 * 1024 * 1024;

export interface CachedFile {
  bytes: Buffer;
  confirmedAt: Date;
}

const writes = new Map<string, Promise<void>>();

export const isCached = (folder: string, name: string): boolean =>
  writes.has(join(folder, name)) || existsSync(join(folder, name));

export function isCachedSince(folder: string, name: string, time: Date): boolean {
  const path = join(folder, name);
  return (
    isCached(folder, name) && (writes.has(path) || (statSync(path, { throwIfNoEntry: false })?.mtime ?? time) > time)
  );
}

export async function readCached(folder: string, name: string): Promise<CachedFile | undefined> {
  try {
    const path = join(folder, name);
    await writes.get(path);
    const { mtime } = await stat(path);
    return { bytes: await readFile(path), confirmedAt: mtime };
  } catch {
    return undefined;
  }
}

/** Writes atomically, then drops the files longest unconfirmed until the folder is within `bound`. Never fails. */
export function writeCached(folder: string, name: string, file: CachedFile, bound = MAX_FOLDER_BYTES): Promise<void> {
  const path = join(folder, name);
  const written = write(folder, path, file, bound).then(() => void writes.delete(path));
  writes.set(path, written);
  return written;
}

async function write(folder: string, path: string, { bytes, confirmedAt }: CachedFile, bound: number): Promise<void> {
  const draft = join(folder, `.${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(draft, bytes);
    await utimes(draft, confirmedAt, confirmedAt);
    await rename(draft, path);
    await prune(folder, bound);
  } catch {
    // A full or read-only disk costs only a later download.
    await rm(draft, { force: true }).catch(() => {});
  }
}

export const touchCached = (folder: string, name: string, confirmedAt: Date): Promise<void> =>
  utimes(join(folder, name), confirmedAt, confirmedAt).catch(() => {});

async function prune(folder: string, bound: number): Promise<void> {
  const files = await Promise.all(
    (await readdir(folder)).map(async (name) => ({ path: join(folder, name), ...(await stat(join(folder, name))) })),
  );
  let total = 0;
  for (const { path, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
    total += size;
    if (total > bound) await rm(path, { force: true });
  }
}
