import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { reachCorpus } from '../../../test/support/reach.ts';
import { startHouki, succeed } from '../../../test/support/servers.ts';
import type { Suite } from '../suite.ts';

export default {
  title: 'Every sentence has an address',
  method:
    "A client reads each revision of `all_xml.zip` from the store, on its enforcement date, with default sizes, following each reply's continuation: `get_law_range` for the whole law, `get_toc`, and `get_law` for each listed appendix and each article that fills a page. The XML's sentences are then sought in the pages, in order.",
  async run() {
    const client = await startHouki({ HOUKI_EGOV_DB_PATH: await corpusStore(['all_xml']) });
    const tally = await reachCorpus('all_xml', async (name, args) =>
      JSON.stringify((await succeed(client, { name, arguments: args })).structuredContent),
    );
    await client.close();
    for (const fault of tally.faults.slice(0, 20)) console.error(fault);
    const count = (name: Exclude<keyof typeof tally, 'faults'>): string => tally[name].toLocaleString('en');
    return [
      {
        name: 'Read',
        measured: `${count('revisions')} revisions, ${count('runs')} runs of sentence text and ${count('appendices')} appendices, in ${count('calls')} calls`,
      },
      {
        name: 'Revisions that no date selects, since another follows on the same day or before 2017-04-01',
        measured: count('shadowed'),
      },
      {
        name: 'Revisions with a sentence not reached',
        measured: String(tally.faults.length),
        target: { text: 'none', met: tally.faults.length === 0 },
      },
      {
        name: 'Longest reply',
        measured: `${count('longest')} characters`,
        target: { text: `at most ${REPLY_CHARS.toLocaleString('en')}`, met: tally.longest <= REPLY_CHARS },
      },
    ];
  },
} satisfies Suite;
