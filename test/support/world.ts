import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Changes, Given } from '../../generator/example.ts';
import { dayInJapan } from '../../src/law/dates.ts';
import { readConfig } from '../../src/runtime/config.ts';
import type { LawSourceOptions } from '../../src/source/law-source.ts';
import { corpusClock } from '../shared.ts';
import { loadFixtures, type StandIn, startStandIn } from '../stand-in/index.ts';

/** What surrounds a server under test: e-Gov, the clock, the environment and a home folder. */
export interface World {
  standIn: StandIn;
  dir: string;
  /** For `createLawSource` and `runCli`. The clock is read live; the environment is a snapshot. */
  options(): LawSourceOptions;
  change(changes: Changes): Promise<void>;
  /** A copy in which `$dir` is this world's folder. */
  placed<T>(value: T): T;
  close(): Promise<void>;
}

/** `later` are the changes to come. The timeout is short only if e-Gov will hang, so a busy machine fails no other test. */
export async function createWorld(given: Given = {}, later: Changes[] = []): Promise<World> {
  const timeoutMs = [given, ...later].some(hangs) ? 1000 : 60_000;
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'houki-')));
  const placed = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value).replaceAll('$dir', JSON.stringify(dir).slice(1, -1)));
  let instant = given.clock ? instantOf(given.clock) : corpusClock();
  const now = () => instant;
  const standIn = await startStandIn({ laws: await loadFixtures(given.fixtures), now });
  let env = { HOME: dir, HOUKI_EGOV_BASE_URL: standIn.origin, HOUKI_EGOV_AUTO_SYNC: '0', HOUKI_EGOV_PACE: '0' };

  async function change(changes: Changes): Promise<void> {
    if (changes.clock) instant = instantOf(changes.clock);
    if (changes.faults) standIn.setFaults(changes.faults);
    if (changes.egov) await standIn.setReachable(changes.egov === 'reachable');
    for (const event of changes.change ?? []) standIn.change(event);
    env = { ...env, ...placed(changes.env ?? {}) };
  }

  await change(given);
  for (const [name, text] of Object.entries(given.files ?? {})) writeFileSync(withFolder(join(dir, name)), text);
  if (given.store) {
    const { fixtureStore } = await import('./fixture-store.ts');
    const asOf = given.store === true ? dayInJapan(instant) : given.store;
    writeFileSync(withFolder(readConfig(env).storePath), await fixtureStore(given, asOf));
  }
  return {
    standIn,
    dir,
    options: () => ({ env, now, timing: { timeoutMs, retryDelaysMs: [1, 1, 1], pace: undefined } }),
    change,
    placed,
    async close() {
      await standIn.close();
      // A fetched law may still be on its way to the cache.
      await rm(dir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

const hangs = ({ faults = [] }: Changes): boolean => faults.some((fault) => fault.hang || fault.stall);

const instantOf = (clock: string): Date => new Date(clock.includes('T') ? clock : `${clock}T12:00:00+09:00`);

function withFolder(file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  return file;
}
