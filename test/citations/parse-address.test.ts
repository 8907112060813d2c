import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAddress } from '../../src/citations/parse-address.ts';
import { kanjiLabel, numLabel } from '../../src/law/numbering.ts';

const seeded = { seed: 1, numRuns: 500 };
// Branch numbers start at two.
const num = fc
  .tuple(fc.integer({ min: 1, max: 1999 }), fc.array(fc.integer({ min: 2, max: 199 }), { maxLength: 2 }))
  .map((steps) => steps.flat().join('_'));

test('a whole citation reads the same in digits and in kanji', () => {
  const property = fc.property(
    num,
    fc.integer({ min: 1, max: 99 }),
    num,
    fc.constantFrom(numLabel, kanjiLabel),
    (article, paragraph, item, label) => {
      const text = `${label(article, '条')}${label(String(paragraph), '項')}${label(item, '号')}ロ（２）`;
      expect(parseAddress(text)).toEqual({ article, paragraph, item, subitems: ['ロ', '（２）'] });
    },
  );
  fc.assert(property, seeded);
});

test.each([
  ['30条の2 2項', { article: '30_2', paragraph: 2 }],
  ['30条の2②', { article: '30_2', paragraph: 2 }],
  ['30条の22項', undefined],
  ['2条の28号', undefined],
  ['30条2項ただし書', { article: '30', paragraph: 2, part: 'ただし書' }],
  ['22③一', { article: '22', paragraph: 3, item: '1' }],
  ['第三十の二第一項', { article: '30_2', paragraph: 1 }],
  ['附則 52条', { suppl: '制定時', article: '52' }],
  ['別表第二　第七号ロ', { appendix: '別表第二', item: '7', subitems: ['ロ'] }],
  ['別表の三の項', { appendix: '別表', item: '3' }],
  ['別表第一（第二条関係）', { appendix: '別表第一(第二条関係)' }],
  ['第2章', undefined],
  ['30条及び31条', undefined],
  ['0条', undefined],
])('%s', (text, place) => {
  expect(parseAddress(text)).toEqual(place);
});

test('any text gives a place or nothing', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'第条項号のノ十一〇12②イ()附則 :'), maxLength: 100, size: 'max' }),
    (text) => {
      expect(parseAddress(text)?.article ?? '1').toMatch(/^[1-9][\d_:]*$/);
    },
  );
  fc.assert(property, seeded);
});
