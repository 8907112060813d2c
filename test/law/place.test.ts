import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlace } from '../../src/law/address/parse.ts';
import { kanjiLabel, numLabel } from '../../src/law/numbering.ts';

const seeded = { seed: 1, numRuns: 500 };
const num = fc.array(fc.integer({ min: 1, max: 1999 }), { minLength: 1, maxLength: 3 }).map((steps) => steps.join('_'));

test('a whole citation reads the same in digits and in kanji', () => {
  const property = fc.property(
    num,
    fc.integer({ min: 1, max: 99 }),
    num,
    fc.constantFrom(numLabel, kanjiLabel),
    (article, paragraph, item, label) => {
      const text = `${label(article, '条')}${label(String(paragraph), '項')}${label(item, '号')}ロ（２）`;
      expect(parsePlace(text)).toEqual({ article, paragraph, item, subitems: ['ロ', '2'] });
    },
  );
  fc.assert(property, seeded);
});

test.each([
  ['30条の2 2項', { article: '30_2', paragraph: 2 }],
  ['30条の2②', { article: '30_2', paragraph: 2 }],
  ['30条の22項', undefined],
  ['2条の28号', undefined],
  ['30条2項ただし書', undefined],
  ['0条', undefined],
])('%s', (text, place) => {
  expect(parsePlace(text)).toEqual(place);
});

test('any text gives a place or nothing', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'第条項号のノ十一〇12②イ()附則 :'), maxLength: 100, size: 'max' }),
    (text) => {
      expect(parsePlace(text)?.article ?? '1').toMatch(/^[1-9][\d_:]*$/);
    },
  );
  fc.assert(property, seeded);
});
