import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heaviestChain } from '../../../src/law/diff/chain.ts';
import { compareStatutes, isChanged } from '../../../src/law/diff/compare.ts';
import { follow, unchangedUnit } from '../../../src/law/diff/follow.ts';
import { outlineOf } from '../../../src/law/diff/outline.ts';
import { changedWords, isKept } from '../../../src/law/diff/words.ts';
import { complete } from '../../../src/law/steps.ts';
import { applyChanges } from './apply.ts';
import { madeUp } from './made-up.ts';
import { losesNothing, rebuilds } from './round-trip.ts';

const PURPOSE = 'この法律は、架空の灯台の管理について定めることを目的とする。';
const LICENCE = '灯台を設置しようとする者は、大臣の許可を受けなければならない。';
const REPORT = '管理者は、毎年度、点検の結果を都道府県知事に報告するものとする。';
const FEE = '手数料の額は、実費を勘案して政令で定める。';
const PENALTY = '虚偽の届出をした者は、十万円以下の過料に処する。';

const compare = (before, after) => complete(compareStatutes(before, after));
const brief = ({ type, before, after }) =>
  `${type} ${before?.label || before?.text || '-'} ${after?.label || after?.text || '-'}`;
const units = (before, after) =>
  compare(before, after)
    .children.flatMap(({ children }) => children)
    .filter(isChanged);
const fate = (before, after, num, position) => {
  const found = follow(compare(before, after), before.article(0, num), position);
  const { unit: now, ...levels } = found?.now ?? {};
  return found && { status: found.status, moved: found.moved, num: now?.num, ...levels };
};

describe('pairing', () => {
  test('an insertion moves what follows and rewords nothing', () => {
    const changes = units(madeUp([PURPOSE, LICENCE, REPORT]), madeUp([PURPOSE, FEE, LICENCE, REPORT]));
    expect(changes.map(brief)).toEqual(['added - 第二条', 'moved 第二条 第三条', 'moved 第三条 第四条']);
  });

  test('a number given to something else is a deletion and an addition', () => {
    const changes = units(madeUp([PURPOSE, LICENCE, REPORT]), madeUp([PURPOSE, FEE, REPORT]));
    expect(changes.map(brief)).toEqual(['deleted 第二条 -', 'added - 第二条']);
  });

  test('articles that merge into one 削除 are all deleted', () => {
    const after = madeUp([PURPOSE, { num: '2:3', paragraphs: ['削除'] }]);
    const changes = units(madeUp([PURPOSE, LICENCE, REPORT]), after);
    expect(changes.map(brief)).toEqual(['deleted 第二条 第二条及び第三条', 'deleted 第三条 -']);
  });

  test('an article that takes over a 削除 is added', () => {
    expect(units(madeUp([PURPOSE, '削除']), madeUp([PURPOSE, FEE])).map(brief)).toEqual(['added 第二条 第二条']);
  });

  test('a 附則 put before another leaves it unchanged', () => {
    const kept = { 令和三年五月一日法律第五号: [FEE] };
    const after = madeUp([PURPOSE], { suppls: { 令和二年五月一日法律第二号: [FEE], ...kept } });
    const provisions = compare(madeUp([PURPOSE], { suppls: kept }), after).children.slice(2);
    expect(provisions.map(({ type }) => type)).toEqual(['added', 'same']);
  });

  test('a heading that passes an article has moved, and the article has not', () => {
    const law = (first) =>
      madeUp([PURPOSE, LICENCE, REPORT], {
        chapters: [
          ['総則', first],
          ['管理', 3 - first],
        ],
      });
    expect(units(law(1), law(2)).map(brief)).toEqual(['moved 第二章 第二章']);
  });

  test('rows are paired although many read alike', () => {
    const rows = Array.from({ length: 300 }, (_, index) => (index % 50 ? ['同上', '同上'] : [`区分${index}`, '千円']));
    const edited = rows.toSpliced(120, 0, ['浮標', '五百円']).with(0, ['区分0', '二千円']);
    const [table] = units(madeUp([PURPOSE], { table: rows }), madeUp([PURPOSE], { table: edited }));
    expect(table.children.filter(isChanged).map(brief)).toEqual([
      'reworded 区分0｜千円 区分0｜二千円',
      'added - 浮標｜五百円',
    ]);
  });
});

describe('follow', () => {
  const before = madeUp([PURPOSE, { paragraphs: [[LICENCE, '名称', '所在地'], REPORT, PENALTY] }]);
  const after = madeUp([
    { paragraphs: [PURPOSE, REPORT] },
    FEE,
    { paragraphs: [[LICENCE.replace('大臣', '長官'), '光の色', '名称', '所在地']] },
  ]);

  test.each([
    [undefined, { status: 'reworded', moved: true, num: '3' }],
    [
      { paragraph: 1, item: '2' },
      { status: 'same', moved: true, num: '3', paragraph: 1, item: '3' },
    ],
    [{ item: '2' }, { status: 'same', num: '3', item: '3' }],
    [{ paragraph: 2 }, { status: 'same', moved: true, num: '1', paragraph: 2 }],
    [{ paragraph: 3 }, { status: 'deleted', num: undefined }],
  ])('article 2 %j', (position, expected) => {
    expect(fate(before, after, '2', position)).toMatchObject(expected);
  });

  test('a place that never existed has no fate', () => {
    expect(fate(before, after, '2', { paragraph: 9 })).toBeUndefined();
  });

  test('an item of an unchanged article is where it was', () => {
    expect(fate(before, before, '2', { paragraph: 1, item: '1' })).toMatchObject({
      status: 'same',
      moved: false,
      item: '1',
    });
  });

  test('an item rewritten outright is uncertain', () => {
    const law = (item) => madeUp([{ paragraphs: [[LICENCE, '名称', item]] }]);
    expect(fate(law('所在地'), law('光の色'), '1', { paragraph: 1, item: '2' }).status).toBe('uncertain');
  });

  test('an unchanged article is recognised without the outline of either law', () => {
    const lazy = (statute) => ({
      article: statute.article,
      node: statute.node,
      get units() {
        throw new Error('loaded');
      },
    });
    const [old, next] = [madeUp([PURPOSE, FEE]), madeUp([PURPOSE, REPORT])].map(lazy);
    expect(unchangedUnit(old, next, old.article(0, '1'))?.num).toBe('1');
    expect(unchangedUnit(old, next, old.article(0, '2'))).toBeUndefined();
  });
});

describe('changed words', () => {
  const changes = (before, after) => changedWords(before, after).filter((segment) => !isKept(segment));

  test('are whole terms and whole cited numbers', () => {
    expect(changes('第十条の二第一項の懲役又は罰金', '第十条の三第一項の拘禁刑又は罰金')).toEqual([
      { before: '第十条の二', after: '第十条の三' },
      { before: '懲役', after: '拘禁刑' },
    ]);
  });

  test('stay fine in a huge line with thousands of edits in few clauses', () => {
    const tail = `、${REPORT}`.repeat(2000);
    const found = changes(
      `${'甲の'.repeat(3000)}${tail}${FEE}`,
      `${'乙と'.repeat(3000)}${tail}${FEE.replace('政令', '省令')}`,
    );
    expect(found.at(-1)).toEqual({ before: '政令', after: '省令' });
  });
});

describe('properties', { timeout: 30_000 }, () => {
  const seed = { seed: 20260301, numRuns: 200 };
  const text = fc.oneof(
    fc.constantFrom(PURPOSE, LICENCE, REPORT, FEE, '削除', '同上', ''),
    fc
      .array(fc.constantFrom('灯台', 'の', '第三条', '、', '許可', '𠮷', LICENCE, '及び'), { maxLength: 8 })
      .map((words) => words.join('')),
  );
  const paragraphs = fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const num = fc.constantFrom(undefined, undefined, undefined, '2', '2_2', '3:5');
  const articles = fc.array(
    fc.record({ num, caption: fc.constantFrom(undefined, '（目的）', '（許可）'), paragraphs }),
    { maxLength: 7 },
  );
  const extras = fc.record({
    title: fc.constantFrom('架空法', '新架空法'),
    suppls: fc.dictionary(
      fc.constantFrom('令和二年法律第二号', '令和二年五月一日法律第二号', '令和三年法律第五号'),
      articles,
    ),
    table: fc.array(fc.array(text, { maxLength: 2 }), { maxLength: 8 }),
    chapters: fc.array(fc.tuple(fc.constantFrom('総則', '削除'), fc.nat(2)), { maxLength: 3 }),
  });
  const law = fc.tuple(articles, extras);

  test('applying the changes to the old text gives the new one', () => {
    fc.assert(
      fc.property(law, law, (one, other) => {
        const [before, after] = [madeUp(...one), madeUp(...other)];
        return losesNothing(after) && rebuilds(before, compare(before, after), after);
      }),
      seed,
    );
  });

  test('a law does not differ from itself', () => {
    fc.assert(
      fc.property(law, (one) => !isChanged(compare(madeUp(...one), madeUp(...one)))),
      seed,
    );
  });

  test('changes do not apply to another text', () => {
    const change = compare(madeUp([LICENCE]), madeUp([LICENCE.replace('大臣', '長官')]));
    expect(() => applyChanges(outlineOf(madeUp([REPORT])), change)).toThrow('lacks');
  });

  test('the stretches of a line spell both its versions', () => {
    const line = fc.oneof(text, fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(line, line, (before, after) => {
        const spelt = (side) =>
          changedWords(before, after)
            .map((segment) => segment[side])
            .join('');
        return spelt('before') === before && spelt('after') === after;
      }),
      seed,
    );
  });

  test('no chain of links outweighs the heaviest', () => {
    const links = fc.array(fc.record({ from: fc.nat(5), to: fc.nat(5), weight: fc.integer({ min: 1, max: 9 }) }), {
      maxLength: 9,
    });
    const best = (rest) =>
      Math.max(
        0,
        ...rest.map((link) => link.weight + best(rest.filter(({ from, to }) => from > link.from && to > link.to))),
      );
    fc.assert(
      fc.property(links, (all) => heaviestChain(all).reduce((sum, { weight }) => sum + weight, 0) === best(all)),
      seed,
    );
  });
});
