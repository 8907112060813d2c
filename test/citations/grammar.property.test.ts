import fc from 'fast-check';
import { expect, test } from 'vitest';
import { definitionsIn } from '../../src/citations/definitions.ts';
import { scanPhrases } from '../../src/citations/grammar/scan.ts';
import { knownNames } from '../../src/citations/known-names.ts';
import { readerOf } from '../../src/citations/reader.ts';
import { kanjiLabel, numLabel } from '../../src/law/numbering.ts';
import { passagesOf } from '../../src/law/passages.ts';
import { article, item, p, suppl, table } from '../fixtures/builder.ts';
import { fullArticle, madeUp } from './read.ts';

const runs = { seed: 5, numRuns: 400 };
const known = knownNames(['民法', '会社法', '法法']);
const WORDS =
  `第一条 第二項 第三号 の二 イ （１） 前条 次項 前各号 前二項 次各項 前九九条 同条 同法 同号 同表 この章 この条 附則 別表第一 民法 会社法 法 新法 法法 22 ② （ ） 「 」 、 。 　
  及び から まで を除く。 中 とあるのは と、 以下 という。 において 同じ。 とは をいう 平成元年法律第一号 改正前の の改正規定 政令で定める の規定を準用する 第〇条 の表 𠮷`.split(
    /[ \n]+/,
  );
const soup = fc
  .array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...WORDS) }, fc.stringMatching(/^[ぁ-んァ-ン一-鿿]{1,2}$/u)),
    { minLength: 1, maxLength: 40, size: 'max' },
  )
  .map((words) => `あ${words.join('')}`);

test('any text is read without a throw, and every offset is right', () => {
  fc.assert(
    fc.property(soup, soup, (one, other) => {
      const body = () => [one, p(other, item(1, one), table([[one, other, one]]))];
      const statute = madeUp([
        fullArticle(1),
        article(2, '', ...body()),
        suppl('令和元年六月一四日法律第九五二号 抄', ...body()),
      ]);
      const reader = readerOf(statute, known);
      for (const unit of statute.units) {
        const passages = passagesOf(statute.node(unit));
        const { citations, delegations } = reader.read(unit);
        for (const { passage, start, end, raw } of [...citations, ...delegations]) {
          expect(start).toBeLessThan(end);
          expect(passages[passage].text.slice(start, end)).toBe(raw);
        }
        for (const { target, unresolved } of citations) expect(!target).toBe(!!unresolved);
        for (const { term } of definitionsIn(statute, unit)) expect(one + other).toContain(term);
      }
      for (const { start, end } of scanPhrases(one, { known, lenient: true }))
        expect(one.slice(start, end)).not.toBe('');
    }),
    runs,
  );
});

test('a generated citation reads back as the address that it was made from', () => {
  const num = fc
    .tuple(fc.integer({ min: 1, max: 1100 }), fc.array(fc.integer({ min: 2, max: 99 }), { maxLength: 3 }))
    .map((steps) => steps.flat().join('_'));
  const address = fc.record(
    { article: num, paragraph: fc.integer({ min: 1, max: 40 }), item: num },
    { requiredKeys: ['article'] },
  );
  const label = fc.constantFrom(kanjiLabel, numLabel);
  fc.assert(
    fc.property(fc.array(address, { minLength: 1, maxLength: 5 }), label, (list, spell) => {
      const written = list.map(
        ({ article, paragraph, item }) =>
          spell(article, '条') + (paragraph ? spell(`${paragraph}`, '項') : '') + (item ? spell(item, '号') : ''),
      );
      const statute = madeUp([article(1, '', `届出は、民法${written.join('、')}の規定による。`)]);
      const { citations } = readerOf(statute, known).read(statute.units[0]);
      expect(citations.map(({ target }) => target)).toMatchObject(
        list.map((one) => ({ law: { title: '民法' }, ...one })),
      );
    }),
    runs,
  );
});

test('a unit reads the same whatever was read before it', () => {
  fc.assert(
    fc.property(fc.array(soup, { minLength: 3, maxLength: 3 }), (texts) => {
      const statute = madeUp(
        texts.map((text, index) => article(index + 1, '', `民法（以下「新法」という。）${text}`, text)),
      );
      const warm = readerOf(statute);
      for (const unit of statute.units.toReversed()) warm.read(unit);
      for (const unit of statute.units) expect(warm.read(unit)).toEqual(readerOf(statute).read(unit));
    }),
    { ...runs, numRuns: 100 },
  );
});

// At this length, work that grows with the square of the text takes minutes, and the test's own timeout catches it.
test.each([
  '第一条、',
  '（',
  '「',
  '第一条（',
  '民法（',
  '法',
  '一',
  '第',
  '1、',
  'イ、',
  '同法第一条',
  '第一条中「前項」とあるのは「次項」と、',
  '（次条において同じ。）',
  '省令、',
  '政令で定める',
  '甲法（以下「乙法」という。）乙法第一条',
  '同法（以下「丙法」という。）丙法第一条',
  '「甲」とは、',
  '令（あ',
  '第一条の改正規定、',
  '甲法（平成元年法律第一号）に関する法律第一条',
])('%s repeated to 200,000 characters is read in linear time', { timeout: 20_000 }, (piece) => {
  const text = piece.repeat(200_000 / piece.length);
  const statute = madeUp([article(1, '', 'あ')]);
  const [passage] = passagesOf(statute.node(statute.units[0]));
  const { citations } = readerOf(statute, known).read(statute.units[0], [{ ...passage, text }]);
  expect(citations.length).toBeLessThan(text.length);
  expect(scanPhrases(text, { known, lenient: true }).length).toBeLessThan(text.length);
});
