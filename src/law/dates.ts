// Days are YYYY-MM-DD strings on Japan's calendar, so they compare as text.
import { compact } from './fold.ts';
import { NUMERAL, parseAnyNumeral } from './numerals.ts';

export const DAY_MS = 86_400_000;
export const HOUR_MS = 3_600_000;
const JST_OFFSET_MS = 9 * HOUR_MS;

/** In the order of the digit that opens a law id. */
export const ERAS = [
  { name: '明治', letter: 'M', code: 'Meiji', firstYear: 1868 },
  { name: '大正', letter: 'T', code: 'Taisho', firstYear: 1912 },
  { name: '昭和', letter: 'S', code: 'Showa', firstYear: 1926 },
  { name: '平成', letter: 'H', code: 'Heisei', firstYear: 1989 },
  { name: '令和', letter: 'R', code: 'Reiwa', firstYear: 2019 },
] as const;

export type Era = (typeof ERAS)[number];

/** Regular-expression source for the name of any era. */
export const ERA_NAME = `(?:${ERAS.map(({ name }) => name).join('|')})`;

/** 令和6年 → 2024. NaN without an era. */
export const westernYear = (era: Era | undefined, year: number): number => (era?.firstYear ?? Number.NaN) + year - 1;

/** Finds an era by 令和, 令, R or Reiwa. */
export const eraOf = (text: string): Era | undefined =>
  ERAS.find((era) => [era.name, era.name[0], era.letter, era.code].includes(text) || era.letter === text.toUpperCase());

export const dayInJapan = (instant: Date): string =>
  new Date(instant.getTime() + JST_OFFSET_MS).toISOString().slice(0, 10);

export const startOfDay = (day: string): Date => new Date(Date.parse(day) - JST_OFFSET_MS);

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export function isCalendarDay(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** Undefined where the calendar has no such day. */
export function validDay(year: number, month: number | undefined, day: number): string | undefined {
  const text = [year, month, day].map((field) => String(field).padStart(2, '0')).join('-');
  return isCalendarDay(text) ? text : undefined;
}

const WRITTEN_DATE = new RegExp(`^(\\D{1,2}?)??(元|${NUMERAL})[年./-](${NUMERAL})[月./-](${NUMERAL})日?$`);

/** Reads 令和6年4月1日, 令和元年五月一日, R6.4.1, 2024/4/1 or 20240401. */
export function parseWrittenDate(text: string): string | undefined {
  const written = compact(text).replace(/^(\d{4})(\d{2})(\d{2})$/, '$1-$2-$3');
  const [, eraName, ...fields] = WRITTEN_DATE.exec(written) ?? [];
  const [year, month, day] = fields.map((field) => parseAnyNumeral(field ?? ''));
  if (!year || !month || !day) return undefined;
  return validDay(eraName === undefined ? year : westernYear(eraOf(eraName), year), month, day);
}
