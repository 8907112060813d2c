import { expect, test } from 'vitest';
import { statuteOf } from '../../src/law/statute.ts';
import { parseXml } from '../../src/law/xml.ts';
import { lawTree } from '../../src/store/text/law-tree.ts';
import { loadFixtures } from '../stand-in/index.ts';

const EMPTY_PARTS = `<Law><LawNum>架空の番号</LawNum><LawBody><LawTitle>架空法</LawTitle><MainProvision>
  <Chapter Num="1"><ChapterTitle>第一章</ChapterTitle><Section Num="1"><SectionTitle>第一節　削除</SectionTitle></Section></Chapter>
  </MainProvision><SupplProvision Extract="true"><SupplProvisionLabel>附則</SupplProvisionLabel></SupplProvision></LawBody></Law>`;

const flat = (statute) => [
  statute.title,
  statute.lawNum,
  statute.provisions,
  statute.units,
  statute.units.map(statute.node),
];

test('a law that is joined from its units is cut into the same units again', async () => {
  const kinds = new Set();
  const laws = await loadFixtures(['reading', 'graph', 'files']);
  for (const xml of [EMPTY_PARTS, ...(await Promise.all(laws.map(({ revisions }) => revisions[0].xml())))]) {
    const statute = statuteOf(parseXml(xml));
    expect(flat(statuteOf(lawTree(statute)))).toEqual(flat(statute));
    for (const { kind } of statute.units) kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual(['appendix', 'article', 'enactment', 'heading', 'paragraphs', 'preamble']);
});
