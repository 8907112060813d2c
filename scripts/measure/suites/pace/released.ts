// The first release, built from git. It did not pace a loopback origin, so that exemption is taken out.
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from '../../../../test/support/project.ts';
import { scratchFolder } from '../../../../test/support/servers.ts';

export const RELEASE = 'd376809';
const EXEMPTION = ' || LOOPBACK.test(baseUrl)';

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
