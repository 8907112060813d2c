import { expect, test } from 'vitest';
import { wholeWords } from '../../../src/law/diff/whole-words.ts';
import { changedWords, isKept } from '../../../src/law/diff/words.ts';

test.each([
  ['別に定める額', '別に定めた額', '定める', '定めた'],
  ['これを定める。', 'これを認める。', '定める', '認める'],
  ['検査を忌避した者', '検査を忌避したとき', '忌避した者', '忌避したとき'],
  ['知事の許可', '知事が許可', 'の', 'が'],
])('%s → %s is underlined in whole words', (before, after, deleted, added) => {
  const segments = wholeWords(changedWords(before, after));
  expect(segments.filter((segment) => !isKept(segment))).toEqual([{ before: deleted, after: added }]);
  expect(segments.map((segment) => segment.before).join('')).toBe(before);
  expect(segments.map((segment) => segment.after).join('')).toBe(after);
});
