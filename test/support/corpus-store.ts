import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CORPUS_DAY, sharedPath } from '../shared.ts';
import { type CorpusZip, corpusPath } from './corpus.ts';
import { inCache, inProject, sourceDigest } from './project.ts';
import { builtBin, isolated } from './servers.ts';

const STALE_MS = 20 * 60_000;

/** A store of corpus zips as of the corpus's day, built once for each version of the code. Don't write to it. */
export async function corpusStore(zips: CorpusZip[]): Promise<string> {
  const path = corpusStorePath(zips);
  const draft = `${path}.draft`;
  while (!existsSync(path)) {
    try {
      mkdirSync(draft);
    } catch {
      // Another process is building it, unless that one died.
      if (Date.now() - (statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) > STALE_MS)
        rmSync(draft, { recursive: true });
      await sleep(200);
      continue;
    }
    try {
      for (const zip of zips)
        execFileSync(process.execPath, importCommand(zip), {
          env: isolated({ HOUKI_EGOV_DB_PATH: join(draft, 'store.db') }),
          stdio: 'pipe',
        });
      renameSync(join(draft, 'store.db'), path);
    } finally {
      rmSync(draft, { recursive: true });
    }
  }
  return path;
}

const corpusStorePath = (zips: CorpusZip[]): string =>
  inCache(`${zips.join('+')}-${process.env.STORE_TAG ?? sourceDigest(['src/law', 'src/citations', 'src/store'])}.db`);

/** Arguments for node. Past revisions are no snapshot of any day. */
export const importCommand = (zip: CorpusZip, bin = builtBin()): string[] => [
  bin,
  '--import',
  corpusPath(zip),
  ...(zip === 'history' ? [] : ['--as-of', CORPUS_DAY]),
];

export const BASELINE_STORE = inCache('baseline.db');

/** Runs the stated baseline and gives its lines of JSON. It loads fast-xml-parser from this project, which nothing else uses. */
export function runBaseline<Line>(...args: string[]): Line[] {
  const output = execFileSync(process.execPath, [sharedPath('bench/baseline.mjs'), ...args], {
    cwd: inProject(''),
    encoding: 'utf8',
  });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The baseline's database of all_xml.zip. */
export function baselineStore(): string {
  if (!existsSync(BASELINE_STORE)) {
    runBaseline('build', corpusPath('all_xml'), `${BASELINE_STORE}.draft`);
    renameSync(`${BASELINE_STORE}.draft`, BASELINE_STORE);
  }
  return BASELINE_STORE;
}
