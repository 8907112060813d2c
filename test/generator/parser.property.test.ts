import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outputsOf } from '../../generator/generate.ts';
import { typeText } from '../../generator/pages/spec-view.ts';
import { parseType } from '../../generator/parse/type-expression.ts';
import { build, ROOT, SAMPLE } from './scratch.ts';

const seed = 20260301;

const bounds = fc.record(
  { min: fc.nat(5), max: fc.integer({ min: 5, max: 99 }) },
  { requiredKeys: [], noNullPrototype: true },
);
const leaf = fc.oneof(
  fc.tuple(fc.constantFrom('string', 'integer', 'number'), bounds).map(([kind, range]) => ({ kind, ...range })),
  fc.constantFrom('boolean', 'date', 'object', 'null').map((kind) => ({ kind })),
  fc.subarray(['a', 'b_c', '法律', 'x-1'], { minLength: 1 }).map((values) => ({ kind: 'enum', values })),
  fc.constant({ kind: 'named', name: 'Meta' }),
);

function types(depth) {
  if (depth === 0) return leaf;
  const inner = types(depth - 1);
  const single = fc.oneof(
    leaf,
    fc.tuple(inner, bounds).map(([item, range]) => ({ kind: 'list', item, ...range })),
    inner.map((value) => ({ kind: 'map', value })),
  );
  return fc.oneof(
    single,
    fc.array(single, { minLength: 2, maxLength: 2 }).map((members) => ({ kind: 'union', members })),
  );
}

describe('the parser of types', () => {
  it('reads back whatever a page prints', () => {
    fc.assert(
      fc.property(types(2), (type) => void expect(parseType(typeText(type))).toEqual(type)),
      { seed, numRuns: 500 },
    );
  });

  it('answers any other text with a SyntaxError', () => {
    const token = fc.constantFrom(
      'string',
      'enum(',
      'map(',
      '(',
      ')',
      '[',
      ']',
      '|',
      '..',
      '1',
      '-',
      ',',
      ' ',
      'A',
      '法',
    );
    const outcome = (text) => {
      try {
        return parseType(text).kind;
      } catch (error) {
        if (error instanceof SyntaxError) return 'refused';
        throw error;
      }
    };
    fc.assert(
      fc.property(fc.string({ unit: token }), (text) => outcome(text).length > 0),
      { seed, numRuns: 2000 },
    );
    expect(outcome('('.repeat(100_000))).toBe('refused');
  });
});

describe('the parser of specs', () => {
  const debris = fc.oneof(
    fc.constantFrom(
      '|',
      '`',
      '```',
      '\n',
      '\n## ',
      '\n### ',
      '\n---\n',
      ': ',
      '&a [*a]',
      '{',
      '__proto__',
      '?',
      'null',
      '',
    ),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  const cuts = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(30), debris), { minLength: 1, maxLength: 3 });

  it('either emits a damaged spec or blames lines that it has', () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(cuts, (damage) => {
        const text = damage.reduce(
          (whole, [at, length, put]) => whole.slice(0, at) + put + whole.slice(at + length),
          SAMPLE,
        );
        const { project, problems } = build(text);
        outcomes.add(problems.length === 0);
        if (problems.length === 0) expect(outputsOf(project, ROOT).has('generated/specs/count_articles.ts')).toBe(true);
        for (const { line } of problems) expect(text.split('\n')[line - 1]).toBeDefined();
      }),
      { seed, numRuns: 200 },
    );
    expect(outcomes.size).toBe(2);
  });
});
