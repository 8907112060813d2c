import { expect, it } from 'vitest';
import { mismatches } from './match.ts';

/** The expectation, a value that matches it, and values that do not. */
const CASES = [
  ['1', '1', [1, undefined]],
  [null, null, [undefined, {}]],
  [{ a: { b: 1 } }, { a: { b: 1, c: 2 }, d: 3 }, [{ a: { b: 2 } }, { a: null }, {}]],
  [{}, { a: 1 }, [undefined, 'text']],
  [[], [], [[1], undefined]],
  [[{ a: 1 }], [{ a: 1, b: 2 }], [[{ a: 1 }, { a: 1 }], [{ a: 2 }]]],
  [{ 'a.0.b': 1, 'a.-1.b': 2 }, { a: [{ b: 1 }, { b: 2 }] }, [{ a: [{ b: 1 }] }]],
  [{ $contains: ['甲', '乙'] }, '甲と乙', ['乙と甲', '甲', undefined]],
  [{ $contains: [{ a: 1 }, { a: 1 }] }, [{ a: 1 }, { a: 2 }, { a: 1 }], [[{ a: 1 }]]],
  [{ $lacks: ['甲', '乙'] }, '丙', ['丙と乙', undefined]],
  [{ a: { $absent: true } }, {}, [{ a: null }, undefined]],
  [{ $absent: false }, null, [undefined]],
  [{ $length: { $min: 1, $max: 2 } }, [1, 2], [[], [1, 2, 3], 2]],
  [{ $pattern: '^第' }, '第一条', ['附則第一条', 1]],
  [{ $every: { a: 1 } }, [{ a: 1 }], [[], [{ a: 1 }, { a: 2 }]]],
  [{ $exact: { a: 1 } }, { a: 1 }, [{ a: 1, b: 2 }]],
];

it.each(CASES)('%j', (expected, good, bad) => {
  expect(mismatches(good, expected, 'reply')).toEqual([]);
  for (const value of bad) expect(mismatches(value, expected, 'reply'), JSON.stringify(value)).not.toEqual([]);
});

it('names the path of each difference', () => {
  expect(mismatches({ a: [{ b: 1 }] }, { a: [{ b: 2 }], c: 'x' }, 'reply')).toEqual([
    'reply.a.0.b: expected 2, got 1',
    'reply.c: expected "x", got nothing',
  ]);
});
