import { CORPUS_DAY as at } from '../../../test/shared.ts';
import { seeded } from '../../../test/support/random.ts';
import { startHouki, succeed } from '../../../test/support/servers.ts';
import { corpusReader, taxStore, WIDELY_USED_ACTS } from '../reading.ts';
import { mean, median, percentile } from '../statistics.ts';
import type { Suite } from '../suite.ts';
import { builtRelease, RELEASE, releasedStore } from './pace/released.ts';

const ARTICLES_PER_ACT = 24;
const MOST = 1.2;

export default {
  title: 'The size of a get_law reply, against an earlier release',
  method:
    "Bytes of the reply's text for 24 seeded articles of each of 25 widely used Acts, offline, against the first " +
    `release (${RELEASE}), each on its own store of all_xml.zip, big-tax.zip and history.zip.`,
  async run() {
    const { articles } = await corpusReader({ editorial: true });
    const random = seeded('reply-growth');
    const calls: Record<string, string>[] = [];
    for (const law_name of WIDELY_USED_ACTS)
      calls.push(
        ...random.sample(await articles(law_name), ARTICLES_PER_ACT).map((article) => ({ law_name, article, at })),
      );

    async function sizes(store: string, bin?: string): Promise<number[]> {
      const client = await startHouki({ HOUKI_EGOV_DB_PATH: store }, bin);
      const bytes: number[] = [];
      for (const args of calls) {
        const [content] = (await succeed(client, { name: 'get_law', arguments: args })).content;
        bytes.push(content?.type === 'text' ? Buffer.byteLength(content.text) : 0);
      }
      await client.close();
      return bytes;
    }
    const bin = builtRelease();
    const ours = await sizes(await taxStore());
    const theirs = await sizes(releasedStore(bin), bin);
    const statistics = { Median: median, Mean: mean, '95th percentile': (all: number[]) => percentile(all, 0.95) };
    return Object.entries(statistics).map(([name, of]) => {
      const [now, before] = [Math.round(of(ours)), Math.round(of(theirs))];
      const target = of === median ? { text: `at most ${MOST}×`, met: now <= MOST * before } : undefined;
      return { name, measured: `${(now / before).toFixed(2)}× (${now} bytes against ${before})`, target };
    });
  },
} satisfies Suite;
