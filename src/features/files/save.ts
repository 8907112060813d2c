// Saving inside the files folder: whole or not at all, and never over another file.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { link, lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { errors, type SavedFile } from '../../../generated/specs/files.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { fileNameOf, hasSignature, SIGNATURE_BYTES } from './file-types.ts';

/** `folder` and `name` may be anything: they come from e-Gov. */
export interface Destination {
  dir: string;
  folder: string;
  name: string;
  fileType: string;
}

type FileContent = Pick<SavedFile, 'bytes' | 'sha256'>;

// At three bytes a character, this leaves room for a checksum within 255.
const MAX_NAME_CHARS = 60;
const NO_HARD_LINKS = ['EPERM', 'ENOTSUP', 'ENOSYS', 'EISDIR'];

export async function saveFile(
  body: AsyncIterable<Buffer> | Buffer[],
  { dir, folder, name, fileType }: Destination,
): Promise<SavedFile> {
  const draft = join(dir, `.${randomUUID()}.part`);
  try {
    await mkdir(dir, { recursive: true });
    const { head, ...content } = await writeDraft(draft, body);
    const placed = await moveIntoPlace(
      draft,
      join(await realFolder(join(dir, safeName(folder))), safeName(name)),
      content,
    );
    const type_matches = hasSignature(fileType, head);
    return {
      path: placed.path,
      ...content,
      reused: placed.reused,
      ...(type_matches !== undefined && { type_matches }),
    };
  } catch (error) {
    const { syscall, code: cause = '' } = Object(error) as NodeJS.ErrnoException;
    throw syscall ? new ToolError(errors.saveFailed({ dir, cause }), { detail: { cause } }) : error;
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

const safeName = (name: string): string =>
  fileNameOf(name)
    .replace(/[^\w.\-ぁ-ゖァ-ヺー々\u3400-\u9fff]/gu, '_')
    .slice(-MAX_NAME_CHARS)
    .replace(/^\.+/, '') || 'file';

async function writeDraft(
  draft: string,
  body: AsyncIterable<Buffer> | Buffer[],
): Promise<FileContent & { head: Buffer }> {
  const hash = createHash('sha256');
  let head = Buffer.alloc(0);
  let bytes = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of body) {
      if (bytes < SIGNATURE_BYTES) head = Buffer.concat([head, chunk.subarray(0, SIGNATURE_BYTES)]);
      bytes += chunk.length;
      hash.update(chunk);
      yield chunk;
    }
  }
  await writeFile(draft, measured(), { flag: 'wx' });
  return { bytes, sha256: hash.digest('hex'), head };
}

/** Fails with EEXIST where a link, which could lead out of the files folder, has the folder's name. */
async function realFolder(path: string): Promise<string> {
  await mkdir(path).catch(async (error) => {
    if (error.code !== 'EEXIST' || !(await lstat(path)).isDirectory()) throw error;
  });
  return path;
}

/** Where `wanted` holds other bytes, the checksum is added to the name. */
async function moveIntoPlace(
  draft: string,
  wanted: string,
  content: FileContent,
): Promise<Pick<SavedFile, 'path' | 'reused'>> {
  const { dir, name, ext } = parse(wanted);
  for (let taken = 0; ; taken++) {
    const path = taken
      ? join(dir, `${name}-${content.sha256.slice(0, 12)}${taken > 1 ? `-${taken}` : ''}${ext}`)
      : wanted;
    if (await linkIfFree(draft, path)) return { path, reused: false };
    if (await hasContent(path, content)) return { path, reused: true };
  }
}

/** A hard link, unlike a rename, fails where the name is taken. */
async function linkIfFree(draft: string, path: string): Promise<boolean> {
  try {
    await link(draft, path);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return false;
    if (!NO_HARD_LINKS.includes(code)) throw error;
    // As on a memory stick or a shared drive.
    if (await lstat(path).catch(() => undefined)) return false;
    await rename(draft, path);
  }
  return true;
}

async function hasContent(path: string, { bytes, sha256 }: FileContent): Promise<boolean> {
  const found = await lstat(path);
  if (!found.isFile() || found.size !== bytes) return false;
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex') === sha256;
}
