import { parseAnyNumeral, parseNumeral } from '../numerals.ts';

// Shorter brackets, such as （１） or （定義）, read better where they stand.
const MIN_NOTE_CHARS = 12;
const MYRIADS: Record<string, number> = { 兆: 1e12, 億: 1e8, 万: 1e4 };
const KANJI = '一二三四五六七八九十百千';
const AMOUNT = `[${KANJI}万億兆]{1,30}`;
const NOT_AFTER_NUMERAL = `(?<![${KANJI}万億兆〇数，0-9０-９]|[${KANJI}〇]・)`;
const YEN = new RegExp(`${NOT_AFTER_NUMERAL}(${AMOUNT})円(?!滑)`, 'g');
const FRACTION = new RegExp(
  `${NOT_AFTER_NUMERAL}(${AMOUNT})分の(${AMOUNT}|[〇零])(?:・([〇${KANJI.slice(0, 9)}]+))?(?![部定方般〇${KANJI}])`,
  'g',
);

/** Markdown with long brackets moved into numbered notes below their line, and amounts and fractions in digits. */
export function withReadingAid(markdown: string): string {
  let notes = 0;

  function foldBrackets(line: string, indent: string): string[] {
    const below: string[] = [];
    let folded = '';
    let copied = 0;
    for (const [open, close] of outerBrackets(line)) {
      if (close - open <= MIN_NOTE_CHARS || line.slice(0, open).trim() === '') continue;
      const mark = `※${++notes}`;
      folded += `${line.slice(copied, open)}〔${mark}〕`;
      copied = close + 1;
      below.push(...foldBrackets(`${indent}- ${mark} ${line.slice(open + 1, close)}`, `${indent}  `));
    }
    return [folded + line.slice(copied), ...below];
  }

  return amountsInDigits(markdown)
    .split('\n')
    .flatMap((line) => (/^ *[|>]/.test(line) ? line : foldBrackets(line, `${/^ */.exec(line)?.[0]}  `)))
    .join('\n');
}

/** Brackets inside 「」 stay: substituted wording often opens one that it does not close. */
function outerBrackets(line: string): [open: number, close: number][] {
  const found: [number, number][] = [];
  let depth = 0;
  let quotes = 0;
  let open = 0;
  for (const { 0: mark, index } of line.matchAll(/[（）「」]/g)) {
    if (mark === '「') quotes++;
    else if (mark === '」') quotes = Math.max(0, quotes - 1);
    else if (quotes > 0) continue;
    else if (mark === '（') open = depth++ === 0 ? index : open;
    else if (depth > 0 && --depth === 0) found.push([open, index]);
  }
  return found;
}

function amountsInDigits(text: string): string {
  return text
    .replace(FRACTION, (whole, denominator: string, numerator: string, decimals: string | undefined) => {
      const below = inDigits(denominator);
      const above = /[〇零]/.test(numerator) ? '0' : inDigits(numerator);
      const places = decimals ? `.${[...decimals].map((digit) => parseAnyNumeral(digit)).join('')}` : '';
      return below && above ? `${below}分の${above}${places}` : whole;
    })
    .replace(YEN, (whole, amount: string) => {
      const digits = inDigits(amount);
      return digits ? `${digits}円` : whole;
    });
}

function inDigits(amount: string): string | undefined {
  let total = 0;
  for (const [, count = '', myriad = ''] of amount.matchAll(/(?=.)([^兆億万]*)([兆億万]?)/g)) {
    total += (parseNumeral(count) ?? Number.NaN) * (MYRIADS[myriad] ?? 1);
  }
  return total ? withCommas(total) : undefined;
}

// Not toLocaleString, whose first call loads locale data.
export const withCommas = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
