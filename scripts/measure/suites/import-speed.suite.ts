import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { corpusPath } from '../../../test/support/corpus.ts';
import { BASELINE_STORE, importCommand, runBaseline } from '../../../test/support/corpus-store.ts';
import { inProject } from '../../../test/support/project.ts';
import { isolated, scratchFolder } from '../../../test/support/servers.ts';
import { megabytes, times } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const TARGETS = { faster: 3.5, smaller: 2.75, memory: 768e6 };

interface Build {
  seconds: number;
  bytes: number;
  peak_rss: number;
}

export default {
  title: 'Building the store',
  method:
    '`houki --import all_xml.zip` into an empty store, from the start of the process to its end, beside the stated baseline. ' +
    'Run it on Node 20, for which the baseline is built. It imports on that Node and on the Node 24 of `.ci/node`.',
  async run() {
    const node24 = output('bash', [inProject('.ci/node'), '24']);
    const draft = `${BASELINE_STORE}.draft`;
    const [baseline] = runBaseline<Build>('build', corpusPath('all_xml'), draft) as [Build];
    renameSync(draft, BASELINE_STORE);
    return [process.execPath, node24].flatMap((node) =>
      compare(`Node ${output(node, ['--version'])}`, importWith(node), baseline),
    );
  },
} satisfies Suite;

const output = (program: string, args: string[], env?: NodeJS.ProcessEnv): string =>
  execFileSync(program, args, { env, stdio: 'pipe', encoding: 'utf8' }).trim();

function importWith(node: string): Build {
  const path = join(scratchFolder(), 'store.db');
  const reportPeak = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
    if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;
  const args = ['--import', reportPeak, ...importCommand('all_xml')];
  const started = performance.now();
  const peakKilobytes = Number(output(node, args, isolated({ HOUKI_EGOV_DB_PATH: path })));
  const seconds = (performance.now() - started) / 1000;
  const { size } = statSync(path);
  rmSync(path);
  return { seconds, bytes: size, peak_rss: 1024 * peakKilobytes };
}

const compare = (name: string, ours: Build, theirs: Build): Figure[] => [
  {
    name: `${name}: time`,
    measured: `${times(theirs.seconds / ours.seconds)} faster (${ours.seconds.toFixed(1)} s against ${theirs.seconds.toFixed(1)} s)`,
    target: { text: `at least ${TARGETS.faster}×`, met: ours.seconds * TARGETS.faster <= theirs.seconds },
  },
  {
    name: `${name}: file`,
    measured: `${times(theirs.bytes / ours.bytes)} smaller (${megabytes(ours.bytes)} against ${megabytes(theirs.bytes)})`,
    target: { text: `at least ${TARGETS.smaller}×`, met: ours.bytes * TARGETS.smaller <= theirs.bytes },
  },
  {
    name: `${name}: peak memory`,
    measured: megabytes(ours.peak_rss),
    target: { text: `under ${megabytes(TARGETS.memory)}`, met: ours.peak_rss < TARGETS.memory },
  },
];
