import type { InnerLevels } from '../../../src/law/address/address.ts';
import { isDeleted } from '../../../src/law/address/find.ts';
import { compareStatutes } from '../../../src/law/diff/compare.ts';
import { follow } from '../../../src/law/diff/follow.ts';
import type { Position } from '../../../src/law/passages.ts';
import { type Statute, statuteOf, type Unit } from '../../../src/law/statute.ts';
import { complete } from '../../../src/law/steps.ts';
import { childrenOf, type LawNode, textOf } from '../../../src/law/tree.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { corpusStatute } from '../../../test/law/diff/corpus.ts';
import { corpusRevisions } from '../../../test/support/corpus.ts';
import { seeded } from '../../../test/support/random.ts';
import { share } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';
import { LABELLED } from './pairing/labels.ts';
import { LEVELS, type Level, renumber, termsIn } from './pairing/renumber.ts';

interface Spot {
  level: Level;
  node: LawNode;
  unit: Unit;
  position: Partial<Position>;
}

export default {
  title: 'Pairing across revisions',
  method: [
    'One revision of each law in `small.zip` is amended at random: 6% of its articles, paragraphs and items are deleted,',
    'as many are inserted from other laws, some chapters and sections change places, terms are replaced in a quarter of',
    'the sentences, everything is numbered afresh and cited article numbers are rewritten. An old provision counts as',
    'right when it is followed to its true new number, or to nothing if it was deleted. The real renumbering is that of',
    '個人情報保護法 between 2020 and 2025, model-labelled from the two texts before any output was seen.',
  ].join(' '),
  run: async () => [...(await seededFigures()), await labelledFigure()],
} satisfies Suite;

async function seededFigures(): Promise<Figure[]> {
  const seen = new Set<string>();
  const firstOfLaw = (id: string): boolean => !seen.has(id.slice(0, 15)) && Boolean(seen.add(id.slice(0, 15)));
  const laws: { id: string; tree: LawNode; spots: Spot[] }[] = [];
  for await (const { revisionId, xml } of corpusRevisions('small', firstOfLaw)) {
    const tree = parseXml(xml);
    laws.push({ id: revisionId, tree, spots: spotsOf(statuteOf(tree)) });
  }

  const results: { level: Level; right: boolean; sure: boolean }[] = [];
  for (const { id, tree, spots } of laws) {
    const others = laws.flatMap((other) => (other.id === id ? [] : other.spots));
    const nodes = (level: Level): LawNode[] => others.filter((spot) => spot.level === level).map(({ node }) => node);
    const strangers = { Article: nodes('Article'), Paragraph: nodes('Paragraph'), Item: nodes('Item') };
    const { law, copies } = renumber(tree, strangers, termsIn(textOf(tree)), seeded(`pairing/${id}`));
    const after = statuteOf(law);
    const truth = new Map<LawNode | undefined, string>(spotsOf(after).map((spot) => [spot.node, address(spot)]));
    const comparison = complete(compareStatutes(statuteOf(tree), after));
    for (const { level, node, unit, position } of spots) {
      const fate = follow(comparison, unit, position);
      const right =
        fate !== undefined &&
        (fate.now && address({ unit: fate.now.unit, position: fate.now })) === truth.get(copies.get(node));
      results.push({ level, right, sure: fate?.status !== 'uncertain' });
    }
  }

  const figures = LEVELS.map((level): Figure => {
    const all = results.filter((result) => result.level === level);
    const right = all.filter((result) => result.right).length;
    return {
      name: `${level}s followed rightly, in ${laws.length} laws`,
      measured: share(right, all.length),
      target: { text: 'at least 99%', met: right >= 0.99 * all.length },
    };
  });
  const count = (wanted: (result: (typeof results)[number]) => boolean): string =>
    share(results.filter(wanted).length, results.length);
  return [
    ...figures,
    { name: 'Marked uncertain', measured: count(({ sure }) => !sure) },
    { name: 'Wrong and not marked uncertain', measured: count(({ right, sure }) => sure && !right) },
  ];
}

async function labelledFigure(): Promise<Figure> {
  const before = await corpusStatute(LABELLED.before);
  const comparison = complete(compareStatutes(before, await corpusStatute(LABELLED.after)));
  const verdicts = LABELLED.runs.flatMap(([first, last, firstNew]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => {
      const unit = before.article(0, String(first + offset));
      return unit && follow(comparison, unit)?.now?.unit.num === String(firstNew + offset);
    }),
  );
  return {
    name: '個人情報保護法 2020 → 2025: articles followed as labelled',
    measured: share(verdicts.filter(Boolean).length, verdicts.length),
  };
}

/** The articles of the main provision with their paragraphs and items, leaving out those that read 削除. */
function spotsOf(statute: Statute): Spot[] {
  const spots: Spot[] = [];
  for (const unit of statute.units) {
    if (unit.provision !== 0 || unit.kind !== 'article') continue;
    spots.push({ level: 'Article', node: statute.node(unit), unit, position: {} });
    for (const node of childrenOf(statute.node(unit), 'Paragraph')) {
      const paragraph = Number(node.attr.Num);
      spots.push({ level: 'Paragraph', node, unit, position: { paragraph } });
      for (const item of childrenOf(node, 'Item')) {
        spots.push({ level: 'Item', node: item, unit, position: { paragraph, item: item.attr.Num } });
      }
    }
  }
  return spots.filter(({ node }) => !isDeleted(node));
}

const address = ({ unit, position }: { unit: Spot['unit']; position: InnerLevels }): string =>
  `${unit.num}/${position.paragraph}/${position.item}`;
