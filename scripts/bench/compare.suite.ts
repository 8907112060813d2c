import { compareStatutes } from '../../src/law/compare/compare.ts';
import { complete } from '../../src/law/compare/steps.ts';
import { type Statute, statuteOf } from '../../src/law/statute.ts';
import { childOf, descendantsOf, type LawNode, textOf } from '../../src/law/tree.ts';
import { parseXml } from '../../src/law/xml.ts';
import { corpusXml } from '../../test/law/compare/corpus.ts';
import { renumber, termsIn } from '../eval/pairing/renumber.ts';
import { seeded } from '../measure/random.ts';
import { median, ms, timed, times } from '../measure/statistics.ts';
import type { Figure, Suite } from '../measure/suite.ts';

const PAIRS = {
  'one amendment': ['417AC0000000086_20251001_505AC0000000053', '417AC0000000086_20260501_506AC0000000032'],
  '2017 → 2028': ['417AC0000000086_20170401_428AC0000000062', '417AC0000000086_20280613_505AC0000000053'],
} as const;

export default {
  title: 'Comparing two revisions',
  method: [
    'A whole comparison of 会社法, down to changed words, against parsing both revisions: medians of 7 alternating',
    'rounds. For growth, its main provision is repeated ten times, so that every article has nine twins, and both sizes',
    'are renumbered throughout and reworded at random, as in the pairing evaluation: medians of 3 rounds.',
  ].join(' '),

  async run() {
    const figures: Figure[] = [];
    for (const [name, ids] of Object.entries(PAIRS)) {
      figures.push(await againstParsing(name, await corpusXml(ids[0]), await corpusXml(ids[1])));
    }
    return [...figures, await growth(await corpusXml(PAIRS['one amendment'][0]))];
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

async function growth(xml: string): Promise<Figure> {
  const sizes = [1, 10].map((copies) => {
    const law = repeated(xml, copies);
    const first = (tag: string): LawNode[] => descendantsOf(law, tag).slice(0, 500);
    const strangers = { Article: first('Article'), Paragraph: first('Paragraph'), Item: first('Item') };
    const amended = renumber(law, strangers, termsIn(textOf(law)), seeded('compare')).law;
    return { before: statuteOf(law), after: statuteOf(amended), runs: [] as number[] };
  });
  for (let round = 0; round < 3; round++) {
    for (const { before, after, runs } of sizes) runs.push(await timeComparison(before, after));
  }
  const [small = 0, large = 0] = sizes.map(({ runs }) => median(runs));
  return {
    name: 'Ten times the law, renumbered throughout',
    measured: `${times(large / small)} the time (${ms(large)} against ${ms(small)})`,
    target: { text: 'at most 15×', met: large / small <= 15 },
  };
}

const timeComparison = (before: Statute, after: Statute): Promise<number> =>
  timed(() => complete(compareStatutes(before, after)));

function repeated(xml: string, copies: number): LawNode {
  const mainOf = (law: LawNode): LawNode => childOf(childOf(law, 'LawBody') ?? law, 'MainProvision') ?? law;
  const law = parseXml(xml);
  for (let copy = 1; copy < copies; copy++) mainOf(law).children.push(...mainOf(parseXml(xml)).children);
  descendantsOf(mainOf(law), 'Article').forEach((article, index) => {
    article.attr.Num = String(index + 1);
  });
  return law;
}
