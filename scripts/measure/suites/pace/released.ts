// The first release, built from git.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importCommand } from '../../../../test/support/corpus-store.ts';
import { inCache, inProject } from '../../../../test/support/project.ts';
import { isolated, scratchFolder } from '../../../../test/support/servers.ts';

export const RELEASE = 'd376809';
const EXEMPTION = ' || LOOPBACK.test(baseUrl)';

/** It did not pace a loopback origin, so that exemption is taken out. */
export const pacedRelease = (): string =>
  builtRelease((folder) => {
    const client = join(folder, 'src/egov/client.ts');
    const source = readFileSync(client, 'utf8');
    if (!source.includes(EXEMPTION)) throw new Error(`${RELEASE} has no loopback exemption to remove`);
    writeFileSync(client, source.replace(EXEMPTION, ''));
  });

/** The path of its bin. `edit` may change the source first. */
export function builtRelease(edit?: (folder: string) => void): string {
  const cwd = scratchFolder();
  execFileSync('git', ['archive', `--output=${join(cwd, 'source.tar')}`, RELEASE], { cwd: inProject('') });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd });
  symlinkSync(inProject('node_modules'), join(cwd, 'node_modules'));
  edit?.(cwd);
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd });
  return join(cwd, 'dist/houki.js');
}

/** That release's own store of the zips that `taxStore` holds. */
export function releasedStore(bin: string): string {
  const path = inCache(`${RELEASE}.db`);
  if (existsSync(path)) return path;
  const env = isolated({ HOUKI_EGOV_DB_PATH: `${path}.draft` });
  for (const zip of ['all_xml', 'big-tax', 'history'] as const)
    execFileSync(process.execPath, importCommand(zip, bin), { env, stdio: 'pipe' });
  renameSync(`${path}.draft`, path);
  return path;
}
