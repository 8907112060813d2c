// e-Gov's answers on disk, as received. A file's modification time is when e-Gov last vouched for it.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const KEPT_BYTES = 512 * 1024 * 1024;

export interface Kept {
  bytes: Buffer;
  vouchedAt: Date;
}

export async function loadKept(folder: string, name: string): Promise<Kept | undefined> {
  try {
    const path = join(folder, name);
    const { mtime } = await stat(path);
    return { bytes: await readFile(path), vouchedAt: mtime };
  } catch {
    return undefined;
  }
}

/** Writes atomically, then drops the files longest unvouched until the folder is within `bound`. */
export async function keep(
  folder: string,
  name: string,
  { bytes, vouchedAt }: Kept,
  bound = KEPT_BYTES,
): Promise<void> {
  const draft = join(folder, `.${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(draft, bytes);
    await utimes(draft, vouchedAt, vouchedAt);
    await rename(draft, join(folder, name));
    await prune(folder, bound);
  } catch {
    // A full or read-only disk costs only a later download.
    await rm(draft, { force: true }).catch(() => {});
  }
}

export const revouch = (folder: string, name: string, vouchedAt: Date): Promise<void> =>
  utimes(join(folder, name), vouchedAt, vouchedAt).catch(() => {});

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
