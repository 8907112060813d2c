import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseQuery } from '../../../src/features/search/query.ts';

const settings = { seed: 4, numRuns: 300 };
const word = fc.string({ unit: fc.constantFrom(...'相殺の、。「」ab7ア𠮷'), minLength: 1, maxLength: 5 });
const phrase = fc.tuple(word, fc.constantFrom(' ', ' OR ', ' -', '|', '(*:)'), word).map((parts) => parts.join(''));
const term = fc.oneof(
  word.map((text) => ({ text, quoted: false })),
  phrase.map((text) => ({ text, quoted: true })),
);
const query = fc.record({
  groups: fc.array(fc.array(term, { minLength: 1, maxLength: 3 }), { maxLength: 4 }),
  excluded: fc.array(term, { maxLength: 2 }),
});

const written = ({ text, quoted }: { text: string; quoted: boolean }) => (quoted ? `"${text}"` : text);
const wide = (text: string) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

test('a query reads back as it was written, in any spelling of the operators and at any width', () => {
  const spelling = fc.tuple(
    fc.constantFrom(' ', '　', '\r\n', ' AND '),
    fc.constantFrom(' OR ', '|', ' | '),
    fc.constantFrom('-', 'NOT '),
  );
  fc.assert(
    fc.property(query, spelling, ({ groups, excluded }, [and, or, not]) => {
      const text = [
        ...groups.map((group) => group.map(written).join(or)),
        ...excluded.map((one) => not + written(one)),
      ].join(and);
      expect(parseQuery(text)).toEqual({ groups, excluded });
      expect(parseQuery(`\ufeff${wide(text)}`)).toEqual({ groups, excluded });
    }),
    settings,
  );
});

test('any text is a query without an empty term or group', () => {
  const noise = fc.array(
    fc.oneof(
      fc.constantFrom('"', '-', '|', ' ', 'OR', 'NOT', '*', '(', '\0'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
  );
  fc.assert(
    fc.property(noise, (pieces) => {
      const { groups, excluded } = parseQuery(pieces.join(''));
      for (const group of groups) expect(group.length).toBeGreaterThan(0);
      for (const { text } of [...groups.flat(), ...excluded]) expect(text.trim()).not.toBe('');
    }),
    settings,
  );
});

test('an operator with nothing to join and a quote that never closes are passed over', () => {
  expect(parseQuery('OR "相殺 OR')).toEqual(parseQuery('相殺'));
});

test('a dash inside a term excludes nothing', () => {
  expect(parseQuery('１８３―２')).toEqual({ groups: [[{ text: '183-2', quoted: false }]], excluded: [] });
});

test('half-width kana and detached voicing marks are read as statutes print them', () => {
  expect(parseQuery('ｶﾞｽ か\u3099す')).toEqual(parseQuery('ガス がす'));
});
