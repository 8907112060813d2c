import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTable } from '../src/editorial-data.ts';

test('reads columns by name, past comments, blank lines, a BOM, CRLF and short rows', () => {
  const text = '\ufeff# made up\r\nnote\tword\tterm\r\n\r\n\t給料\t賃金\r\n# more\r\nx\t"a" #1\r\n';
  expect(parseTable('words.tsv', text, ['word', 'term'])).toEqual([
    { file: 'words', word: '給料', term: '賃金' },
    { file: 'words', word: '"a" #1', term: '' },
  ]);
});

test('names the file that lacks a column or has a stray tab', () => {
  expect(() => parseTable('a.tsv', 'word\n給料', ['term'])).toThrow('a.tsv has no column "term"');
  expect(() => parseTable('a.tsv', 'word\n給料\t賃金', ['word'])).toThrow('a.tsv has too many cells in row "給料"');
});

test('gives back the rows that were written', () => {
  const cell = fc.stringMatching(/^[法令a"',\\]{0,5}$/);
  const property = fc.property(fc.array(fc.tuple(cell, cell)), (pairs) => {
    const rows = pairs.map(([a, b]) => ({ file: 't', a: `第${a}`, b }));
    const text = ['a\tb', ...rows.map(({ a, b }) => `${a}\t${b}`)].join('\n');
    expect(parseTable('t.tsv', text, ['a', 'b'])).toEqual(rows);
  });
  fc.assert(property, { seed: 1 });
});
