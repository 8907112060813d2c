import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  compareNums,
  kanjiLabel,
  numArgument,
  numLabel,
  parseNum,
  parseNumOrSpan,
  spanHolds,
} from '../../src/law/numbering.ts';
import { holds, legalText, widen } from './arbitraries.ts';

const num = fc.array(fc.integer({ min: 1, max: 1200 }), { minLength: 1, maxLength: 4 }).map((steps) => steps.join('_'));

it('reads back each way in which it writes a number', () => {
  holds(
    fc.property(num, (value) => {
      const label = numLabel(value, '条');
      const spellings = [
        value,
        numArgument(value),
        label,
        widen(label),
        ` ${label.replaceAll('の', ' の ')}　`,
        kanjiLabel(value, '条').replaceAll('の', 'ノ'),
      ];
      for (const spelling of spellings) expect(parseNum(spelling, '条')).toBe(value);
    }),
  );
});

it.each(['30②', '30 2', '三十 二', '②③', '第三〇条', '30-2', '八八', '0', '30の', '第30項', '30条2', '条30', 1.5, -1])(
  'refuses %j',
  (input) => {
    expect(parseNum(input, '条')).toBeUndefined();
  },
);

it('reads a circled number alone, and the counter after the branch', () => {
  expect([parseNum('②', '項'), parseNum('30の2条', '条')]).toEqual(['2', '30_2']);
});

it('gives a well-formed Num or nothing for any text', () => {
  holds(
    fc.property(legalText, (text) =>
      /^(?:undefined|[1-9]\d*(?:[_:][1-9]\d*)*)$/.test(String(parseNumOrSpan(text, '条'))),
    ),
  );
});

it('orders branches between their trunk and the next article', () => {
  expect(['31', '30_10', '30_2_2', '30', '30_2', '4:5'].sort(compareNums)).toEqual([
    '4:5',
    '30',
    '30_2',
    '30_2_2',
    '30_10',
    '31',
  ]);
});

it('holds in a span exactly what sorts between its ends', () => {
  holds(
    fc.property(fc.uniqueArray(num, { minLength: 3, maxLength: 3 }), (nums) => {
      const [low = '', middle = '', high = ''] = nums.toSorted(compareNums);
      expect([
        spanHolds(`${low}:${high}`, middle),
        spanHolds(`${low}:${middle}`, high),
        spanHolds(`${middle}:${high}`, low),
      ]).toEqual([true, false, false]);
    }),
  );
});

it('labels spans as statutes do', () => {
  expect([numLabel('4:5', '条'), kanjiLabel('170:174', '条')]).toEqual([
    '第4条及び第5条',
    '第百七十条から第百七十四条まで',
  ]);
});
