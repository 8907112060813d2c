// The last resort: the paragraph of an order that says the delegating sentence again, whatever it cites.
import { memoize } from '../../cache.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import { parseNum } from '../../law/numbering.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Implementation, SAME_CAPTION } from './implementers.ts';
import { type Matter, withoutKana } from './matter.ts';
import type { Orders } from './orders.ts';

const FORMULA =
  /[前次同]?第?[一二三四五六七八九十百千各]+[条項号](?:の[一二三四五六七八九十]+)*|[前次同][条項号]|[一-鿿・]*[省政府]令|[一-鿿]*規則|当該|規定|場合|必要|事項|その他|法律/g;

const OF_THE_ACT = /法(第[一二三四五六七八九十百千]+条(?:の[一二三四五六七八九十百千]+)*)/g;
/** Fewer or commoner words than this are in any paragraph. */
const MIN_WEIGHT = 10;
const SAME_SENTENCE = 0.75;
const SAME_OPENING = 0.9;

interface Paragraph {
  unit: Unit;
  passage: Passage;
  /** Its first sentence, without brackets. */
  sentence: string;
  /** With the caption. */
  text: string;
}

const paragraphsOf = memoize((order: Statute): Paragraph[] =>
  order.units
    .filter(({ provision, kind }) => !provision && kind === 'article')
    .flatMap((unit) =>
      passagesOf(order.node(unit)).flatMap((passage) => {
        if (passage.role !== 'body' || passage.item) return [];
        const sentence = splitBrackets(passage.text).main.text.split('。')[0] ?? '';
        return { unit, passage, sentence, text: withoutKana(unit.caption + sentence) };
      }),
    ),
);

const pairsIn = (words: string): string[] => [
  ...new Set([...words.replace(FORMULA, '、').matchAll(/(?=([一-鿿ァ-ー]{2}))/g)].map(([, pair = '']) => pair)),
];

/** A word counts for less the more paragraphs of the order have it. */
function weigh(words: string, order: Statute): { total: number; shareOf: (text: string) => number } {
  const paragraphs = paragraphsOf(order);
  const weights = pairsIn(words).map((pair) => {
    const count = paragraphs.filter(({ text }) => text.includes(pair)).length;
    return { pair, weight: Math.log((paragraphs.length + 2) / (count + 1)) };
  });
  const sum = (some: typeof weights): number => some.reduce((all, { weight }) => all + weight, 0);
  const total = sum(weights);
  return { total, shareOf: (text) => sum(weights.filter(({ pair }) => text.includes(pair))) / total };
}

/** Each must say most of what the other does, and no other article that the paragraph cites may say it as well. */
export function byRestatement(matter: Matter, { law, statute }: OpenedLaw, { delegating }: Orders): Implementation[] {
  const { place, topic, sentence } = matter;
  const { total, shareOf } = weigh(topic ?? sentence, statute);
  if (place.unit.provision || total < MIN_WEIGHT) return [];
  const saidIn = (unit: Unit, words: string): number =>
    shareIn(words.replace(FORMULA, '、'), withoutKana(textOf(delegating.node(unit))));
  return paragraphsOf(statute).flatMap(({ unit, passage, sentence: theirs, text }): Implementation[] => {
    const told = shareOf(text);
    if (told < SAME_CAPTION) return [];
    const said = saidIn(place.unit, theirs);
    const opening = unit.caption + (theirs.split('は、')[0] ?? '');
    if (said < SAME_SENTENCE || saidIn(place.unit, opening) < SAME_OPENING) return [];
    const isAnothers = [...text.matchAll(OF_THE_ACT)].some(([, number = '']) => {
      const cited = delegating.article(0, parseNum(number, '条') ?? '');
      return cited && cited.index !== place.unit.index && saidIn(cited, theirs) >= SAME_CAPTION;
    });
    return isAnothers ? [] : [{ law, statute, unit, passage, start: 0, basis: 'caption', score: told + said }];
  });
}
