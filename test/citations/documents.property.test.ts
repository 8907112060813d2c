import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/citations/documents/citations.ts';
import { knownNames } from '../../src/citations/known-names.ts';
import { toKanji } from '../../src/law/numerals.ts';
import { complete } from '../../src/law/steps.ts';
import { AWKWARD, LEGAL_WORDS } from '../fuzz/damage.ts';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: 400 };
const TITLES = ['架空法', '架空法施行令', '空想の日に関する法律', 'たまご法'];
const titles = knownNames(TITLES);

const spellings = [String, toKanji, (n: number) => String(n).replace(/\d/g, (digit) => '０１２３４５６７８９'[digit])];
const number = (least: number, max: number) => fc.option(fc.integer({ min: least, max }), { nil: undefined });

const citation = fc
  .record({
    name: fc.constantFrom(...TITLES),
    trunk: fc.integer({ min: 1, max: 1050 }),
    branch: number(2, 30),
    paragraph: number(1, 20),
    item: number(1, 40),
    spell: fc.constantFrom(...spellings),
    prefix: fc.constantFrom('第', ''),
    gap: fc.constantFrom('', ' ', '　', '  ', '\u200b', '\u00a0'),
  })
  .map(({ name, trunk, branch, paragraph, item, spell, prefix, gap }) => {
    // After a branch, only 第 parts two numbers.
    const step = (n, counter) => (n ? `${gap}${branch ? '第' : prefix}${spell(n)}${counter}` : '');
    const article = `${gap}${prefix}${spell(trunk)}条${branch ? `の${spell(branch)}` : ''}`;
    return {
      written: name + article + step(paragraph, '項') + step(item, '号'),
      meant: { name, article: branch ? `${trunk}_${branch}` : `${trunk}`, paragraph, item: item && `${item}` },
    };
  });
const prose = fc.constantFrom('による。', 'に従い、', '、', '。\r\n', 'のほか', '\n- ', ' | ', 'を参照。\n\n**注**　');

test('citations set in prose are found where they stand, however they are spelt', () => {
  fc.assert(
    fc.property(fc.constantFrom('', '\ufeff'), fc.array(fc.tuple(citation, prose)), (mark, parts) => {
      const text = mark + parts.map(([{ written }, after]) => written + after).join('');
      const found = complete(readDocument(text, titles)).citations.map(
        ({ start, end, law, address: { article, paragraph, item } }) => ({
          written: text.slice(start, end),
          meant: { name: law.name, article, paragraph, item },
        }),
      );
      expect(found).toEqual(parts.map(([cited]) => cited));
    }),
    RUNS,
  );
});

const soup = fc.array(fc.constantFrom(...LEGAL_WORDS, ...AWKWARD, ...TITLES, '第1条', '通達'), {
  maxLength: 60,
  size: 'max',
});

test('in any text, citations lie inside it and come in order', () => {
  fc.assert(
    fc.property(soup, (words) => {
      const text = words.join('');
      let before = 0;
      for (const { start, end } of complete(readDocument(text, titles)).citations) {
        expect([before <= start, start < end, end <= text.length]).toEqual([true, true, true]);
        before = start;
      }
    }),
    RUNS,
  );
});

test('line endings and a byte order mark change nothing', () => {
  const meaning = (text: string) =>
    complete(readDocument(text, titles)).citations.map(({ start: _, end: __, ...rest }) => rest);
  fc.assert(
    fc.property(soup, (words) => {
      const text = words.join('').replaceAll('\r', '');
      expect(meaning(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(meaning(text));
    }),
    RUNS,
  );
});
