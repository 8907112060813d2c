import { simulate } from '../../../test/year/simulate.ts';
import type { Suite } from '../suite.ts';

const PLAN = { days: 230, breaks: [14, 100, 21], mishaps: 6 };

export default {
  title: 'A simulated year',
  method:
    'Three clients share one cache for 365 days of simulated time, at the real pace, with some 30 made-up laws that the stand-in amends, corrects, ' +
    'repeals, moves and withdraws by seed (set SEED). They are switched off for 14, 100 and 21 days, and meet outages, clocks that are 20 days slow or ' +
    'up to 120 fast, and `--sync` processes killed at random. Halfway, the list of updates is retired and the CSV gains a column. After each catch-up the store ' +
    "is compared with one downloaded afresh. Texts and upcoming changes are asked for during the sync, after it and after the day's changes, and compared " +
    "with the stand-in's own state. The killed processes run on the real clock, and are not counted in the pace.",
  async run() {
    const { faults, counts, requests, pace } = await simulate(PLAN);
    const events = Object.entries(counts).map(([name, count]) => `${name}: ${count}`);
    return [
      { name: 'Events', measured: events.sort().join(', ') },
      {
        name: 'Differences from a fresh store, past revisions lost, and wrong replies that do not say why',
        measured: [faults.length, ...faults.slice(0, 8)].join('; '),
        target: { text: 'none', met: faults.length === 0 },
      },
      {
        name: 'Most requests in 10 s',
        measured: `${pace.most}, of ${requests} in all`,
        target: { text: `at most ${pace.allowed}`, met: pace.most <= pace.allowed },
      },
    ];
  },
} satisfies Suite;
