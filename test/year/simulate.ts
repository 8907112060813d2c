// Three clients on one cache, living through days of changes and mishaps in simulated time.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCli } from '../../src/cli/run.ts';
import { DEFAULT_TIMING } from '../../src/egov/traffic.ts';
import { addDays, DAY_MS } from '../../src/law/dates.ts';
import { createLawSource, type LawSource } from '../../src/source/law-source.ts';
import { startUpkeep } from '../../src/source/sync/background.ts';
import { needsSync } from '../../src/source/sync/due.ts';
import { syncFailure } from '../../src/source/sync/record.ts';
import { syncState } from '../../src/source/sync/status.ts';
import { type Fault, type StandIn, startStandIn } from '../stand-in/index.ts';
import { seeded } from '../support/random.ts';
import { builtBin, scratchFolder } from '../support/servers.ts';
import { busiest, checkText, checkUpcoming, compareStores, type Verdict } from './checks.ts';
import { createLegislature } from './legislature.ts';
import { simulateTime } from './time.ts';

// In the past, since the process that is killed keeps the real clock.
const START = '2024-06-01';
const OUTAGES: Fault[] = [
  { maintenance: true },
  { status: 500 },
  { reset: true },
  { redirect: true },
  { path: '/bulkdownload', status: 500 },
  { path: '/law_revisions', status: 503 },
];
const REGISTER_LAWS = 8;

export interface Plan {
  /** Days on which the clients run. */
  days: number;
  /** The length of each stretch for which they are switched off, spread evenly between those days. */
  breaks: number[];
  /** The chance of each mishap on a day, in percent. */
  mishaps: number;
}

export async function simulate({ days, breaks, mishaps }: Plan) {
  const random = seeded('year');
  const bin = builtBin();
  const folder = scratchFolder();
  const instant = (day: string, hour: string): Date => new Date(`${day}T${hour}:00:00+09:00`);
  const clock = simulateTime(instant(START, '08').getTime());
  const legislature = createLegislature(random, START);
  // The second serves what is not under the clients' pace: the fresh stores, and the process on the real clock.
  const [egov, unpaced] = (await Promise.all(
    [1, 2].map(() => startStandIn({ laws: legislature.laws(), now: clock.now })),
  )) as [StandIn, StandIn];
  const counts = legislature.events;
  function count(name: string): void {
    counts[name] = (counts[name] ?? 0) + 1;
  }
  const faults: string[] = [];
  const past = new Set<string>();
  let today = START;
  let skewDays = 0;

  const env = { XDG_CACHE_HOME: folder, HOUKI_EGOV_BASE_URL: egov.origin };
  const apart = { HOUKI_EGOV_BASE_URL: unpaced.origin, HOUKI_EGOV_PACE: '0' };
  const timing = { retryDelaysMs: [0, 0, 0] };
  const now = (): Date => new Date(clock.now().getTime() + skewDays * DAY_MS);
  const startClients = (): LawSource[] => [1, 2, 3].map(() => createLawSource({ env, now, timing }));
  let clients = startClients();
  const first = (): LawSource => clients[0] as LawSource;

  async function buildIn(cache: string): Promise<void> {
    const silent = { write: () => true };
    const streams = { stdin: process.stdin, stdout: silent, stderr: silent };
    const exit = await runCli(['--bulk-download-everything'], {
      env: { XDG_CACHE_HOME: cache, ...apart },
      now: clock.now,
      ...streams,
    });
    if (exit !== 0) faults.push(`${today} a full download failed`);
  }

  async function read(mustBeRight: boolean): Promise<void> {
    const laws = legislature.inForce(today);
    const note = (verdict: Verdict): void => {
      count(`replies ${verdict.split(':')[0]}`);
      if (verdict.startsWith('wrong') || (mustBeRight && verdict !== 'right')) faults.push(`${today} ${verdict}`);
    };
    const checks = clients.map((client) => checkText(client, random.pick(laws), today));
    checks.push(checkUpcoming(random.pick(clients), random.sample(laws, REGISTER_LAWS), today));
    for (const verdict of await Promise.all(checks)) note(verdict);
  }

  async function killSync(): Promise<void> {
    const variables = { ...env, ...apart, HOUKI_EGOV_INCREMENTAL_LIMIT_DAYS: '99999', TMPDIR: folder };
    const target = unpaced.requests.length + 1 + random.below(12);
    const child = spawn(process.execPath, [bin, '--sync'], { env: variables, stdio: 'ignore' });
    const exited = once(child, 'exit');
    while (unpaced.requests.length < target && child.exitCode === null) await sleep(1);
    await sleep(random.below(20));
    child.kill('SIGKILL');
    if ((await exited)[1]) count('kills');
  }

  async function catchUp(): Promise<boolean> {
    const due = clients.filter(needsSync);
    const before = egov.requests.length;
    await Promise.all([...due.map(startUpkeep), read(false)]);
    const requests = egov.requests.slice(before);
    if (requests.filter((line) => line === '/bulkdownload/').length > 1) faults.push(`${today} two syncs ran`);
    if (requests.some((line) => line.includes('file_section=1'))) count('full downloads');
    // The store is looked at again only after a moment.
    await sleep(3);
    const mark = syncState(first()).lastSyncDate ?? '';
    if (mark > today) faults.push(`${today} the mark is ${mark}`);
    return mark === today && !syncFailure(first());
  }

  async function endDay(): Promise<void> {
    clock.set(instant(today, '18'));
    await legislature.sit(today, `${today}T18:00:00+09:00`);
    for (const law of legislature.laws()) for (const standIn of [egov, unpaced]) standIn.put(law);
    clock.set(instant(today, '20'));
  }

  try {
    await buildIn(folder);
    let outage = { until: '', faults: [] as Fault[] };
    let skewUntil = '';
    for (let day = 0; day < days; day++) {
      const happens = (): boolean => random.below(100) < mishaps;
      const pause = breaks.find((_, at) => day === Math.floor(((at + 1) * days) / (breaks.length + 1))) ?? 0;
      for (let left = pause; left > 0; left--, today = addDays(today, 1)) await endDay();
      if (today >= skewUntil) skewDays = 0;
      if (happens() && !skewDays) {
        [skewDays, skewUntil] = [random.pick([-20, 20, 120]), addDays(today, 1 + random.below(3))];
        count('wrong clocks');
      }
      if (pause) clients = startClients();
      if (happens() && today >= outage.until) {
        outage = { until: addDays(today, 1 + random.below(4)), faults: [random.pick(OUTAGES)] };
        count('outages');
      }
      const isOut = today < outage.until;
      // Halfway, version 1 of the API is retired and the CSV gains a column. The full zip always lacks a law.
      const isLate = day > days / 2;
      egov.setFaults([
        ...(isOut ? outage.faults : []),
        ...(isLate ? [{ path: '/updatelawlists', status: 410 }] : []),
        { path: 'file_section=1', leaveOut: [random.pick(legislature.laws()).id], extraColumn: isLate },
        { extraColumn: isLate },
      ]);

      clock.set(instant(today, '08'));
      if (happens() && !pause && !isOut) await killSync();
      const isCaughtUp = await catchUp();
      if (isCaughtUp) {
        count('catch-ups');
        const fresh = join(folder, `fresh-${day}`);
        await buildIn(fresh);
        const differences = compareStores(first().config.storePath, join(fresh, 'houki-mcp/store.db'), today, past);
        faults.push(...differences.map((difference) => `${today} ${difference}`));
        rmSync(fresh, { recursive: true });
      } else if (!isOut) faults.push(`${today} did not catch up: ${syncFailure(first())?.cause}`);
      clock.set(instant(today, '10'));
      await read(isCaughtUp && !isOut && !skewDays);
      await endDay();
      await read(false);
      today = addDays(today, 1);
    }
  } finally {
    clock.restore();
    await Promise.all([egov.close(), unpaced.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
  const { requests: allowed = 0, perMs = 0 } = DEFAULT_TIMING.pace ?? {};
  return { faults, counts, requests: egov.requests.length, pace: { most: busiest(egov.arrivals, perMs), allowed } };
}
