import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statuteOf } from '../../src/law/statute.ts';
import { parseXml } from '../../src/law/xml.ts';
import { TextBlock } from '../../src/store/text/block.ts';
import { BlockWriter } from '../../src/store/text/block-writer.ts';
import { MAX_SYMBOLS } from '../../src/store/text/codebook.ts';
import { learnCodebook } from '../../src/store/text/learn.ts';
import { holds, legalText } from '../law/arbitraries.ts';
import { loadFixtures } from '../stand-in/index.ts';

const statutes = await Promise.all(
  (await loadFixtures(['reading'])).map(async ({ revisions }) => statuteOf(parseXml(await revisions[0].xml()))),
);
const learnt = learnCodebook(statutes);
const full = {
  symbols: Array.from({ length: MAX_SYMBOLS }, (_, rank) => String.fromCharCode(0x4e00 + rank)),
  phrases: new Uint8Array(),
};

const anyUnit = fc.oneof(fc.nat(8), fc.nat(0xffff), fc.integer({ min: 0x4e00, max: 0x4e00 + MAX_SYMBOLS }));
const text = fc.oneof(
  legalText,
  fc.string({ unit: anyUnit.map((code) => String.fromCharCode(code)) }),
  fc.constantFrom('<Item', '@Num=1'),
);
const { node } = fc.letrec((tie) => ({
  node: fc.record(
    {
      tag: fc.constantFrom('Sentence', 'Item', 'Unheard'),
      attr: fc.dictionary(fc.constantFrom('Num', 'src'), fc.oneof(text, fc.constant('1')), { noNullPrototype: true }),
      children: fc.array(fc.oneof({ maxDepth: 3 }, text, tie('node')), { maxLength: 4 }),
    },
    { noNullPrototype: true },
  ),
}));
const head = fc.record({
  kind: fc.constantFrom('article', 'appendix'),
  provision: fc.nat(999),
  num: text,
  title: text,
  caption: text,
  headings: fc.array(fc.record({ tag: fc.constant('Part'), num: text, title: text }), { maxLength: 2 }),
});

function blockOf(units, codebook, writer = new BlockWriter(codebook.symbols)) {
  for (const [unit, tree] of units) writer.add(unit, tree);
  return new TextBlock(writer.take(), codebook);
}

test.each([
  ['a learnt', learnt],
  ['an empty', learnCodebook([])],
  ['a full', full],
])('any units come back whole, in any order, under %s codebook', (_, codebook) => {
  const writer = new BlockWriter(codebook.symbols);
  holds(
    fc.property(fc.array(fc.tuple(head, node), { maxLength: 3 }), (units) => {
      const block = blockOf(units, codebook, writer);
      expect(block.units).toBe(units.length);
      for (const [at, unit] of [...units.entries()].reverse()) expect([block.head(at), block.node(at)]).toEqual(unit);
    }),
  );
});

test('a sentence of a million characters comes back whole', () => {
  const tree = { tag: 'Sentence', attr: {}, children: ['の𠮷鬱'.repeat(250_000)] };
  expect(blockOf([[statutes[0].units[0], tree]], learnt).node(0)).toEqual(tree);
});

test('a block that ends early is an error, not a shorter article', () => {
  const writer = new BlockWriter(learnt.symbols);
  writer.add(statutes[0].units[0], statutes[0].node(statutes[0].units[0]));
  expect(() => new TextBlock(writer.take().slice(0, -1), learnt).node(0)).toThrow('damaged');
});
