import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { corpusPath } from '../../../test/support/corpus.ts';
import { BASELINE_STORE, importCommand, runBaseline } from '../../../test/support/corpus-store.ts';
import { inCache } from '../../../test/support/project.ts';
import { builtBin, isolated, scratchFolder } from '../../../test/support/servers.ts';
import { bundle } from '../../esbuild.ts';
import { megabytes, times } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const MAX_MEMORY = 768e6;

interface Build {
  seconds: number;
  bytes: number;
  peak_rss: number;
}

const withoutGraph: Plugin = {
  name: 'without-graph',
  setup(bundler) {
    bundler.onLoad({ filter: /store[\\/]import[\\/]indexes\.ts$/ }, () => ({
      contents: "import { searchIndex } from '../search/derived.ts'; export const DERIVED_INDEXES = [searchIndex];",
    }));
  },
};

export default {
  title: 'Building the store',
  method:
    '`houki --import all_xml.zip` into an empty store, from the start of the process to its end, beside the stated baseline. ' +
    'The build without the citation graph exists only for this comparison.',
  async run() {
    const draft = `${BASELINE_STORE}.draft`;
    const [baseline] = runBaseline<Build>('build', corpusPath('all_xml'), draft) as [Build];
    renameSync(draft, BASELINE_STORE);
    const plain = inCache('bin-without-graph');
    await bundle(plain, [withoutGraph]);
    writeFileSync(join(plain, 'package.json'), '{ "type": "module" }');
    return [
      ...figuresOf('With the graph', importWith(builtBin()), baseline, [4, 3]),
      ...figuresOf('Without the graph', importWith(join(plain, 'houki.js')), baseline, [5, 4]),
    ];
  },
} satisfies Suite;

function importWith(bin: string): Build {
  const path = join(scratchFolder(), 'store.db');
  const reportPeak = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
    if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;
  const started = performance.now();
  const output = execFileSync(process.execPath, ['--import', reportPeak, ...importCommand('all_xml', bin)], {
    env: isolated({ HOUKI_EGOV_DB_PATH: path }),
    stdio: 'pipe',
    encoding: 'utf8',
  });
  const seconds = (performance.now() - started) / 1000;
  const { size } = statSync(path);
  rmSync(path);
  return { seconds, bytes: size, peak_rss: 1024 * Number(output) };
}

const figuresOf = (name: string, ours: Build, theirs: Build, [faster, smaller]: [number, number]): Figure[] => [
  {
    name: `${name}: time`,
    measured: `${times(theirs.seconds / ours.seconds)} faster (${ours.seconds.toFixed(1)} s against ${theirs.seconds.toFixed(1)} s)`,
    target: { text: `at least ${faster}×`, met: ours.seconds * faster <= theirs.seconds },
  },
  {
    name: `${name}: file`,
    measured: `${times(theirs.bytes / ours.bytes)} smaller (${megabytes(ours.bytes)} against ${megabytes(theirs.bytes)})`,
    target: { text: `at least ${smaller}×`, met: ours.bytes * smaller <= theirs.bytes },
  },
  {
    name: `${name}: peak memory`,
    measured: megabytes(ours.peak_rss),
    target: { text: `under ${megabytes(MAX_MEMORY)}`, met: ours.peak_rss < MAX_MEMORY },
  },
];
