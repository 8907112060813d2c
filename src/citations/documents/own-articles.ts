// A document's own numbered articles, and whether its references to them hold.
import type { Address } from '../../law/address/address.ts';
import { quotationKey } from '../../law/fold.ts';
import { parseNumeral } from '../../law/numerals.ts';
import { matchAt, matchesAt } from '../grammar/characters.ts';
import { type Phrase, RANK, type Step } from '../grammar/phrase.ts';
import type { Claims, DocumentCitation, OwnFault } from './types.ts';

const LINE_START = /(?<=(?:^|\n)[ 　\t#>|【[・-]{0,8})/y;
const AFTER_HEADING = /[ 　\t【】\]|\n：:.．]|$|[（(](?![^（）()\n]{1,40}[）)](?:[のにをはが、，]|及び|又は))/y;
// Word and statutes' style put the caption first, and a PDF may set it on the same line.
const AFTER_CAPTION = /(?<=(?:^|\n)[ 　#]{0,8}[（(【][^（）()\n]{1,40}[）)】][ 　]?)/y;
const CAPTION_AFTER = /[ 　]?[（(【]([^（）()\n]{1,40})[）)】]|[ 　]([^\s。、]{1,20})(?=\n)/y;
const CAPTION_BEFORE = /(?:^|\n)[ 　#]{0,8}[（(【]([^（）()\n]{1,40})[）)】]\s?[# ]{0,7}$/;
// A table of articles. In a PDF only spaces part its cells.
const ANOTHER_CELL =
  /[^\n]{0,200}[\t|] ?第[0-9０-９]+条 ?[\t|]|[ 　][^\s。、]{2,30}[ 　]?第[0-9０-９]+条[ 　][^\s。]{2,30}(?![^\n]*。)/y;
const NAMED_THING = /(?:の|に(?:定める|規定する|基づく|よる)|所定の)([一-鿿ァ-ヺー]{2,20})/y;
const MIN_TOPIC = 2;
const STEPS: Partial<Record<NonNullable<Step['relative']>, number>> = { previous: -1, this: 0, next: 1 };
const PARAGRAPH_NUMBER = /(?:^|[\s。])[（(第]?([0-9０-９]{1,2}|[①-⑳])/g;

/** 第5条（秘密保持） at the head of a line numbers the document, unless the layout gives it to a law. */
export const looksLikeHeading = (text: string, { law, steps, start, end, suppl }: Phrase): boolean =>
  !law &&
  !suppl &&
  steps.length === 1 &&
  RANK[steps[0]?.level ?? 'item'] <= RANK.article &&
  (matchesAt(LINE_START, text, start) || matchesAt(AFTER_CAPTION, text, start)) &&
  matchesAt(AFTER_HEADING, text, end) &&
  !matchesAt(ANOTHER_CELL, text, end);

export const trunkOf = ({ steps }: Phrase): number => Number.parseInt(steps[0]?.num ?? '', 10);

interface OwnArticle {
  num: string;
  start: number;
  caption: string;
  body: string;
  /** No paragraph has a higher number. */
  paragraphs: number;
}

/** Whether an article has a caption, and no two kanji in a row of the one claimed for it. */
function isForeignTo({ caption, body }: OwnArticle, claimed: string): boolean {
  const pairs = [...claimed.matchAll(/(?=([一-鿿]{2}))/g)].map(([, pair = '']) => pair);
  return !!caption && pairs.length > 0 && !pairs.some((pair) => (caption + body).includes(pair));
}

export class OwnArticles {
  /** A 附則 or an attached form may number afresh, so one number may have several. */
  readonly #articles = new Map<string, OwnArticle[]>();
  readonly #inOrder: OwnArticle[] = [];
  readonly #bearers = new Map<string, string>();
  /** They run from 1 with hardly a gap, so the text is no excerpt. */
  readonly isWhole: boolean;

  constructor(text: string, headings: readonly Phrase[]) {
    const articles = headings.filter(({ steps }) => steps[0]?.level === 'article');
    for (const [at, { steps, start, end }] of articles.entries()) {
      const num = steps[0]?.num ?? '';
      const after = matchAt(CAPTION_AFTER, text, end);
      const caption =
        after?.[1] ?? CAPTION_BEFORE.exec(text.slice(Math.max(0, start - 60), start))?.[1] ?? after?.[2] ?? '';
      const body = text.slice(end, articles[at + 1]?.start);
      const paragraphs = [...body.matchAll(PARAGRAPH_NUMBER)].reduce(
        (most, [, number = '']) => Math.max(most, parseNumeral(number.normalize('NFKC')) ?? 0),
        // Paragraphs may go unnumbered.
        body.match(/。(?:\n|$)/g)?.length ?? 1,
      );
      const twins = this.#articles.get(num) ?? [];
      const article = { num, start, caption, body, paragraphs };
      twins.push(article);
      this.#inOrder.push(article);
      this.#articles.set(num, twins);
      if (caption && !this.#bearers.has(quotationKey(caption))) this.#bearers.set(quotationKey(caption), num);
    }
    const trunks = new Set(articles.map(trunkOf));
    const highest = [...trunks].reduce((most, trunk) => Math.max(most, trunk), 0);
    this.isWhole = trunks.has(1) && trunks.size >= Math.max(2, 0.8 * highest);
  }

  get isEmpty(): boolean {
    return this.#articles.size === 0;
  }

  has(num: string | undefined): boolean {
    return this.#articles.has(num ?? '');
  }

  /** Of the article that holds an offset, or -1. */
  #positionAt(offset: number): number {
    let [low, high] = [0, this.#inOrder.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#inOrder[middle] as OwnArticle).start <= offset) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** 前条第3項 where that article has fewer, or 次条 in the last. One that holds is no citation. */
  brokenRelative({ steps: [first, second], start, end, quote, previous }: Phrase): DocumentCitation[] {
    const step = first?.level === 'article' && first.relative && first.count === 1 ? STEPS[first.relative] : undefined;
    const here = this.#positionAt(start);
    if (!this.isWhole || step === undefined || here < 0 || quote || previous?.law) return [];
    const meant = this.#inOrder[here + step];
    const paragraph = second?.level === 'paragraph' && !second.relative ? Number(second.num) : undefined;
    const kind = meant ? meant.paragraphs < (paragraph ?? 0) && 'paragraph' : step > 0 && 'next';
    return kind ? [{ start, end, law: 'own', address: { article: meant?.num, paragraph }, ownFault: { kind } }] : [];
  }

  /** In 第6条の秘密保持義務, the article whose caption the words repeat, if the one cited never speaks of that. */
  topicFaultOf({ article = '', suppl }: Address, text: string, { start, after }: Phrase): OwnFault | undefined {
    const thing = matchAt(NAMED_THING, text, after)?.[1] ?? '';
    const twins = this.#articles.get(article);
    if (!this.isWhole || suppl || !twins) return undefined;
    for (let length = thing.length; length >= MIN_TOPIC; length--) {
      const topic = thing.slice(0, length);
      const bearer = this.#bearers.get(quotationKey(topic));
      if (!bearer) continue;
      // An article is often about the thing that it takes from another.
      const isHere = bearer === this.#inOrder[this.#positionAt(start)]?.num;
      const words = topic.match(/.{2,3}?(?=..|$)/g) ?? [];
      const speaksOf = ({ caption, body }: OwnArticle): boolean =>
        words.every((word) => (caption + body).includes(word));
      return isHere || twins.some(speaksOf) ? undefined : { kind: 'topic', bearer, topic };
    }
    return undefined;
  }

  faultOf(
    { article = '', paragraph = 1, suppl }: Address,
    { caption: claimed, mayBeRemark }: Claims,
  ): OwnFault | undefined {
    if (!this.isWhole || suppl || !article) return undefined;
    const twins = this.#articles.get(article);
    const bearer = claimed && this.#bearers.get(quotationKey(claimed));
    if (!twins) return { kind: 'article', bearer };
    if (bearer && !twins.some(({ caption }) => quotationKey(caption) === quotationKey(claimed)))
      return { kind: 'caption', bearer };
    // No article has the caption, as when the one meant was struck out.
    if (claimed && !bearer && !mayBeRemark && twins.every((twin) => isForeignTo(twin, claimed)))
      return { kind: 'caption' };
    return twins.every(({ paragraphs }) => paragraphs < paragraph) ? { kind: 'paragraph' } : undefined;
  }
}
