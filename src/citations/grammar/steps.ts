// Reads one level of an address.
import { parseAnyNumeral } from '../../law/numerals.ts';
import { isKanji, isOldStyle, matchAt, skip } from './characters.ts';
import { memoized } from './memo.ts';
import type { Level, Step } from './phrase.ts';

export interface Stepped {
  step: Step;
  end: number;
}

const DIGIT = '0-9０-９〇一二三四五六七八九十百千';
export const NUMBER = `[${DIGIT}]{1,8}`;
// 第五条の三十日 and 第一号の一部 go on with a quantity, not with a branch number.
const QUANTITY = `[${DIGIT}般定月年日週分倍割万億親箇個回歳円人種類級]|部(?!分)|以[上内]|[かヶケカ][月年所]|時間|つの`;
const branches = (quantity: string): string => `(?:[のノ](?!一(?![${DIGIT}]))${NUMBER}(?!${quantity})){0,6}`;
export const BRANCHES = branches(QUANTITY);
// People count more things than statutes do: 第36条の36協定, 第404条の3%.
const LOOSE_BRANCHES = branches(`${QUANTITY}|[%％]|パーセント|協定|要件|要素|原則|つ`);
// 条例, 条件, 項目 and 目的 are words of their own.
const COUNTER = '[編章節款]|目(?![的標録次])|条(?![例約件])|項(?!目)|号(?![俸給棟室線機])';
const numbered = (prefix: string, gap: string, tail: string): RegExp =>
  new RegExp(`${prefix}${NUMBER}${gap}(?:項(?!目)|(?:${COUNTER})${tail})`, 'y');

const NUMBERS = new RegExp(NUMBER, 'g');
const NUMBERED = numbered('第', '', BRANCHES);
// People also put the branch first: 第25の2条.
const LOOSELY_NUMBERED = numbered('(?:第[ 　]?)?', `(?:(?:の${NUMBER}){1,3}(?=[条号])|[ 　])?`, LOOSE_BRANCHES);
const RELATIVE = new RegExp(`(?:[前次](?:各|${NUMBER})?|同|本|この)(?:${COUNTER})`, 'y');
const APPENDIX = new RegExp(
  `別表(?:第?${NUMBER}(?![${DIGIT}]|の項|項)号?(?:[のノ]${NUMBER}(?![${DIGIT}]|の[項表])){0,4}(?:（[一二三四五六七八九十]{1,3}(?:の[二三四五六七八九十]{1,2})?）)?)?`,
  'y',
);
export const IROHA = 'イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス';
const LETTER = new RegExp(`[${IROHA}](?![ァ-ヺー])`, 'y');
const BRACKETED = new RegExp(
  `[（(](?:[0-9０-９]{1,2}|[ivxｉｖｘ]{1,5}|[ⅰ-ⅻ]|[一二三四五六七八九十]{1,3}(?:の[二三四五六七八九十]{1,2})?|[${IROHA}])[）)]|[⑴-⒇]`,
  'y',
);

export const LEVELS: Record<string, Level> = {
  編: 'Part',
  章: 'Chapter',
  節: 'Section',
  款: 'Subsection',
  目: 'Division',
  条: 'article',
  項: 'paragraph',
  号: 'item',
};
const RELATIVES: Record<string, Step['relative']> = { 前: 'previous', 次: 'next', 同: 'same', 本: 'this', こ: 'this' };

export const stepOf = (level: Level, num: string): Step => ({ level, num, relative: undefined, count: 1 });

/** 第三十条の二; when `lenient`, also 30条の2 and 第 30 条. */
export function readNumbered(text: string, at: number, lenient: boolean): Stepped | undefined {
  const end = skip(lenient ? LOOSELY_NUMBERED : NUMBERED, text, at);
  if (end === at) return undefined;
  const step = numberedStep(text.slice(at, end));
  return step && { step, end };
}

const numberedStep = memoized((written): Step | undefined => {
  const level = LEVELS[/[編章節款目条項号]/.exec(written)?.[0] ?? ''];
  const num = numOf(written);
  return level && num ? stepOf(level, num) : undefined;
});

/** The numerals in some words as a `Num`: 三十条の二 → 30_2. */
export function numOf(written: string): string | undefined {
  const numbers = written.match(NUMBERS)?.map(parseAnyNumeral);
  return numbers?.every((number) => number) ? numbers.join('_') : undefined;
}

/** 前条, 前二項, 前各号, 次款, 同項, この条, 本条. */
export function readRelative(text: string, at: number): Stepped | undefined {
  const end = skip(RELATIVE, text, at);
  if (end === at) return undefined;
  const level = LEVELS[text.charAt(end - 1)];
  const relative = RELATIVES[text.charAt(at)];
  const amount = relative === 'this' ? '' : text.slice(at + 1, end - 1);
  const count = amount === '各' ? Infinity : amount ? parseAnyNumeral(amount) : 1;
  const insideWord = text[at] === '本' && isKanji(text.charCodeAt(at - 1)) && !'下及並'.includes(text.charAt(at - 1));
  return level && count && !insideWord ? { step: { level, num: '', relative, count }, end } : undefined;
}

/** 別表, 別表第一の二. */
export function readAppendix(text: string, at: number): Stepped | undefined {
  const end = skip(APPENDIX, text, at);
  return end === at ? undefined : { step: stepOf('appendix', text.slice(at, end)), end };
}

/** イ, （１）, （ｉ）. A user's list of citations may have no hiragana, and is not in the old style for that. */
export function readSubitem(text: string, at: number, lenient = false): Stepped | undefined {
  const title = (matchAt(LETTER, text, at) ?? matchAt(BRACKETED, text, at))?.[0];
  if (!title) return undefined;
  const isParticle = !lenient && 'ニハノヲトヘモ'.includes(title) && at + 1 < text.length && isOldStyle(text, at);
  return isParticle ? undefined : { step: stepOf('subitem', title), end: at + title.length };
}
