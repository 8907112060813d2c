// A 附則 is not renumbered when its host law is. These checks catch citations that meant an earlier article.
import type { Unit } from '../../law/statute.ts';
import { matchAt } from '../grammar/characters.ts';

/** What a citing rule shows of the article that it meant. */
export interface ArticleClues {
  /** The caption printed after the citation. */
  caption: string | undefined;
  /** Words that the rule replaces in the article. */
  replaced: string | undefined;
  /** The citing article's caption and the citing sentence. */
  heading: string;
  sentence: string;
}

const PRINTED_CAPTION = /(?:本文|ただし書|[前後]段|各号|まで)?（([^（）。「」]{2,80})）/y;
const TOPIC = /^（(.+?)等?(?:に関する|に係る|についての|の)(?:経過措置|経過規定|特例)等?）$/;
const NO_TOPIC = /改正|施行|罰則|その他|処分|^経過/;

export const captionAfter = (text: string, end: number): string | undefined => matchAt(PRINTED_CAPTION, text, end)?.[1];

/** Captions are reworded over the years and printed loosely, so only a plain mismatch counts. */
export function captionFits(caption: string, unit: Unit, text: () => string): boolean {
  if (unit.caption && Math.max(shareIn(caption, unit.caption), shareIn(unit.caption, caption)) >= 0.5) return true;
  return shareIn(caption, headed(unit) + text()) >= (unit.caption ? 0.8 : 0.5);
}

/** Whether a rule may have meant `unit` as it stands today. Without evidence to the contrary, it may. */
export function mayMean(
  { caption, replaced, heading, sentence }: ArticleClues,
  unit: Unit,
  text: () => string,
): boolean {
  if (caption) return captionFits(caption, unit, text);
  if (replaced) return text().includes(replaced);
  const topic = topicOf(heading);
  if (!topic) return true;
  return shareIn(topic, headed(unit) + text()) >= 0.3 || (!!unit.caption && shareIn(unit.caption, sentence) >= 0.3);
}

/** 時効 for （時効に関する経過措置）. */
export function topicOf(caption: string): string | undefined {
  const topic = TOPIC.exec(caption)?.[1];
  return topic && !NO_TOPIC.test(topic) ? topic : undefined;
}

const headed = ({ headings, caption }: Unit): string => headings.map(({ title }) => title).join('') + caption;

/** The share of the pairs of adjacent kanji or katakana in `words` that occur in `text`. */
export function shareIn(words: string, text: string): number {
  let pairs = 0;
  let found = 0;
  for (const run of words.match(/[ァ-ー一-鿿]{2,}/g) ?? []) {
    for (let at = 0; at < run.length - 1; at++, pairs++) if (text.includes(run.slice(at, at + 2))) found++;
  }
  return pairs ? found / pairs : 1;
}

const MIN_SHARED_CHARS = 4;

/** Whether one caption holds all that the other is about: （消滅時効） and （債権等の消滅時効）. */
export function sharesTopic(a: string, b: string): boolean {
  const [left = '', right = ''] = [a, b].map((caption) => caption.replace(/[（）等]|(?:の|に関する)特[例則]/g, ''));
  return Math.min(left.length, right.length) >= MIN_SHARED_CHARS && (left.includes(right) || right.includes(left));
}
