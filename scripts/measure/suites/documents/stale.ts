// Sentences that cite a provision by the number that it had before a real renumbering.
import type { Place } from '../../../../src/law/address/address.ts';
import { placeLabel } from '../../../../src/law/address/label.ts';
import { resolveAddress } from '../../../../src/law/address/resolve.ts';
import { passagesOf } from '../../../../src/law/passages.ts';
import type { Statute, Unit } from '../../../../src/law/statute.ts';
import type { Random } from '../../../../test/support/random.ts';

export interface Renumbered {
  title: string;
  former: string;
  current: string;
  caption: string;
  /** The first sentence of the former text, without its brackets. */
  sentence: string;
}

const captioned = ({ units }: Statute): Map<string, Unit> => {
  const articles = units.filter(({ kind, provision, caption }) => kind === 'article' && !provision && caption);
  const once = articles.filter((unit) => !articles.some((other) => other !== unit && other.caption === unit.caption));
  return new Map(once.map((unit) => [unit.caption, unit]));
};

export function withoutBrackets(text: string): string {
  const shorter = text.replace(/（[^（）]*）/g, '');
  return shorter === text ? text : withoutBrackets(shorter);
}

/** Articles whose caption, unique in both texts, has another number now, while the old number is another article's. */
export function renumbered(before: Statute, now: Statute): Renumbered[] {
  const today = captioned(now);
  return [...captioned(before)].flatMap(([caption, unit]) => {
    const moved = today.get(caption);
    if (!moved || moved.num === unit.num || resolveAddress(now, { article: unit.num }).status !== 'found') return [];
    const [sentence = ''] = withoutBrackets(passagesOf(before.node(unit))[0]?.text ?? '').split('。');
    const label = ({ unit: one }: Place): string => placeLabel(one);
    return {
      title: now.title,
      former: label({ unit }),
      current: label({ unit: moved }),
      caption: caption.slice(1, -1),
      sentence,
    };
  });
}

const REFERENCE = /[前次同本][二三各]?[条項号]|第[一二三四五六七八九十百千]+[条項号](?:の[二三四五六七八九十]+)*/g;
const termsOf = (text: string): string[] => [
  ...new Set(text.replace(REFERENCE, ' ').match(/[一-鿿ァ-ヺー]{2,}/g) ?? []),
];

/** Each gives a sentence around a citation. */
export const WORDINGS: Record<string, (one: Renumbered, random: Random) => (cited: string) => string> = {
  'its caption in prose': ({ caption }, random) =>
    random.pick([
      (cited: string) => `${caption}については、${cited}の定めるところによる。`,
      (cited: string) => `乙は、${cited}に基づく${caption}に関し、甲に協力するものとする。`,
      (cited: string) => `担当部署は、${cited}に従い、${caption}の手順を整備する。`,
    ]),
  'its closing words':
    ({ sentence }) =>
    (cited) =>
      `${cited}により、${sentence.replace(REFERENCE, '').slice(-45)}。`,
  'three of its terms': ({ sentence, caption }, random) => {
    const terms = [...random.sample(termsOf(caption), 1), ...random.sample(termsOf(sentence), 2)];
    return (cited) => `当社は、${terms.join('や')}について社内で確認する（${cited}）。`;
  },
};
