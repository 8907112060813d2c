import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString as plainText } from 'mdast-util-to-string';
import { describe, expect, test } from 'vitest';
import { renderBody } from '../../src/law/render/markdown.ts';
import { withReadingAid } from '../../src/law/render/reading-aid.ts';
import { hasShared } from '../shared.ts';
import { renderCorpus } from '../support/rendering.ts';
import { missingRuns } from '../support/sentences.ts';

const seeded = { seed: 1, numRuns: 500 };
const textOver = (alphabet, limits) => fc.string({ unit: fc.constantFrom(...alphabet), ...limits });

test("a law's text stays text in Markdown", () => {
  const property = fc.property(
    textOver([...'法a1.)#>+=|-*_`<>[]()!&;\\~'], { minLength: 1, maxLength: 12 }),
    (text) => {
      const tree = fromMarkdown(renderBody({ tag: 'Sentence', attr: {}, children: [text] }));
      expect(tree.children).toMatchObject([{ type: 'paragraph', children: [{ type: 'text' }] }]);
      expect(plainText(tree)).toBe(text);
    },
  );
  fc.assert(property, seeded);
});

test.each([
  ['一億二千万五百円', '120,000,500円'],
  ['千分の〇・五', '1,000分の0.5'],
  ['数十万円', '数十万円'],
  ['十分の一部', '十分の一部'],
  ['十分の二十部', '十分の二十部'],
  ['第十条', '第十条'],
])('the reading aid turns %s into %s', (text, expected) => {
  expect(withReadingAid(text)).toBe(expected);
});

test('the sentence check notices a loss and a swap', () => {
  expect(missingRuns(['甲', '乙'], '甲')).toEqual(['乙']);
  expect(missingRuns(['甲', '乙'], '乙甲')).toEqual(['乙']);
});

describe.skipIf(!hasShared)('corpus', () => {
  test('every article in small.zip renders with all its sentences, in order', async () => {
    expect(await renderCorpus('small')).toMatchObject({ revisions: 136, faults: [] });
  });
});
