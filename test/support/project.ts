import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A path in the project's cache of builds and stores, which can be deleted at any time. */
export function inCache(name: string): string {
  mkdirSync(inProject('.cache'), { recursive: true });
  return inProject(`.cache/${name}`);
}

/** Changes with any TypeScript file in these folders. */
export function sourceDigest(folders: string[]): string {
  const digest = createHash('sha1');
  for (const folder of folders.map(inProject)) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
    for (const file of files.sort()) digest.update(readFileSync(join(folder, file)));
  }
  return digest.digest('hex').slice(0, 10);
}
