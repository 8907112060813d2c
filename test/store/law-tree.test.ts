import { expect, test } from 'vitest';
import { statuteOf } from '../../src/law/statute.ts';
import { parseXml } from '../../src/law/xml.ts';
import { lawTree } from '../../src/store/text/law-tree.ts';
import { loadFixtures } from '../stand-in/index.ts';

const flat = (statute) => [statute.title, statute.lawNum, statute.provisions, statute.units, statute.units.map(statute.node)];

test('a law that is joined from its units is cut into the same units again', async () => {
  const kinds = new Set();
  for (const { revisions } of await loadFixtures(['reading', 'graph', 'files'])) {
    const statute = statuteOf(parseXml(await revisions[0].xml()));
    expect(flat(statuteOf(lawTree(statute)))).toEqual(flat(statute));
    for (const { kind } of statute.units) kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual(['appendix', 'article', 'enactment', 'heading', 'paragraphs', 'preamble']);
});
