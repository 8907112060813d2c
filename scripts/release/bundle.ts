// npm run bundle [-- --out FOLDER] [--repository URL --tag vX.Y.Z]
import { execFileSync } from 'node:child_process';
import { copyFileSync, createWriteStream, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { packExtension } from '@anthropic-ai/mcpb';
import { ZipFile } from 'yazl';
import project from '../../package.json' with { type: 'json' };
import { BUNDLE_FILE, bundleManifest, checkRelease, registryEntry } from './manifests.ts';
import { agentSkill, SKILL_FILE } from './skill.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const text = { type: 'string' } as const;
const { out = 'release', repository, tag } = parseArgs({ options: { out: text, repository: text, tag: text } }).values;
if (!repository !== !tag) throw new Error('server.json needs both --repository and --tag');
const release = repository && tag ? { repository, tag } : undefined;
if (release) checkRelease(release);

mkdirSync(out, { recursive: true });
const bundle = resolve(out, BUNDLE_FILE);
const entry = resolve(out, 'server.json');
// An earlier one has the hash of an earlier bundle.
rmSync(entry, { force: true });
await writeBundle(bundle);
await writeSkill(resolve(out, 'houki-skill.zip'));
if (release) writeJson(entry, registryEntry(release, readFileSync(bundle)));
console.log(bundle);

async function writeBundle(outputPath: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'houki-bundle-'));
  try {
    const build = ['--import', 'tsx', 'scripts/build.ts', join(folder, 'dist')];
    execFileSync(process.execPath, build, { cwd: root, stdio: 'inherit' });
    copyFileSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
    writeJson(join(folder, 'package.json'), { name: project.name, version: project.version, type: project.type });
    writeJson(join(folder, 'manifest.json'), bundleManifest());
    // Packing validates the manifest first.
    if (!(await packExtension({ extensionPath: folder, outputPath, silent: true })))
      throw new Error('mcpb refused the bundle');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function writeSkill(path: string): Promise<void> {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(agentSkill()), SKILL_FILE);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}

function writeJson(path: string, value: object): void {
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}
