import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeSnippet, SNIPPET_CHARS, wordFinder } from '../../../src/features/search/snippet.ts';

const snippet = (text: string, ...words: string[]) => makeSnippet(text, wordFinder(words)(text));

test('a snippet is a well-formed piece of the text that shows the word', () => {
  const filler = fc.string({ unit: fc.constantFrom(...'あ𠮷Ａ（'), maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      const text = `${before}相殺${after}`;
      const html = snippet(text, '相殺');
      const piece = html.replace(/<\/?b>| … /g, '');
      expect(html).toContain('<b>相殺</b>');
      expect(text).toContain(piece);
      expect(piece).not.toMatch(/\p{Surrogate}/u);
      expect(piece.length).toBeLessThanOrEqual(SNIPPET_CHARS + 1);
      expect(html.includes(' … ')).toBe(piece !== text);
    }),
    { seed: 4 },
  );
});

test('overlapping words are one mark', () => {
  expect(snippet('損害賠償を', '損害', '害賠', '賠償')).toBe('<b>損害賠償</b>を');
});

test('the window goes where most of the words are', () => {
  expect(snippet(`甲${'あ'.repeat(400)}甲と乙`, '甲', '乙')).toMatch(/^ … あ+<b>甲<\/b>と<b>乙<\/b>$/);
});

test('markup in a law stays text, and a word is no pattern', () => {
  expect(snippet('<i>a.c & abc', 'a.c')).toBe('&lt;i&gt;<b>a.c</b> &amp; abc');
});
