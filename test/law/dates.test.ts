import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  addDays,
  dayInJapan,
  daysBetween,
  ERAS,
  isCalendarDay,
  parseWrittenDate,
  startOfDay,
} from '../../src/law/dates.ts';
import { toKanji, toKanjiDigits } from '../../src/law/numerals.ts';
import { holds, legalText, widen } from './arbitraries.ts';

const day = fc.integer({ min: 0, max: 70_000 }).map((days) => addDays('1873-01-01', days));

it('reads a day in each usual spelling', () => {
  holds(
    fc.property(day, (expected) => {
      const [year = 0, month = 0, date = 0] = expected.split('-').map(Number);
      const era = ERAS.findLast(({ firstYear }) => firstYear <= year) ?? ERAS[0];
      const inEra = year - era.firstYear + 1;
      const spellings = [
        `${year}/${month}/${date}`,
        expected.replaceAll('-', ''),
        widen(`${year}年${month}月${date}日`),
        `${era.letter}${inEra}.${month}.${date}`,
        `${era.name}${inEra === 1 ? '元' : toKanji(inEra)}年${toKanji(month)}月${toKanji(date)}日`,
        `${era.name} ${toKanjiDigits(inEra)}年 ${toKanjiDigits(month)}月 ${toKanjiDigits(date)}日`,
      ];
      for (const spelling of spellings) expect(parseWrittenDate(spelling), spelling).toBe(expected);
    }),
  );
});

it.each(['2026/2/30', '令和0年1月1日', '24/4/1', '慶応3年1月1日', '2024/4', '元年5月1日'])('refuses %s', (text) => {
  expect(parseWrittenDate(text)).toBeUndefined();
});

it('gives a real day or nothing for any text', () => {
  holds(fc.property(legalText, (text) => isCalendarDay(parseWrittenDate(text) ?? '2026-03-01')));
});

it('turns the day at midnight in Japan', () => {
  holds(
    fc.property(day, (today) => {
      const midnight = startOfDay(today).getTime();
      expect([dayInJapan(new Date(midnight - 1)), dayInJapan(new Date(midnight))]).toEqual([addDays(today, -1), today]);
    }),
  );
  expect(startOfDay('2026-03-01').toISOString()).toBe('2026-02-28T15:00:00.000Z');
});

it('counts the days that it adds', () => {
  holds(
    fc.property(
      day,
      fc.integer({ min: -999, max: 999 }),
      (from, days) => daysBetween(from, addDays(from, days)) === days,
    ),
  );
});
