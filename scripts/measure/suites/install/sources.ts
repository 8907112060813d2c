import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getMcpConfigForManifest, unpackExtension } from '@anthropic-ai/mcpb';
import { execa } from 'execa';
import { inProject } from '../../../../test/support/project.ts';
import { scratchFolder } from '../../../../test/support/servers.ts';
import { BUNDLE_FILE } from '../../../release/manifests.ts';
import { awkwardFolder, type Installed } from './main-job.ts';

/** Installs outside the checkout, for one Node. `by` names the installer. */
type Install = (node: string) => Promise<Installed & { by: string }>;

const inCheckout = execa({ cwd: inProject('') });

/** Each makes its package once. */
export const SOURCES: Record<string, () => Promise<Install>> = {
  async bundle() {
    const folder = scratchFolder();
    await inCheckout('npm', ['run', 'bundle', '--', '--out', folder]);
    return (node) => unpack(join(folder, BUNDLE_FILE), node);
  },
  async tarball() {
    const folder = scratchFolder();
    await inCheckout('npm', ['pack', '--pack-destination', folder]);
    return (node) => installWithNpm(join(folder, ...readdirSync(folder)), node);
  },
  async git() {
    const { stdout: commit } = await inCheckout('git', ['rev-parse', 'HEAD']);
    return (node) => installWithNpm(`git+${pathToFileURL(inProject('')).href.replace(/\/$/, '')}#${commit}`, node);
  },
};

/** `npm run` puts this checkout's tools on PATH, which would hide any that the package fails to bring. */
const pathWith = (...folders: string[]): string =>
  [...folders, ...(process.env.PATH?.split(delimiter).filter((it) => !it.includes('node_modules')) ?? [])].join(
    delimiter,
  );

async function unpack(mcpbPath: string, node: string): ReturnType<Install> {
  const folder = awkwardFolder();
  assert(await unpackExtension({ mcpbPath, outputDir: folder, silent: true }));
  const native = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.node$|node_modules/.test(file),
  );
  assert.deepEqual(native, []);
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const config = await getMcpConfigForManifest({
    manifest,
    extensionPath: folder,
    systemDirs: {},
    userConfig: {},
    pathSeparator: sep,
  });
  assert(config?.args);
  return {
    by: 'mcpb',
    command: config.command,
    args: config.args,
    PATH: pathWith(dirname(node)),
    folder: join(folder, 'dist'),
  };
}

async function installWithNpm(source: string, node: string): ReturnType<Install> {
  const prefix = scratchFolder();
  // npm 11 cannot build a git URL that is installed globally, so that one goes into a project.
  const isGit = source.startsWith('git+');
  const globalBin = process.platform === 'win32' ? prefix : join(prefix, 'bin');
  const PATH = pathWith(
    isGit ? join(prefix, 'node_modules', '.bin') : globalBin,
    ...(process.env.INSTALL_NPM ? [dirname(process.env.INSTALL_NPM)] : []),
    dirname(node),
  );
  // Only Node 20 needs better-sqlite3, which may have to be compiled against that Node's headers.
  const needsDriver = (await execa(node, ['--version'])).stdout.startsWith('v20.');
  const nodedir = dirname(dirname(node));
  const headers = needsDriver && existsSync(join(nodedir, 'include/node')) && { npm_config_nodedir: nodedir };
  const npm = execa({ cwd: prefix, env: { PATH, ...headers } });
  const { stdout: version } = await npm('npm', ['--version']);
  const where = ['--prefix', prefix, ...(isGit ? [] : ['--global'])];
  const flags = isGit && Number.parseInt(version, 10) >= 12 ? ['--allow-git=root'] : [];
  if (!needsDriver) flags.push(isGit ? '--omit=optional' : '--ignore-scripts');
  await npm('npm', ['install', ...where, ...flags, source]);
  const { stdout: packages } = await npm('npm', ['root', ...where]);
  return {
    by: `npm ${version}`,
    command: 'houki',
    args: [],
    PATH,
    folder: join(packages, 'houki-mcp/dist'),
  };
}
