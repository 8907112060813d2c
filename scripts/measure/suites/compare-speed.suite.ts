import { compareStatutes } from '../../../src/law/diff/compare.ts';
import { type Statute, statuteOf } from '../../../src/law/statute.ts';
import { complete } from '../../../src/law/steps.ts';
import { childOf, descendantsOf, type LawNode, textOf } from '../../../src/law/tree.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { corpusXml } from '../../../test/law/diff/corpus.ts';
import { seeded } from '../../../test/support/random.ts';
import { median, ms, timed, times } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';
import { renumber, termsIn } from './pairing/renumber.ts';

const PAIRS = {
  'one amendment': ['417AC0000000086_20251001_505AC0000000053', '417AC0000000086_20260501_506AC0000000032'],
  '2017 → 2028': ['417AC0000000086_20170401_428AC0000000062', '417AC0000000086_20280613_505AC0000000053'],
} as const;

const TEN = [...Array(10).keys()];

export default {
  title: 'Comparing two revisions',
  method: [
    'A whole comparison of 会社法, down to changed words, against parsing both revisions: medians of 7 alternating',
    'rounds. For growth, its main provision is repeated ten times, with other kanji each time or with the same; each',
    'law is then renumbered throughout and reworded at random, as in the pairing evaluation: medians of 3 rounds.',
  ].join(' '),

  async run() {
    const figures: Figure[] = [];
    for (const [name, ids] of Object.entries(PAIRS)) {
      figures.push(await againstParsing(name, await corpusXml(ids[0]), await corpusXml(ids[1])));
    }
    return [...figures, ...(await growth(await corpusXml(PAIRS['one amendment'][0])))];
  },
} satisfies Suite;

async function againstParsing(name: string, oldXml: string, newXml: string): Promise<Figure> {
  const parsing: number[] = [];
  const comparing: number[] = [];
  for (let round = 0; round < 7; round++) {
    const started = performance.now();
    const before = statuteOf(parseXml(oldXml));
    const after = statuteOf(parseXml(newXml));
    parsing.push(performance.now() - started);
    comparing.push(await timeComparison(before, after));
  }
  const ratio = median(comparing) / median(parsing);
  return {
    name: `会社法, ${name}`,
    measured: `${times(ratio)} the parsing (${ms(median(comparing))} against ${ms(median(parsing))})`,
    target: { text: 'at most 2×', met: ratio <= 2 },
  };
}

async function growth(xml: string): Promise<Figure[]> {
  const laws = [[xml], TEN.map((copy) => respelt(xml, copy)), TEN.map(() => xml)].map((copies) => {
    const law = joined(copies);
    const first = (tag: string): LawNode[] => descendantsOf(law, tag).slice(0, 500);
    const strangers = { Article: first('Article'), Paragraph: first('Paragraph'), Item: first('Item') };
    const amended = renumber(law, strangers, termsIn(textOf(law)), seeded('compare')).law;
    return { before: statuteOf(law), after: statuteOf(amended), runs: [] as number[] };
  });
  for (let round = 0; round < 3; round++) {
    for (const { before, after, runs } of laws) runs.push(await timeComparison(before, after));
  }
  const [once = 0, distinct = 0, twins = 0] = laws.map(({ runs }) => median(runs));
  const measured = (large: number): string => `${times(large / once)} the time (${ms(large)} against ${ms(once)})`;
  const target = { text: 'at most 15×', met: distinct / once <= 15 };
  return [
    { name: 'Ten times the law, renumbered throughout', measured: measured(distinct), target },
    { name: 'The same where every article has nine twins', measured: measured(twins) },
  ];
}

const timeComparison = (before: Statute, after: Statute): Promise<number> =>
  timed(() => complete(compareStatutes(before, after)));

/** Other words in the same grammar: every kanji but those of numbers and of 削除 is shifted. */
const respelt = (xml: string, shift: number): string =>
  xml.replace(/(?![一二三四五六七八九十百千第条項号削除])[\u4e00-\u9f00]/g, (kanji) =>
    String.fromCharCode(kanji.charCodeAt(0) + shift),
  );

function joined([first = '', ...others]: string[]): LawNode {
  const mainOf = (law: LawNode): LawNode => childOf(childOf(law, 'LawBody') ?? law, 'MainProvision') ?? law;
  const law = parseXml(first);
  for (const xml of others) mainOf(law).children.push(...mainOf(parseXml(xml)).children);
  descendantsOf(mainOf(law), 'Article').forEach((article, index) => {
    article.attr.Num = String(index + 1);
  });
  return law;
}
