import { expect, test } from 'vitest';
import { Cache, lazy, memoize } from '../src/cache.ts';

const MIB = 1 << 20;

test('caches share one budget, and the entry least recently used in any of them goes first', () => {
  const [texts, replies] = [new Cache(() => 40 * MIB), new Cache(() => 40 * MIB)];
  texts.set('a', 1);
  replies.set('a', 2);
  texts.get('a');
  texts.set('b', 3);
  expect([texts.get('a'), replies.get('a'), texts.get('b')]).toEqual([1, undefined, 3]);
});

test('a replaced entry is charged once, and one larger than the budget still stays', () => {
  const cache = new Cache();
  cache.set('other', 0, 40 * MIB);
  for (const value of [1, 2, 3]) cache.set('same', value, 40 * MIB);
  expect([cache.get('other'), cache.get('same')]).toEqual([0, 3]);
  cache.set('huge', 4, 1000 * MIB);
  expect([cache.get('huge'), cache.get('same')]).toEqual([4, undefined]);
});

test('memoize and lazy make a value once', () => {
  let made = 0;
  const [perOwner, once, owner] = [memoize(() => void made++), lazy(() => [made++]), {}];
  for (const one of [owner, owner, {}]) perOwner(one);
  expect([once(), once(), made]).toEqual([[2], [2], 3]);
});
