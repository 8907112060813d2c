import { expect, test } from 'vitest';
import { scanPhrases } from '../../src/citations/grammar/scan.ts';
import { knownNames } from '../../src/citations/known-names.ts';

const known = knownNames(['民法', '法法', '所令', '消費税法']);
const read = (text, lenient = true) =>
  scanPhrases(text, { known, lenient }).map(({ law, previous, steps }) =>
    [previous ? '+' : (law?.name ?? ''), ...steps.map(({ level, num }) => level[0] + num)].join(' ').trim(),
  );

test.each([
  ['民法709条', ['民法 a709']],
  ['民法 第７０９条の２ 第1項', ['民法 a709_2 p1']],
  ['民法七〇九条', ['民法 a709']],
  ['消費税法第30条第1項、第2項', ['消費税法 a30 p1', '+ p2']],
  ['消費税法30条1項、2項及び31条', ['消費税法 a30 p1', '+ p2', '+ a31']],
  ['（法法22②一イ、③、22の2）', ['法法 a22 p2 i1 sイ', '+ p3', '+ a22_2']],
  ['所令30', ['所令 a30']],
  ['同法415条', ['同法 a415']],
  ['民法 2020年改正では3項目と5号室', ['民法']],
  ['方法22と手法3', []],
])('%s', (text, expected) => expect(read(text)).toEqual(expected));

test('statutes are not read leniently', () => expect(read('民法709条、法法22②', false)).toEqual(['民法', '法法']));
