import type { Steps } from '../../law/steps.ts';
import type { KnownNames } from '../types.ts';
import { gapReader, pageMargins } from './wrapping.ts';

export interface PlainText {
  text: string;
  /** Where a character of `text` stands in the document. */
  origin(offset: number): number;
}

// Each of these has a twin of the same length: odd spaces, brackets and commas, half-width kana, and the radicals in PDFs' text.
const TWINS = /[\u00a0\u2002-\u200a\u202f\u2ea0\u2f00-\u2fd5《》\uff61-\uff9f]|\r(?!\n)|(?<![0-9０-９])，/g;
const UNLISTED: Record<string, string> = { '\r': '\n', '\u2ea0': '民', '《': '（', '》': '）', '，': '、' };

const DIGIT = '0-9０-９';
const TITLE = '[^「」『』\\n]{1,120}[法律令則]';
const ADDRESS = `\\*{0,2}[ 　の]?[（(第${DIGIT}附別]`;
const NOISE = /[ぁ-ヺ][\u3099\u309a]|[*`\r\u200b-\u200d\u2060\ufeff\u00ad]+/g;
const NAME_QUOTES = new RegExp(`[「『](?=${TITLE}[」』]${ADDRESS})|[」』](?=${ADDRESS})(?<=[「『]${TITLE}.)`, 'g');

const NUMBER = `[${DIGIT}]{1,4}`;
const JOIN = '(?:[・、，,～〜~]|及び|又は)';
// 第53・54条 and 第1～3項 write the counter once. 第1,000条 is one number.
const SHARED_COUNTER = new RegExp(
  `(?=${JOIN})(?<=(?<![表式])[第法律令則条項](?:${NUMBER}${JOIN}){0,8}${NUMBER})(?<![^${DIGIT}][${DIGIT}](?=[,，][${DIGIT}]{3}))(?=(?:${JOIN}${NUMBER}){1,9}([条項号]))`,
  'g',
);

/** A document without what comes between the parts of a citation: emphasis, page numbers, wrapped lines and spaces. */
export function* plainText(document: string, titles: KnownNames): Steps<PlainText> {
  const regular = document.replace(TWINS, (char) => UNLISTED[char] ?? char.normalize('NFKC'));
  let plain: PlainText = { text: regular, origin: (offset) => offset };
  plain = yield* rewrite(plain, NOISE, ([noise]) => (/^[ぁ-ヺ]/.test(noise) ? noise.normalize('NFC') : ''));
  const isMargin = pageMargins(plain.text);
  plain = yield* rewrite(plain, /[^\n\f]+/g, ({ 0: line, index }) => (isMargin(line, index) ? '' : line));
  const readGap = gapReader(plain.text, titles);
  plain = yield* rewrite(plain, /[ 　\t\n\f]+/g, ({ 0: gap, index }) => readGap(gap, index));
  plain = yield* rewrite(plain, NAME_QUOTES, () => '');
  return yield* rewrite(plain, SHARED_COUNTER, ([, counter = '']) => counter);
}

const MATCHES_IN_STEP = 500;

/** Replaces each match, keeping the way back. What is inserted stands where the character before it does. */
function* rewrite(from: PlainText, pattern: RegExp, replace: (match: RegExpExecArray) => string): Steps<PlainText> {
  const cuts: number[] = [];
  const removed: number[] = [];
  let text = '';
  let copied = 0;
  let seen = 0;
  for (const match of from.text.matchAll(pattern)) {
    if (seen++ % MATCHES_IN_STEP === 0) yield;
    const kept = replace(match);
    if (kept === match[0]) continue;
    text += from.text.slice(copied, match.index);
    cuts.push(text.length + Math.min(kept.length, match[0].length));
    text += kept;
    copied = match.index + match[0].length;
    removed.push(copied - text.length);
  }

  function origin(offset: number): number {
    let low = 0;
    for (let high = cuts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((cuts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return from.origin(offset + (removed[low - 1] ?? 0));
  }
  return { text: text + from.text.slice(copied), origin };
}
