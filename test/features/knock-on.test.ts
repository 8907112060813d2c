import { expect, test } from 'vitest';
import { isKnockOn } from '../../src/features/calendar/knock-on.ts';

test.each([
  ['第三条の届出', '第四条第一項の届出', true],
  ['第三号及び第四号の額', '第四号及び第五号の額', true],
  ['第二条から第四条までの規定', '第三条から第五条までの規定', true],
  ['温室（以下この条において「施設」という。）', '温室（以下この条及び次条において「施設」という。）', true],
  ['架空温室法（令和元年法律第九百号）による', '架空栽培法（令和元年法律第九百号）による', true],
  ['独立行政法人架空会館が行う', '独立行政法人架空機構が行う', true],
  ['第二条から第四条までの規定', '第二条から第五条までの規定', false],
  ['第三条の届出', '第三条又は第四条の届出', false],
  ['第二条第一項、第五条第一項の命令', '第五条第一項、第九条第一項の命令', false],
  ['架空温室法（令和元年法律第九百号）による', '架空栽培法（令和二年法律第九百一号）による', false],
  ['第三条の三分の一', '第三条の四分の一', false],
  ['知事に届け出る', '市長に届け出る', false],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 %s → %s', (before, after, expected) => {
  expect(isKnockOn(before, after)).toBe(expected);
});
