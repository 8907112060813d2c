import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitList } from '../../src/runtime/pager/fit.ts';
import { pageOfList, pageOfText, pageOfTree } from '../../src/runtime/pager/pages.ts';
import { shorten, sliceText } from '../../src/runtime/reply-size.ts';
import { sizeFaults } from '../examples/invariants.ts';

const { signal } = new AbortController();
const SEEDED = { seed: 10, numRuns: 25 };
const run = fc
  .tuple(fc.constantFrom('あ', 'a', '𠮷', '"', '\u0001', '文。', '行\n'), fc.integer({ min: 1, max: 1500 }))
  .map(([unit, times]) => unit.repeat(times));
const noticeLengths = fc.array(fc.nat(6000), { minLength: 1, maxLength: 5 });

/** Follows `next` to the end. The rest of the reply has another length on each call. */
async function follow(pageOf, content, lengths = [0]) {
  const pages = [];
  for (let args = {}; args; args = pages.at(-1).next) {
    const notice = '注'.repeat(lengths[pages.length % lengths.length]);
    pages.push(await pageOf({ args, signal }, content, (part, page) => ({ notice, part, ...page })));
    expect(sizeFaults(pages.at(-1))).toEqual([]);
    expect(pages.at(-1).number).toBe(pages.length);
  }
  expect(pages.at(-1).count).toBe(pages.length);
  return pages;
}

test('SPEC-EGOV-COMMON-ERRORS-111 the pages of a list or a text add up to it', async () => {
  const items = fc.array(run, { maxLength: 150, size: 'max' });
  await fc.assert(
    fc.asyncProperty(items, noticeLengths, async (list, lengths) => {
      expect((await follow(pageOfList, list, lengths)).flatMap(({ part }) => part)).toEqual(list);
      const parts = (await follow(pageOfText, list.join(''), lengths)).map(({ part }) => part);
      expect(parts.some((part) => /\p{Cs}/u.test(part))).toBe(false);
      expect(parts.join('').replaceAll('\n', '') === list.join('').replaceAll('\n', '')).toBe(true);
    }),
    SEEDED,
  );
});

test('the pages of a tree join into it', async () => {
  const node = (children) => ({ tag: 'Item', attr: {}, children });
  const some = (item) => fc.array(item, { maxLength: 4, size: 'max' }).map(node);
  const sentence = fc.tuple(run, fc.constantFrom(1, 1, 1, 20)).map(([text, times]) => node([text.repeat(times)]));
  function join(into, { children }, levels) {
    const [first, ...rest] = children;
    if (levels > 1) join(into.children.at(-1), first, levels - 1);
    else if (typeof first === 'string') into.children.push(into.children.pop() + first);
    else into.children.push(first);
    into.children.push(...rest);
  }
  await fc.assert(
    fc.asyncProperty(some(some(some(sentence))), noticeLengths, async (tree, lengths) => {
      const [first, ...later] = structuredClone(await follow(pageOfTree, tree, lengths));
      for (const { part, continued } of later) join(first.part, part, continued);
      expect(JSON.stringify(first.part) === JSON.stringify(tree)).toBe(true);
    }),
    SEEDED,
  );
});

test('a list fills its reply, and is read only a little past the cut', async () => {
  let read = 0;
  function* endless() {
    for (;;) yield `${++read}`.padEnd(100, 'あ');
  }
  const { shown } = await fitList({}, endless(), (shown) => ({ shown }));
  expect(sizeFaults({ shown })).toEqual([]);
  expect(sizeFaults({ shown: [...shown, shown.at(-1)] })).toHaveLength(1);
  expect(read).toBeLessThanOrEqual(2 * shown.length + 1);
});

const TABLE = [
  '| 号 | 名 |',
  '| --- | --- |',
  ...Array.from({ length: 900 }, (_, n) => `| ${n} | ${'品'.repeat(40)} |`),
];
const table = TABLE.join('\n');
const tablePage = (args, uncut) => pageOfText({ args, uncut, signal }, table, (part, page) => ({ part, ...page }));

test('a table that runs on repeats its header, and is cut between rows', async () => {
  const pages = (await follow(pageOfText, table)).map(({ part }) => part.split('\n'));
  expect(pages.length).toBeGreaterThan(2);
  for (const lines of pages) expect(lines.slice(0, 2)).toEqual(TABLE.slice(0, 2));
  expect(pages.flatMap((lines) => lines.slice(2))).toEqual(TABLE.slice(2));
});

test('a page is found by its number, whichever cursor comes with it', async () => {
  const plain = await tablePage({ page: 3 });
  const { cursor } = (await tablePage({})).next;
  expect(await tablePage({ page: 3, cursor })).toEqual(plain);
  expect(await tablePage({ page: 1, cursor })).toEqual(await tablePage({}));
  expect(await tablePage({ cursor })).toEqual(await tablePage({ page: 2 }));
  await expect(tablePage({ page: 99 })).rejects.toMatchObject({ failure: { code: 'RANGE_NOT_FOUND' } });
  for (const bad of ['x', '2.9999999.3', '0.0.0', '2.5.1'])
    await expect(tablePage({ cursor: bad })).rejects.toThrow('cursor');
});

test('a call for whole results gets one page', async () => {
  expect(await tablePage({}, true)).toEqual({ part: table, number: 1, count: 1, next: undefined });
});

test('no cut splits a surrogate pair', () => {
  expect(sliceText('𠮷野𠮷', 1, 4)).toBe('野');
  expect(shorten('あ𠮷野家', 3)).toBe('あ…');
});
