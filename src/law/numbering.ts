// Provision numbers in e-Gov's `Num` form: 30, 30_2 for a branch, 534:535 for a deleted span.
import { compact } from './fold.ts';
import { NUMERAL_CHAR, parseNumeral, toKanji } from './numerals.ts';

export type Counter = '条' | '項' | '号' | '編' | '章' | '節' | '款' | '目';

export const DIVISION_COUNTERS = {
  Part: '編',
  Chapter: '章',
  Section: '節',
  Subsection: '款',
  Division: '目',
} as const;

/** `30 2` and `30②` hold two numbers, which folding would join into 302. */
const TWO_NUMBERS = new RegExp(
  `${NUMERAL_CHAR}\\s+${NUMERAL_CHAR}|${NUMERAL_CHAR}\\s*\\p{No}|\\p{No}\\s*[\\p{No}0-9０-９]`,
  'u',
);

/** Reads `30`, `30の2`, `第30条の2`, `第七条ノ二` or `30_2` as a `Num`. */
export function parseNum(
  input: string | number,
  counter: Counter,
  readNumeral: (text: string) => number | undefined = parseNumeral,
): string | undefined {
  if (TWO_NUMBERS.test(String(input))) return undefined;
  const steps = compact(String(input))
    .replace(/^第/, '')
    .replace(/[条項号編章節款目](?=[のノ_]|$)/, (written) => (written === counter ? '' : written))
    .split(/[のノ_]/);
  const numbers = steps.map(readNumeral);
  return numbers.every((number) => number) ? numbers.join('_') : undefined;
}

/** As `parseNum`, and also a span such as `534:535`. */
export function parseNumOrSpan(input: string | number, counter: Counter): string | undefined {
  const ends = String(input)
    .split(/[:：]/)
    .map((end) => parseNum(end, counter));
  return ends.length <= 2 && ends.every((end) => end) ? ends.join(':') : undefined;
}

/** Orders 30 < 30_2 < 31. A span counts as its first number. */
export function compareNums(left: string, right: string): number {
  // In place, since a reverse lookup compares thousands.
  for (let a = 0, b = 0; left !== right && (a < left.length || b < right.length); ) {
    const difference = stepAt(left, a) - stepAt(right, b);
    if (difference) return difference;
    a = nextStep(left, a);
    b = nextStep(right, b);
  }
  return 0;
}

/** 0 past the last step, and NaN for one that is no number. */
function stepAt(num: string, from: number): number {
  let step = 0;
  for (let at = from; at < num.length && num[at] !== '_' && num[at] !== ':'; at++) {
    const digit = num.charCodeAt(at) - 0x30;
    step = digit >= 0 && digit <= 9 ? step * 10 + digit : Number.NaN;
  }
  return step;
}

function nextStep(num: string, from: number): number {
  for (let at = from; at < num.length && num[at] !== ':'; at++) if (num[at] === '_') return at + 1;
  return num.length;
}

/** The first and last number that a `Num` stands for. */
export function spanOf(num: string): [first: string, last: string] {
  const colon = num.indexOf(':');
  return colon < 0 ? [num, num] : [num.slice(0, colon), num.slice(colon + 1)];
}

/** Whether `num` is `span` itself or lies inside it. */
export function spanHolds(span: string, num: string): boolean {
  if (!span.includes(':')) return span === num;
  const [first, last] = spanOf(span);
  return compareNums(first, num) <= 0 && compareNums(num, last) <= 0;
}

/** 30_2 → 30の2, the form that `article` and `item` arguments take. */
export const numArgument = (num: string): string => num.replaceAll('_', 'の');

/** 30_2 → 第30条の2; 4:5 → 第4条及び第5条; 170:174 → 第170条から第174条まで. */
export function numLabel(num: string, counter: Counter, spell: (step: string) => string = String): string {
  const [first, last] = spanOf(num);
  const label = (one: string): string => {
    const [base, ...branches] = one.split('_').map(spell);
    return [`第${base}${counter}`, ...branches].join('の');
  };
  if (first === last) return label(first);
  const adjacent = first.replace(/\d+$/, (step) => String(Number(step) + 1)) === last;
  return adjacent ? `${label(first)}及び${label(last)}` : `${label(first)}から${label(last)}まで`;
}

/** 30_2 → 第三十条の二, as statutes write it. */
export const kanjiLabel = (num: string, counter: Counter): string =>
  numLabel(num, counter, (step) => toKanji(Number(step)));
