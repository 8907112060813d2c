import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ERAS } from '../../src/law/dates.ts';
import {
  formatLawNumber,
  isAmendedBy,
  isLawId,
  lawNumberKey,
  parseLawNumber,
  parseRevisionId,
} from '../../src/law/identifiers.ts';
import { toKanjiDigits } from '../../src/law/numerals.ts';
import { holds, legalText, widen } from './arbitraries.ts';

const lawNumber = fc.record({
  era: fc.constantFrom(...ERAS),
  year: fc.integer({ min: 1, max: 64 }),
  kind: fc.constantFrom(
    '法律',
    '政令',
    '勅令',
    '大蔵省令',
    '内閣府・総務省令',
    '第一復員省令',
    '太政官布告',
    '国家公安委員会規則',
  ),
  number: fc.integer({ min: 1, max: 1200 }),
});

it('gives one key to each usual spelling of a law number', () => {
  holds(
    fc.property(lawNumber, (parts) => {
      const { era, year, kind, number } = parts;
      const spellings = [
        formatLawNumber(parts),
        widen(`${era.name}${year}年 ${kind} 第${number}号`),
        `${era.name}${toKanjiDigits(year)}年三月三一日${kind}第${toKanjiDigits(number)}号`,
        `${era.name}${year}年12月30日号外${kind.replace('・', '、')}${number}号`,
        `${era.name[0]}${year}${kind}${number}`,
        `${era.letter}${year}.3.31${kind}第${number}号`,
      ];
      for (const spelling of spellings) expect(lawNumberKey(spelling), spelling).toBe(formatLawNumber(parts));
    }),
  );
});

it.each([
  ['昭63法108', '昭和六十三年法律第百八号'],
  ['1988年法律第108号', '昭和六十三年法律第百八号'],
  ['令和1年政令第1号', '令和元年政令第一号'],
  ['昭和48年人事院規則10-4', lawNumberKey('昭和四十八年人事院規則一〇―四')],
  ['平成12年8月21日内閣総理大臣決定', '平成十二年八月二十一日内閣総理大臣決定'],
])('reads %s', (text, key) => {
  expect(lawNumberKey(text)).toBe(key);
});

it.each([
  '2019年法律第1号',
  '法律第108号',
  '昭和63年第108号',
  '昭和四十八年人事院規則一〇―四',
  '昭和二十二年法律第五十四号（題名）',
  '平成28年法律第0号',
])('does not take %s apart', (text) => {
  expect(parseLawNumber(text)).toBeUndefined();
});

it('keeps a key as it is, for any text', () => {
  holds(fc.property(legalText, (text) => lawNumberKey(lawNumberKey(text)) === lawNumberKey(text)));
});

it('tells ids, and takes revision ids apart', () => {
  expect(['321CONSTITUTION', '415M60000F4A003', '363AC000000010', '963AC0000000108'].map(isLawId)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(parseRevisionId('411AC0000000127_19990813_000000000000000')).toEqual({
    lawId: '411AC0000000127',
    enforcementDate: '1999-08-13',
    amendingLawId: undefined,
  });
  expect(parseRevisionId('411AC0000000127')).toBeUndefined();
});

it.each([
  ['505AC0000000003', '令和五年三月三一日法律第三号', true],
  ['505M60000040019', '令和五年財務省令第十九号', true],
  ['505M60000008036', '令和五年三月三一日総務省令第三六号', true],
  ['505M6000000A001', '令和五年内閣府・総務省令第一号', true],
  ['504AC0000000003', '令和五年法律第三号', false],
  ['000000000000000', '令和五年法律第三号', false],
])('tells whether the amending law %s is %s', (amendingId, lawNum, expected) => {
  expect(isAmendedBy(`329M50000002023_20230401_${amendingId}`, lawNum)).toBe(expected);
});
