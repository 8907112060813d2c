// How well the words around a citation fit an article, by the pairs of kanji that they share.
import { memoize } from '../../cache.ts';
import type { Place } from '../../law/address/address.ts';
import { kanjiLabel } from '../../law/numbering.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { sharedCaption } from './claims.ts';

// What any sentence that cites a provision may say.
const FILLER =
  /規定|基づ|従[いうっわ]|定め|場合|[当弊貴]社|本件|違反|参照|所定|当該|趣旨|関係|該当|遵守|適用|関[しす]|対[しす]|係る|及び|又は|若しくは|並びに|行[いうっわ]|同[法条項号]|[前次本][条項号]|各[項号]|以下|[甲乙等]|第[〇一二三四五六七八九十百千]+[条項号]/g;

const WORDS = /[一-鿿々ァ-ヺー]{2,}/g;

/** Its kanji and katakana. Words that a particle joins run together, so 第三者に提供 holds 第三者提供. */
const keyOf = (text: string): string =>
  text
    .replace(FILLER, (word) => (word === '等' ? '' : ' '))
    .replace(/(?<![ぁ-ゖ])[ぁ-ゖ]{1,2}(?![ぁ-ゖ])/g, '')
    .replace(/[^一-鿿々ァ-ヺー]+/g, ' ');

export function pairsOf(text: string): string[] {
  const pairs = keyOf(text)
    .split(' ')
    .flatMap((run) => Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2)));
  return [...new Set(pairs)];
}

/** The lines of a place, with the line that leads in to an item. */
export const passagesAt = (statute: Statute, { unit, paragraph, item }: Place): Passage[] =>
  passagesOf(statute.node(unit)).filter(
    (line) => (!paragraph || line.paragraph === paragraph) && (!item || !line.item || line.item === item),
  );

export interface Wording {
  caption: string;
  body: string;
}

export const wordingAt = (statute: Statute, place: Place): Wording => ({
  caption: keyOf(place.unit.caption || sharedCaption(statute, place.unit)),
  body: keyOf(
    passagesAt(statute, place)
      .map(({ text }) => text)
      .join(' '),
  ),
});

export const holds = ({ caption, body }: Wording, pair: string): boolean =>
  caption.includes(pair) || body.includes(pair);

interface Article extends Wording {
  unit: Unit;
}

/** It reads the whole law, so ask only once the cited place is known to fit badly. */
const indexOf = memoize((statute: Statute) => {
  const articles = statute.units
    .filter(({ kind, provision }) => kind === 'article' && !provision)
    .map((unit): Article => ({ unit, ...wordingAt(statute, { unit }) }));
  const known = new Map<string, Article[]>();
  function holders(pair: string): Article[] {
    const found = known.get(pair) ?? articles.filter((article) => holds(article, pair));
    known.set(pair, found);
    return found;
  }
  /** 1 for a pair that at most one article has, and less the more have it. */
  const weight = (pair: string): number =>
    Math.max(0.1, 1 - Math.log(Math.max(1, holders(pair).length)) / Math.log(articles.length + 10));
  return { holders, weight };
});

/** Words that are nowhere in the law count for this much against any fit. */
const FOREIGN_PAIR = 0.3;
/** An article's text is discounted past this length, since a long one has most words. */
const LONG_TEXT = 400;

/** How many articles away a neighbour may be, if the words name its caption and if they only repeat its text. */
const [NAMED_REACH, QUOTED_REACH] = [5, 2];

export interface Rival {
  unit: Unit;
  /** It fits so much better that the citation is in doubt with no other evidence. */
  isClear: boolean;
}

/** Some words, weighed by how rare each is in a law. */
export class Fit {
  readonly #statute: Statute;
  readonly #words: string;
  readonly #pairs: readonly string[];
  readonly #index: ReturnType<typeof indexOf>;
  readonly #total: number;

  constructor(statute: Statute, words: string) {
    const pairs = pairsOf(words);
    this.#words = words;
    this.#statute = statute;
    this.#pairs = pairs;
    this.#index = indexOf(statute);
    const { holders, weight } = this.#index;
    this.#total = pairs.reduce((sum, pair) => sum + (holders(pair).length > 0 ? weight(pair) : FOREIGN_PAIR), 0);
  }

  #weigh(pairs: readonly string[]): number {
    return pairs.reduce((sum, pair) => sum + this.#index.weight(pair), 0);
  }

  #shared(wording: Wording): number {
    return this.#weigh(this.#pairs.filter((pair) => holds(wording, pair)));
  }

  #inCaption({ caption }: Wording): number {
    return this.#weigh(this.#pairs.filter((pair) => caption.includes(pair)));
  }

  /** Whether the words speak of what a number held before, rather than of what it holds now. */
  prefers(former: Wording, current: Wording): boolean {
    const captions = former.caption === current.caption ? 0 : 1;
    const before = this.#shared(former) + captions * this.#inCaption(former);
    const now = this.#shared(current) + captions * this.#inCaption(current);
    return before >= 1.3 * now + 0.4 && before >= 0.4 * this.#total;
  }

  /** The article that fits best, if it fits well and better than the one cited. */
  rivalOf(cited: Unit): Rival | undefined {
    const own = wordingAt(this.#statute, { unit: cited });
    const rival = this.#bestOfAll(cited, own);
    const neighbour = rival?.isClear ? undefined : this.#neighbourMeant(cited, own);
    return neighbour ? { unit: neighbour, isClear: true } : rival;
  }

  /** A slip or a renumbering lands close by, so less evidence will do for one of the next few articles. */
  #neighbourMeant(cited: Unit, own: Wording): Unit | undefined {
    const statute = this.#statute;
    const sharedByCited = this.#shared(own);
    const captionWords = (unit: Unit): string[] => (unit.caption.replace(FILLER, ' ').match(WORDS) ?? []) as string[];
    const shareNamed = (words: string[]): number =>
      words.filter((word) => this.#words.includes(word)).length / Math.max(1, words.length);
    if (shareNamed(captionWords(cited)) > 0.5) return undefined;
    const fitting = statute.units
      .slice(Math.max(0, cited.index - NAMED_REACH), cited.index + NAMED_REACH + 1)
      .filter(({ kind, provision, index }) => kind === 'article' && !provision && index !== cited.index)
      .map((unit) => ({ unit, words: captionWords(unit), wording: wordingAt(statute, { unit }) }))
      .map((one) => ({ ...one, shared: this.#shared(one.wording) }))
      .filter(({ unit, words, wording, shared }) => {
        const isNamed = shareNamed(words) === 1 && words.join('').length >= 3 && shared >= 1.3 * sharedByCited;
        const isQuoted =
          Math.abs(unit.index - cited.index) <= QUOTED_REACH &&
          shared >= Math.max(2.4, 0.6 * this.#total, 2.5 * sharedByCited) &&
          sharedWords(this.#words, wording).length > 2;
        return (isNamed || isQuoted) && !this.#areLinked(cited, unit);
      });
    return fitting.sort((a, b) => b.shared - a.shared)[0]?.unit;
  }

  #bestOfAll(cited: Unit, own: Wording): Rival | undefined {
    const score = (wording: Wording): number =>
      this.#shared(wording) * Math.min(1, (LONG_TEXT / wording.body.length) ** 0.15) + this.#inCaption(wording);
    let best: { article: Article; score: number } | undefined;
    for (const article of new Set(this.#pairs.flatMap(this.#index.holders))) {
      const one = { article, score: score(article) };
      if (!best || one.score > best.score) best = one;
    }
    if (!best || best.article.unit.index === cited.index || best.score < 0.4 * this.#total) return undefined;

    const { article } = best;
    const [shared, inCaption, sharedByCited] = [this.#shared(article), this.#inCaption(article), this.#shared(own)];
    const namesIt = inCaption >= Math.max(0.9, 0.55 * this.#weigh(pairsOf(article.caption)), 0.4 * this.#total);
    // One rare word shows only that the article uses it.
    const quotesIt = shared >= Math.max(3, 0.8 * this.#total) && sharedWords(this.#words, article).length > 1;
    const isFarBetter = sharedByCited <= 0.5 * shared && this.#inCaption(own) <= 0.5 * Math.max(inCaption, 1);
    const isClear = (namesIt || quotesIt) && isFarBetter && !this.#areLinked(cited, article.unit);
    return { unit: article.unit, isClear };
  }

  /** A penalty or an application is rightly spoken of in the words of the article that it cites. */
  #areLinked(one: Unit, other: Unit): boolean {
    const cites = (from: Unit, to: Unit): boolean => {
      const text = textOf(this.#statute.node(from));
      const isNext = from.index === to.index + 1 && text.includes('前条');
      return isNext || new RegExp(`${kanjiLabel(to.num, '条')}(?!の[二三四五六七八九十])`).test(text);
    };
    return cites(one, other) || cites(other, one);
  }
}

/** The writer's words that a provision has too. */
export const sharedWords = (words: string, wording: Wording): string[] => [
  ...new Set(
    (words.replace(FILLER, ' ').match(WORDS) ?? []).filter((word) => {
      const pairs = pairsOf(word);
      return pairs.filter((pair) => holds(wording, pair)).length * 2 >= pairs.length;
    }),
  ),
];
