import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { toolNames } from '../../../generated/tools.ts';
import { inProject } from '../../../test/support/project.ts';
import { seeded } from '../../../test/support/random.ts';
import { scratchFolder } from '../../../test/support/servers.ts';
import type { Figure, Suite } from '../suite.ts';
import { mutantsIn } from './mutants/sites.ts';

const COUNT = 30;
// Past this, a change has made some call loop for ever, which the examples would report too.
const TIMEOUT_MS = 600_000;

export default {
  title: 'What the examples catch',
  method: `${COUNT} single changes (a condition, an operator, a dropped filter, an emptied list) drawn by seed from src/tools and src/features, each made in a copy of the project. Only the specs' examples are played.`,
  async run() {
    const copy = scratchFolder();
    for (const path of ['src', 'generated', 'generator', 'specs', 'data', 'test', 'scripts', 'package.json'])
      cpSync(inProject(path), join(copy, path), { recursive: true });
    symlinkSync(inProject('node_modules'), join(copy, 'node_modules'));
    const mutants = seeded('mutants').sample(mutantsIn(['src/tools', 'src/features']), COUNT);
    const imports = toolNames.map((tool) => ({ tool, files: importedBy(`src/tools/${tool}.ts`) }));
    const missed: Figure[] = [];
    for (const { file, line, change, code } of mutants) {
      const original = readFileSync(join(copy, file));
      writeFileSync(join(copy, file), code());
      const caughtBy = firstFailure(
        copy,
        imports.filter(({ files }) => file in files).map(({ tool }) => tool),
      );
      writeFileSync(join(copy, file), original);
      console.error(`${file}:${line} ${change}: ${caughtBy || 'missed'}`);
      if (!caughtBy) missed.push({ name: `Missed: ${file}:${line}`, measured: change });
    }
    // A copy that was broken all along would seem to catch everything.
    const failing = firstFailure(copy, [...toolNames]);
    if (failing) throw new Error(`An example fails with no change made: ${failing}`);

    return [{ name: 'Changes caught', measured: `${COUNT - missed.length} of ${COUNT}` }, ...missed];
  },
} satisfies Suite;

function firstFailure(cwd: string, tools: string[]): string {
  const script = 'scripts/measure/suites/mutants/first-failure.ts';
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', script, ...tools], {
    cwd,
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  });
  return status === 0 ? stdout.trim() : 'the run itself failed';
}

const importedBy = (entry: string): object =>
  buildSync({
    absWorkingDir: inProject(''),
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  }).metafile.inputs;
