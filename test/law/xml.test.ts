import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_NESTING, MalformedLaw } from '../../src/law/limits.ts';
import { parseXml } from '../../src/law/xml.ts';
import { toXml } from '../stand-in/xml.ts';

const options = { seed: 20260301, numRuns: 300 };

const text = fc
  .string({ unit: fc.constantFrom(...'条一 　<>&"\'𠮷;#', '&amp;', ']]>'), minLength: 1 })
  .filter((text) => /[^ ]/.test(text));
const { element } = fc.letrec((tie) => ({
  element: fc.record(
    {
      tag: fc.constantFrom('Law', 'Sentence', 'Ruby', 'Subitem10'),
      attr: fc.dictionary(fc.constantFrom('Num', 'src', 'Kana'), fc.oneof(text, fc.constant('')), {
        noNullPrototype: true,
      }),
      children: fc
        .array(fc.oneof({ maxDepth: 3, depthIdentifier: 'tree' }, text, tie('element')), { maxLength: 4 })
        .map((children) =>
          children.filter((child, index) => typeof child !== 'string' || typeof children[index - 1] !== 'string'),
        ),
    },
    { noNullPrototype: true },
  ),
}));

it('reads back any tree, with or without a byte order mark and a declaration', () => {
  const prolog = fc.constantFrom('', '\ufeff', '\ufeff<?xml version="1.0" encoding="UTF-8"?>\r\n');
  fc.assert(
    fc.property(
      element,
      prolog,
      (tree, opening) => void expect(parseXml(`${opening}${toXml(tree)}\r\n`)).toEqual(tree),
    ),
    options,
  );
});

it('refuses a document cut off anywhere', () => {
  fc.assert(
    fc.property(element, fc.nat(), (tree, at) => {
      const xml = toXml(tree);
      expect(() => parseXml(xml.slice(0, at % xml.length))).toThrow(MalformedLaw);
    }),
    options,
  );
});

it('drops indentation but keeps a full-width space', () => {
  expect(parseXml('<A>\r\n\t<B>　</B>\n  </A>').children).toEqual([{ tag: 'B', attr: {}, children: ['　'] }]);
});

it('reads nesting up to the limit, and refuses more, or any entity', () => {
  const nested = (depth: number) => '<A>'.repeat(depth) + '</A>'.repeat(depth);
  expect(parseXml(nested(MAX_NESTING)).tag).toBe('A');
  expect(() => parseXml(nested(MAX_NESTING + 1))).toThrow('nesting');
  expect(() => parseXml('<!DOCTYPE A [<!ENTITY a "b">]><A>&a;</A>')).toThrow('doctype');
});
