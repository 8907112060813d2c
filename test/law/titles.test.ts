import fc from 'fast-check';
import { expect, it } from 'vitest';
import { egovSpelling, nameKey } from '../../src/law/fold.ts';
import { citedTitle, titleNames } from '../../src/law/titles.ts';
import { holds, legalText, widen } from './arbitraries.ts';

it('gives one key to a name however it was typed or respelt', () => {
  holds(
    fc.property(legalText, (name) => {
      for (const variant of [widen(name), [...name].join('　'), nameKey(name), egovSpelling(name)]) {
        expect(nameKey(variant)).toBe(nameKey(name));
      }
    }),
  );
});

it.each([
  ['架空法第32条の2の額を定める政令', '架空法第三十二条の二の額を定める政令'],
  ['人事院規則10-4', '人事院規則一〇―四'],
  ['人事院規則十ー四', '人事院規則一〇―四'],
  ['ｻｲﾊﾞｰ架空(甲，乙)法', 'サイバー架空（甲、乙）法'],
  ['NPO 法', 'ＮＰＯ法'],
])('spells %s as e-Gov does', (typed, spelt) => {
  expect(egovSpelling(typed)).toBe(spelt);
});

it('keeps case', () => {
  expect(nameKey('pl法')).not.toBe(nameKey('PL法'));
});

it.each([
  ['架空法', []],
  ['架空法施行令　抄', ['架空法施行令']],
  ['架空法施行令（抄）', ['架空法施行令']],
  ['昭和二十二年法律第九百号（架空ニ関スル法律）', ['架空ニ関スル法律']],
  ['大正十二年勅令第九百号（架空ノ件）抄', ['大正十二年勅令第九百号（架空ノ件）', '架空ノ件']],
  ['人事院規則九―九九（架空手当）', ['人事院規則九―九九', '架空手当']],
  ['架空の業務（甲を除く。）', []],
])('finds the other names in %s', (title, others) => {
  expect(titleNames(title)).toEqual([title, ...others]);
  expect(citedTitle(title)).toBe(others.at(-1) ?? title);
});
