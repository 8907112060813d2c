import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, dayInJapan } from '../../../src/law/dates.ts';
import { complete } from '../../../src/law/steps.ts';
import { textIndex } from '../../../src/store/search/reader.ts';
import { openDatabase } from '../../../src/store/sqlite.ts';
import { openStore } from '../../../src/store/store.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { bulkZip, lawsInZips, startStandIn } from '../../../test/stand-in/index.ts';
import { contentsOf } from '../../../test/store/contents.ts';
import { corpusPath, lawsBySize } from '../../../test/support/corpus.ts';
import { seeded } from '../../../test/support/random.ts';
import { builtBin, isolated, scratchFolder } from '../../../test/support/servers.ts';
import { timed } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const DAYS = 3;
/** By size among small.zip's laws: enough XML for the workers to start. */
const [FROM, TO] = [14, 30];

interface Scene {
  name: string;
  kills: number;
  argv: string[];
  /** A folder with the store to start from. */
  start: string;
  /** The command commits in steps, so a kill may leave some of its texts updated. */
  hasSteps?: boolean;
}

export default {
  title: 'Killing an import or a sync',
  method:
    `SIGKILL at a moment drawn by seed within the command's usual time, on ${TO - FROM} real laws; a command that ended first is not counted. ` +
    `The sync applies ${DAYS} days of corrections from the stand-in. After each kill, SQLite's integrity check must pass, and every text, the hits of a ` +
    'search and the number of links must be those of before the command or of after it. A sync commits in steps, so there each text must be the old one or the new. ' +
    'The command is then run again, and must end as if never killed.',
  async run() {
    const ids = (await lawsBySize('small')).slice(FROM, TO);
    const laws = (await lawsInZips([corpusPath('small')])).filter(({ id }) => ids.includes(id));
    const mark = addDays(dayInJapan(new Date()), -DAYS - 1);
    const zipOf = async (some: typeof laws): Promise<string[]> => {
      const path = join(scratchFolder(), 'laws.zip');
      writeFileSync(path, await bulkZip(some, CORPUS_DAY));
      return ['--import', path, '--as-of', mark];
    };
    let now = new Date();
    const standIn = await startStandIn({ laws, now: () => now });
    const run = (folder: string, argv: string[], killAfter?: number) => houki(folder, standIn.origin, argv, killAfter);
    try {
      const [half, all] = [await zipOf(laws.filter((_, at) => at % 3 === 0)), await zipOf(laws)];
      const [empty, part, whole] = [scratchFolder(), scratchFolder(), scratchFolder()];
      await run(part, half);
      await run(whole, all);
      const days = Array.from({ length: DAYS }, (_, at) => addDays(mark, at + 1));
      for (const [at, { id }] of laws.entries()) {
        now = new Date(`${days[at % DAYS]}T12:00:00+09:00`);
        standIn.change({ law: id, correct: { できる: 'できるものとする' } });
      }
      now = new Date();
      const scenes: Scene[] = [
        { name: 'First import', kills: 15, argv: all, start: empty },
        { name: 'Import into a store', kills: 15, argv: all, start: part },
        { name: 'Sync', kills: 20, argv: ['--sync'], start: whole, hasSteps: true },
      ];
      const figures: Figure[] = [];
      for (const scene of scenes) figures.push(await killRepeatedly(scene, run));
      return figures;
    } finally {
      await standIn.close();
    }
  },
} satisfies Suite;

type Run = (folder: string, argv: string[], killAfter?: number) => Promise<boolean>;

async function killRepeatedly({ name, kills, argv, start, hasSteps }: Scene, run: Run): Promise<Figure> {
  const copy = (): string => {
    const folder = scratchFolder();
    cpSync(start, folder, { recursive: true });
    return folder;
  };
  const unharmed = copy();
  const usual = await timed(() => run(unharmed, argv));
  const [before, after] = [stateOf(start), stateOf(unharmed)];
  if (before === after) throw new Error(`${name} changed nothing`);

  const [oldTexts, newTexts] = hasSteps ? [textsOf(start), textsOf(unharmed)] : [];
  function isPartlyDone(folder: string): boolean {
    if (!oldTexts || !newTexts) return false;
    const texts = textsOf(folder);
    return [...oldTexts].every(([id, text]) => texts.has(id) && [text, newTexts.get(id)].includes(texts.get(id)));
  }

  const random = seeded(name);
  const found = { before: 0, between: 0, after: 0, damaged: 0 };
  for (let done = 0; done < kills; ) {
    const folder = copy();
    if (!(await run(folder, argv, random.below(Math.ceil(usual))))) continue;
    done++;
    const state = stateOf(folder);
    const when = state === before ? 'before' : state === after ? 'after' : isPartlyDone(folder) && 'between';
    await run(folder, argv);
    found[when && stateOf(folder) === after ? when : 'damaged']++;
  }
  return {
    name: `${name}, ${kills} kills`,
    measured: `${found.damaged} damaged; ${found.before} as before, ${found.between} partly done, ${found.after} complete`,
    target: { text: 'none damaged', met: found.damaged === 0 },
  };
}

/** Whether it was killed. */
async function houki(folder: string, origin: string, argv: string[], killAfter: number | undefined): Promise<boolean> {
  const env = isolated({
    HOUKI_EGOV_DB_PATH: join(folder, 'store.db'),
    HOUKI_EGOV_BASE_URL: origin,
    TMPDIR: scratchFolder(),
  });
  const child = spawn(process.execPath, [builtBin(), ...argv], { env, stdio: 'ignore' });
  const timer = killAfter === undefined ? undefined : setTimeout(() => child.kill('SIGKILL'), killAfter);
  const [code, signal] = await once(child, 'exit');
  clearTimeout(timer);
  if (code) throw new Error(`houki ${argv.join(' ')} ended with ${code}`);
  return signal === 'SIGKILL';
}

const textsOf = (folder: string): Map<string, string> =>
  new Map(contentsOf(join(folder, 'store.db')).flatMap(({ revisions }) => revisions.map(({ id, text }) => [id, text])));

/** The product opens the store first, as it would after a crash. */
function stateOf(folder: string): string {
  const path = join(folder, 'store.db');
  const store = openStore(path);
  if (typeof store === 'string') return store === 'empty' ? 'missing' : store;
  const hits = complete(textIndex(store).matching({ all: [['できるものとする']], none: [] })).length;
  store.close();
  const db = openDatabase(path, { readOnly: true });
  const links = db.prepare('SELECT (SELECT count(*) FROM graph_own) + count(*) FROM graph_links').pluck().get();
  const integrity = db.prepare('PRAGMA integrity_check').pluck().get();
  db.close();
  if (integrity !== 'ok') throw new Error(`${path}: ${integrity}`);
  return createHash('sha1')
    .update(JSON.stringify([contentsOf(path), hits, links]))
    .digest('hex');
}
