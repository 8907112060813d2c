import { expect, it } from 'vitest';
import { readCommencement } from '../../../src/citations/commencement/commencement.ts';
import { lastDayOf } from '../../../src/citations/commencement/periods.ts';
import { ruleTerm } from '../../../src/citations/commencement/term.ts';
import { addDays } from '../../../src/law/dates.ts';
import { toKanji, toKanjiDigits } from '../../../src/law/numerals.ts';
import { seeded } from '../../support/random.ts';
import { article, law, suppl } from '../relations/made-up.ts';

const random = seeded('commencement');
const someDay = () => addDays('2020-01-01', random.below(3000));
const written = (day, numeral = toKanji) => {
  const [year, month, date] = day.split('-').map(Number);
  return `令和${numeral(year - 2018)}年${numeral(month)}月${numeral(date)}日`;
};
const amended = (promulgated, ...articles) =>
  law([article(1, '本則'), suppl(`${written(promulgated, toKanjiDigits)}法律第九〇二号`, ...articles)]);

/** Walks the calendar a day at a time, as the Civil Code describes it. */
function walk(first, months) {
  let day = first;
  for (let turned = 0; turned < months; turned += Number(day.endsWith('-01'))) day = addDays(day, 1);
  const month = day.slice(0, 7);
  while (day.startsWith(month) && day.slice(8) < first.slice(8)) day = addDays(day, 1);
  return addDays(day, -1);
}

it('ends a period of months where a walk through the calendar does', () => {
  for (let run = 0; run < 200; run++) {
    const first =
      run % 2
        ? someDay()
        : `${2020 + random.below(9)}-${random.pick(['01', '03', '08', '12'])}-${29 + random.below(3)}`;
    const months = 1 + random.below(30);
    expect(lastDayOf(first, { months, days: 0 }), `${first} + ${months}`).toBe(walk(first, months));
  }
});

it('reads back any date, period and window that a clause is written with', () => {
  for (let run = 0; run < 100; run++) {
    const [promulgated, years, months, days] = [someDay(), random.below(3), 1 + random.below(11), 1 + random.below(90)];
    const date = addDays(promulgated, random.below(900));
    const length = `${years ? `${toKanji(years)}年` : ''}${toKanji(months)}${random.pick(['月', '箇月'])}`;
    const last = walk(promulgated, 12 * years + months);
    const statute = amended(
      promulgated,
      article(1, [
        `この法律は、公布の日から起算して${length}を超えない範囲内において政令で定める日から施行する。ただし、次の各号に掲げる規定は、当該各号に定める日から施行する。`,
        `第一条の規定　${written(date)}`,
        `第二条の規定　公布の日から起算して${length}を経過した日`,
        `第三条の規定　公布の日から起算して${toKanji(days)}日を経過した日`,
      ]),
    );
    expect(readCommencement({ statute, provision: 1 }).stages.map(({ day }) => [day.earliest, day.latest])).toEqual([
      [promulgated, last],
      ...[date, addDays(last, 1), addDays(promulgated, days)].map((day) => [day, day]),
    ]);
  }
});

it('gives any jumble of its own words a term that agrees with itself', () => {
  const words =
    '施行日 同日 同年 同月一日 令和六年 度 二月 三十日 から まで の間 に は、 以後 前 起算して 三年 を経過する日 の属する月 の翌日 又は のいずれか遅い日 （ ） 「 」 〔 以下「基準日」という。 基準日 前項の場合 。'.split(
      ' ',
    );
  for (let run = 0; run < 400; run++) {
    const text = () => Array.from({ length: 1 + random.below(25) }, () => random.pick(words)).join('');
    const statute = amended(someDay(), article(1, `この法律は、${text()}から施行する。`), article(2, text(), text()));
    const day = someDay();
    const { state, from = day, until = day } = ruleTerm({ statute, unit: statute.article(1, '2'), paragraph: 2 }, day);
    expect(`${from} ${until}`).toMatch(/^\d{4}-\d\d-\d\d \d{4}-\d\d-\d\d$/);
    if (state === 'running') expect([from <= day, day <= until]).toEqual([true, true]);
    if (until < day) expect(state).toBe('ended');
  }
});
