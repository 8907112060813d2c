import { closeSync, copyFileSync, openSync, readSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { dispatch } from '../../../src/mcp/dispatcher.ts';
import { ownCall } from '../../../src/runtime/call.ts';
import { createLawSource } from '../../../src/source/law-source.ts';
import { openDatabase } from '../../../src/store/sqlite.ts';
import type { Store } from '../../../src/store/store.ts';
import { bulkZip, loadFixtures } from '../../../test/stand-in/index.ts';
import { seeded } from '../../../test/support/random.ts';
import { scratchFolder } from '../../../test/support/servers.ts';
import { buildStore } from '../../../test/support/store.ts';
import type { Figure, Suite } from '../suite.ts';

const FLIPS = 1000;
const DAY = '2026-03-01';
// Four that cite each other, and one with four revisions.
const LAWS = /9(?:3\d|80)$/;
const TEXT_TABLES = ['laws', 'revisions', 'layouts', 'codebook', 'blocks'];

export default {
  title: 'Flipped bits',
  method:
    'One bit at a time is flipped, by seed, in a copy of a store of made-up laws with their past revisions. Most of so small a file is empty, so only bytes ' +
    'that are not zero are drawn. Offline, every law is then read by its title on each of its dates through `get_law_range`, and every unit of every ' +
    "revision straight from the store. A reply's text, title, number, revision and date must be as before, or it must be an error.",
  async run() {
    const folder = scratchFolder();
    const [zip, sound] = [join(folder, 'laws.zip'), join(folder, 'sound.db')];
    const laws = (await loadFixtures(['history', 'graph'])).filter(({ id }) => LAWS.test(id));
    writeFileSync(zip, await bulkZip(laws, DAY, { history: true }));
    await buildStore(sound, zip, DAY);
    const reads = laws.flatMap(({ revisions }) =>
      revisions.map(({ title, date }) => ({
        law_name: title,
        from_article: '1',
        at: date > '2017-04-01' ? date : '2017-04-01',
      })),
    );
    const db = openDatabase(sound, { readOnly: true });
    const pages = db.prepare('SELECT name, pgoffset, pgsize FROM dbstat').raw().all() as [string, number, number][];
    db.close();
    const ofTexts = pages.filter(([name]) => TEXT_TABLES.some((table) => name.includes(table)));
    const before = await served(sound, reads);
    if (before.values.includes(undefined))
      throw new Error(`The sound store must answer ${JSON.stringify(reads[before.values.indexOf(undefined) >> 1])}`);

    async function flipIn(name: string, draw: () => number): Promise<Figure> {
      const tally = { altered: 0, refused: 0, unverified: 0 };
      for (let flip = 0; flip < FLIPS; flip++) {
        const path = join(folder, `${flip}.db`);
        copyFileSync(sound, path);
        flipBit(path, draw, random.below(8));
        const { values, isReported } = await served(path, reads);
        const isRefused = values.includes(undefined);
        tally.altered += Number(values.some((value, at) => value !== undefined && value !== before.values[at]));
        tally.refused += Number(isRefused);
        tally.unverified += Number(isRefused && !isReported);
        for (const suffix of ['', '-wal', '-shm', '.sync.json']) rmSync(path + suffix, { force: true });
      }
      return {
        name,
        measured: `${tally.altered} of ${FLIPS} altered a text; ${tally.refused} made a read fail, ${tally.unverified} of them unseen by --verify`,
        target: { text: 'none altered', met: tally.altered === 0 },
      };
    }
    const random = seeded('flipped bits');
    const inTexts = (): number => {
      const [, offset, size] = random.pick(ofTexts);
      return offset + random.below(size);
    };
    return [
      await flipIn('Anywhere in the file', () => random.below(statSync(sound).size)),
      await flipIn('In the pages of texts, titles, layouts and the codebook', inTexts),
    ];
  },
} satisfies Suite;

function flipBit(path: string, draw: () => number, bit: number): void {
  const file = openSync(path, 'r+');
  const byte = Buffer.alloc(1);
  let at = 0;
  while (byte[0] === 0) {
    at = draw();
    readSync(file, byte, 0, 1, at);
  }
  writeSync(file, Buffer.from([byte.readUInt8() ^ (1 << bit)]), 0, 1, at);
  closeSync(file);
}

/** For each read, what it gave, or undefined for an error. */
async function served(path: string, reads: { law_name: string; at: string }[]) {
  const env = { HOUKI_EGOV_DB_PATH: path, XDG_CACHE_HOME: `${path}.cache`, HOUKI_EGOV_OFFLINE: '1' };
  const lawSource = createLawSource({ env, now: () => new Date(`${DAY}T12:00:00+09:00`) });
  const values: (string | undefined)[] = [];
  for (const args of reads) {
    const { isError, body } = await dispatch(ownCall({ lawSource }, 'get_law_range', args));
    const { markdown = '', meta = {} } = body as { markdown?: string; meta?: Record<string, string> };
    const { title, law_num, revision_id = '', enforcement_date } = meta;
    // The footer says when the text was retrieved, which is no part of it.
    const [text] = markdown.split('\n---\n');
    values.push(isError ? undefined : [text, title, law_num, revision_id, enforcement_date].join('\n'));
    values.push(isError ? undefined : orUndefined(() => wholeText(lawSource.store() as Store, revision_id)));
  }
  const store = lawSource.store();
  const verdict = values.includes(undefined) ? orUndefined(() => store?.verify(() => {})) : undefined;
  store?.close();
  return { values, isReported: !verdict || verdict.file.length + verdict.laws.length > 0 };
}

function wholeText(store: Store, revisionId: string): string {
  const revision = store.revisionsOf(revisionId.slice(0, 15)).find(({ id }) => id === revisionId);
  const statute = revision && store.statute(revision);
  return JSON.stringify([statute?.provisions, statute?.units.map((unit) => [unit, statute.node(unit)])]);
}

function orUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
