import { isDeepStrictEqual } from 'node:util';
import type { Result as Checked } from '../../../generated/specs/check_document.ts';
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import type { Result as Upcoming } from '../../../generated/specs/get_upcoming_changes.ts';
import { numLabel } from '../../../src/law/numbering.ts';
import { seeded } from '../../../test/support/random.ts';
import { builtBin, succeed, type ToolCall } from '../../../test/support/servers.ts';
import { lawsIn } from '../calls.ts';
import { ms, timed } from '../statistics.ts';
import { type Figure, type Suite, speedupFigure } from '../suite.ts';
import { pacedRelease, RELEASE } from './pace/released.ts';
import { downloadStore, drawLaws, LATENCY_MS, LAWS, openSite, type Site } from './pace/site.ts';

const CITED_LAWS = 30;
const CITATIONS_PER_LAW = 2;
const DEADLINE_MS = 45_000;

type Reply = { next_actions?: NextAction[] };

export default {
  title: 'At e-Gov’s pace',
  method: `Real pacing, ${LATENCY_MS} ms of latency, and a stand-in that blocks a client that is too fast. The ${LAWS} laws are those of \`small.zip\` and Acts of \`all_xml.zip\` drawn by seed; the document cites ${CITATIONS_PER_LAW} articles of each of ${CITED_LAWS} of the former. Each job is the first call of a new process. ${RELEASE} is built with its loopback exemption removed, and each version downloads its own store.`,
  async run() {
    const { laws, common } = await drawLaws();
    const [bin, released] = [builtBin(), pacedRelease()];
    const [store, releasedStore] = await Promise.all([downloadStore(bin, laws), downloadStore(released, laws)]);

    const random = seeded('pace document');
    const stored = lawsIn(store.HOUKI_EGOV_DB_PATH as string).filter(({ id }) => common.has(id));
    const text = random
      .sample(stored, CITED_LAWS)
      .flatMap(({ title, articles }) =>
        random.sample(articles, CITATIONS_PER_LAW).map((one) => title + numLabel(one, '条')),
      )
      .join('による。\n');
    const upcoming = { name: 'get_upcoming_changes', arguments: { laws: laws.map(({ id }) => id) } };
    const document = { name: 'check_document', arguments: { text } };
    const run = async <T>(work: (site: Site) => Promise<T>, ...site: Parameters<typeof openSite>): Promise<T> => {
      const opened = await openSite(...site);
      return work(opened).finally(opened.close);
    };

    // What is timed to the millisecond runs alone.
    const jobs = [];
    for (const call of [upcoming, document])
      jobs.push({ call, fresh: await run((site) => follow(site, call), bin, laws, store) });
    // These mostly wait, each on a stand-in of its own.
    const compared = jobs.map(async ({ call, fresh }): Promise<Figure[]> => {
      const [before, bare] = await Promise.all([
        run(({ client }) => timed(() => succeed(client, call)), released, laws, releasedStore),
        run((site) => follow(site, call), bin, laws),
      ]);
      const longest = Math.max(...bare.times);
      const repeated = bare.requests.length - new Set(bare.requests).size;
      const [expected, found] = [fresh, bare].map(({ replies }) => substance(call, replies)) as [unknown[], unknown[]];
      const differing = expected.filter((one, index) => !isDeepStrictEqual(one, found[index]));
      return [
        speedupFigure(`\`${call.name}\`, fresh store, against ${RELEASE}`, [fresh.times[0] as number, before], 20),
        atMost(`\`${call.name}\`, fresh store: requests, all pages`, fresh.requests.length, 5),
        {
          name: `\`${call.name}\`, no store: longest call`,
          measured: `${ms(longest)}, of ${bare.times.length} calls and ${bare.requests.length} requests`,
          target: { text: 'at most 45 s', met: longest <= DEADLINE_MS },
        },
        atMost(`\`${call.name}\`, no store: repeated requests`, repeated, 0),
        atMost(`\`${call.name}\`, no store: most requests in 10 s`, bare.busiest, 20),
        atMost(
          `\`${call.name}\`, no store: entries unlike the store’s, of ${expected.length}`,
          differing.length + Math.max(0, found.length - expected.length),
          0,
        ),
      ];
    });
    return (await Promise.all(compared)).flat();
  },
} satisfies Suite;

const atMost = (name: string, count: number, most: number): Figure => ({
  name,
  measured: String(count),
  target: { text: `at most ${most}`, met: count <= most },
});

/** Makes a call and every call that continues it. */
async function follow({ client, standIn }: Site, first: ToolCall) {
  const times: number[] = [];
  const replies: Reply[] = [];
  for (let call: ToolCall | undefined = first; call; ) {
    const made: ToolCall = call;
    times.push(await timed(async () => replies.push((await succeed(client, made)).structuredContent as Reply)));
    const { next_actions, next_offset: offset } = replies.at(-1) as Reply & { next_offset?: number };
    const next = next_actions?.find(({ action }) => action === first.name);
    if (next) call = { name: first.name, arguments: next.example ?? made.arguments };
    else call = offset ? { ...first, arguments: { ...first.arguments, offset } } : undefined;
  }
  const { arrivals, requests } = standIn;
  const inWindow = arrivals.map((start) => arrivals.filter((time) => time >= start && time < start + 10_000).length);
  return { times, replies, requests, busiest: Math.max(0, ...inWindow) };
}

/** What must not depend on the source. Only a store knows other laws' rules, and only e-Gov the order within a day. */
function substance({ name }: ToolCall, replies: Reply[]): unknown[] {
  if (name === 'get_upcoming_changes')
    return (replies as Upcoming[])
      .flatMap(({ amendments }) => amendments)
      .map(({ revision_id, enforcement_date, provisional, kind, changes, changes_total }) => [
        revision_id,
        enforcement_date,
        provisional,
        kind,
        changes,
        changes_total,
      ]);
  const latest = new Map((replies as Checked[]).flatMap(({ citations }) => citations.map((one) => [one.index, one])));
  return [...latest.values()]
    .sort((a, b) => a.index - b.index)
    .map(({ status, target, notices = [] }) => [
      status,
      target,
      notices.filter(({ kind }) => kind === 'pending_change'),
    ]);
}
