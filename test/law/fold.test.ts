import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compact, foldWidth } from '../../src/law/fold.ts';
import { holds, legalText, widen } from './arbitraries.ts';

it('keeps the length of any text, so that offsets carry over', () => {
  holds(
    fc.property(fc.oneof(legalText, fc.string({ unit: 'binary' })), (text) => foldWidth(text).length === text.length),
  );
});

it('undoes full width', () => {
  holds(fc.property(fc.string(), (ascii) => foldWidth(widen(ascii)) === ascii));
});

it('folds the seven dashes, both tildes and the wide space, and keeps case and the long vowel', () => {
  expect(foldWidth('－‐‑–—―−～〜　ａＡー')).toBe('-------~~ aAー');
});

it('compacts alike whatever the width, composition or spacing', () => {
  holds(
    fc.property(legalText, (text) => {
      for (const variant of [widen(text), text.normalize('NFD'), `\ufeff ${text}\u200b\r\n`, compact(text)]) {
        expect(compact(variant)).toBe(compact(text));
      }
    }),
  );
});
