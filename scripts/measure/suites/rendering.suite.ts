import { renderCorpus } from '../../../test/support/rendering.ts';
import type { Suite } from '../suite.ts';

export default {
  title: 'Rendering',
  method:
    'Every article, appendix and article-less provision of every revision in `all_xml.zip` is rendered, and its sentences are sought in the Markdown in order.',
  async run() {
    const { revisions, articles, otherUnits, faults } = await renderCorpus('all_xml');
    for (const fault of faults.slice(0, 20)) console.error(fault);
    const [a, b, c] = [articles, otherUnits, revisions].map((count) => count.toLocaleString('en'));
    return [
      { name: 'Rendered', measured: `${a} articles and ${b} other units in ${c} revisions` },
      {
        name: 'With a sentence lost or out of order',
        measured: String(faults.length),
        target: { text: 'none', met: faults.length === 0 },
      },
    ];
  },
} satisfies Suite;
