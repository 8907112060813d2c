// Periods, rates and amounts, as statutes and as people write them.
import { ERA_NAME } from '../../law/dates.ts';
import { foldWidth } from '../../law/fold.ts';
import { parseAnyNumeral } from '../../law/numerals.ts';

export interface Quantity {
  /** As written. */
  text: string;
  start: number;
  end: number;
  kind: 'period' | 'hours' | 'rate' | 'yen' | 'age' | 'persons';
  /** 日, 週, 月 or 年 for a period; otherwise its kind. */
  unit: string;
  /** In days, minutes, per cent, yen, years or persons. */
  value: number;
}

const K = '[〇一二三四五六七八九十百千]';
const SMALL = `(?:\\d{1,3}(?:,\\d{3})+|\\d{1,12}(?:\\.\\d{1,4})?|${K}{1,8}(?:・${K}{1,4})?)`;
const LARGE = `(?:${SMALL}千?[億万]){0,2}${SMALL}千?[億万]?`;
const QUANTITY = new RegExp(
  `(?<![第\\d.]|${K}|[条項号]の(?=${K}))(?:(?<date>${ERA_NAME}${SMALL}年(?:${SMALL}月)?|\\d{4}年(?:${SMALL}月)?|[同毎翌]年${SMALL}月(?!以内)|[同毎翌]月${SMALL}日|${SMALL}月(?=${SMALL}日|末))(?:${SMALL}日)?` +
    `|(?<whole>${LARGE})分の(?<part>${SMALL})|(?<tenths>${SMALL})割(?:(?<hundredths>${SMALL})分)?|(?<=年)(?<yearly>${SMALL})分` +
    `|(?<number>${LARGE})(?<unit>労働日|日|週間?|[かヶケカ箇]?月|年(?!度)|時間|分(?!割)|%|パーセント|円|歳|人|名))`,
  'g',
);
const UNITS: [pattern: RegExp, kind: Quantity['kind'], size: number][] = [
  [/日/, 'period', 1],
  [/週/, 'period', 7],
  [/月/, 'period', 30],
  [/年/, 'period', 360],
  [/時間/, 'hours', 60],
  [/分/, 'hours', 1],
  [/%|パ/, 'rate', 1],
  [/円/, 'yen', 1],
  [/歳/, 'age', 1],
  [/[人名]/, 'persons', 1],
];

export function quantitiesIn(text: string): Quantity[] {
  return [...foldWidth(text).matchAll(QUANTITY)].flatMap(({ 0: written, index: start, groups = {} }): Quantity[] => {
    const { date, whole, part, tenths, hundredths, yearly, number, unit = '' } = groups;
    if (date || written === '十分') return [];
    const span = { text: text.slice(start, start + written.length), start, end: start + written.length };
    if (!number) {
      const value = whole
        ? (100 * numberOf(part)) / numberOf(whole)
        : 10 * numberOf(tenths) + numberOf(hundredths ?? yearly);
      return value ? [{ ...span, kind: 'rate', unit: 'rate', value }] : [];
    }
    const [pattern, kind = 'yen', size = 1] = UNITS.find(([one]) => one.test(unit)) ?? [];
    const value = numberOf(number) * size;
    return value ? [{ ...span, kind, unit: (kind === 'period' && pattern?.source) || kind, value }] : [];
  });
}

function numberOf(written = ''): number {
  for (const [mark, size] of [
    ['億', 1e8],
    ['万', 1e4],
  ] as const) {
    const [high, low] = written.split(mark);
    if (low !== undefined) return numberOf(high) * size + numberOf(low);
  }
  if (/^\d/.test(written)) return Number.parseFloat(written.replaceAll(',', '')) * (written.endsWith('千') ? 1000 : 1);
  const [integer = '', decimals = ''] = written.split('・');
  return (parseAnyNumeral(integer) ?? 0) + (parseAnyNumeral(decimals) ?? 0) / 10 ** decimals.length;
}

/** A year is 365 days as well as twelve months, and 三分の一 may be written 33.3%. */
export const isSameQuantity = (a: Quantity, b: Quantity): boolean =>
  a.kind === b.kind &&
  Math.abs(a.value - b.value) <= a.value * (a.unit !== b.unit ? 0.02 : a.kind === 'rate' ? 0.002 : 0);
