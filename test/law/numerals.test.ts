import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseAnyNumeral, parseNumeral, toKanji, toKanjiDigits } from '../../src/law/numerals.ts';
import { holds, legalText, widen } from './arbitraries.ts';

it('reads back every number under 10,000 in each spelling', () => {
  const misread = [];
  for (let value = 1; value < 10_000; value++) {
    const strict = [toKanji(value), String(value), widen(String(value))].map(parseNumeral);
    if ([...strict, parseAnyNumeral(toKanjiDigits(value))].some((read) => read !== value)) misread.push(value);
  }
  expect(misread).toEqual([]);
});

it('spells as statutes do', () => {
  expect([0, 10, 11, 105, 1050, 2000].map(toKanji)).toEqual(['〇', '十', '十一', '百五', '千五十', '二千']);
});

it.each(['', '三〇', '八八', '十十', '十百', '3十', '元', '-1', '1.5'])('refuses %j as a provision number', (text) => {
  expect(parseNumeral(text)).toBeUndefined();
});

it('reads any text as a whole number or not at all, and the lenient reader agrees with the strict one', () => {
  holds(
    fc.property(legalText, (text) => {
      const lenient = parseAnyNumeral(text);
      expect(lenient === undefined || Number.isSafeInteger(lenient)).toBe(true);
      expect([undefined, lenient]).toContain(parseNumeral(text));
    }),
  );
});
