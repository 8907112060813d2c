import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from '../../../src/features/search/question/words.ts';
import { SchemeTable } from '../../../src/features/search/schemes.ts';

const texts = (text) => wordsOf(text).map((word) => word.text);

test('a loan word stays whole, and a conjunction is no part of the noun before it', () => {
  expect(texts('ルールとリスト')).toEqual(['ルール', 'リスト']);
  expect(texts('条例及び規則')).toEqual(['条例', '規則']);
});

test('a compound verb is looked for with and without its kana', () => {
  expect(wordsOf('繰り越せますか')).toContainEqual({ text: '繰越', kind: 'noun', spellings: ['繰越', '繰り越'] });
});

test('any text gives distinct words, none with an empty spelling', () => {
  const text = fc.string({ unit: fc.constantFrom(...'繰り越のをー及び税金何a1円𠮷\n、。"'), maxLength: 40 });
  const property = fc.property(text, (typed) => {
    expect(new Set(texts(typed)).size).toBe(texts(typed).length);
    expect(wordsOf(typed).filter(({ spellings }) => spellings.length === 0 || spellings.includes(''))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('the table of schemes finds the rows that a scan of their names finds', () => {
  const name = fc.stringMatching(/^[甲乙丙A]{1,4}( [甲乙丙]{1,3})?$/);
  const property = fc.property(fc.array(name), fc.stringMatching(/^[甲乙丙a]{1,2}$/), (names, word) => {
    const table = new SchemeTable(names.map((one) => ({ names: one, law_id: '', place: '', phrase: '' })));
    const scanned = names.flatMap((one, at) => (one.toLowerCase().includes(word) ? at : []));
    expect(table.holding(word).map(({ index }) => index)).toEqual(scanned);
  });
  fc.assert(property, { seed: 1 });
});
