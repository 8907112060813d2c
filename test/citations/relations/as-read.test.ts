import { expect, it } from 'vitest';
import { readerOf } from '../../../src/citations/reader.ts';
import { readAs } from '../../../src/citations/relations/as-read.ts';
import { reaches } from '../../../src/citations/relations/reach.ts';
import { substitutionsIn } from '../../../src/citations/relations/substitutions.ts';
import { passagesOf } from '../../../src/law/passages.ts';
import { article, BASE, law } from './made-up.ts';

function read(num, clause) {
  const statute = law([...BASE, article(9, clause)]);
  const [cited, citing] = [statute.article(0, num), statute.article(0, '9')];
  const passages = passagesOf(statute.node(citing));
  const substitutions = substitutionsIn(passages, readerOf(statute).read(citing).citations, 1);
  const result = readAs(passagesOf(statute.node(cited)), substitutions, (place, passage) =>
    reaches(place, cited, passage),
  );
  return { ...result, text: result.passages.map(({ text }) => text).join('') };
}

it('substitutes in the place named and nowhere else', () => {
  const clause =
    '第一条及び第二条の規定の適用については、第一条第二項中「届出」とあるのは「申請」と、第二条ただし書中「五年間」とあるのは「三年間」とする。';
  expect(read('1', clause).text).toBe('事業者は、五年以内に届け出なければならない。【申請】は、書面でする。');
  expect(read('2', clause).text).toBe(
    '事業者は、帳簿を五年間保存する。ただし、小規模な者は、【三年間】の保存を要しない。',
  );
});

it('shares one replacement among several words and places', () => {
  const clause =
    '第一条及び第三条の規定は、組合について準用する。この場合において、第一条中「事業者」とあり、及び第三条中「事業者は」とあるのは、「組合」と読み替えるものとする。';
  expect(read('1', clause).applied).toEqual([{ from: '事業者', to: '組合', count: 1 }]);
  expect(read('3', clause).applied).toEqual([{ from: '事業者は', to: '組合', count: 1 }]);
});

it('reads これらの規定中 and それぞれ', () => {
  const clause =
    '第一条及び第二条の規定は、組合について準用する。この場合において、これらの規定中「事業者」又は「書面」とあるのは、それぞれ「組合」又は「口頭」と読み替えるものとする。';
  expect(read('1', clause).text).toBe('【組合】は、五年以内に届け出なければならない。届出は、【口頭】でする。');
});

it('makes substitutions at once, and never inside a longer number', () => {
  const clause =
    '第三条の規定の適用については、同条中「五年」とあるのは「報告の年」と、「報告」とあるのは「通知」とする。';
  expect(read('3', clause).text).toBe('事業者は、十五年ごと及び【報告の年】ごとに【通知】する。');
});

it('reads a table whose first cell spans rows', () => {
  const { text } = read('1', [
    '第一条及び第二条の規定は、組合について準用する。この場合において、次の表の上欄に掲げる規定中同表の中欄に掲げる字句は、それぞれ同表の下欄に掲げる字句に読み替えるものとする。',
    ['第一条第一項', '事業者', '組合'],
    ['五年', '一年'],
    ['第二条', '書面', '口頭'],
  ]);
  expect(text).toBe('【組合】は、【一年】以内に届け出なければならない。届出は、書面でする。');
});

it('says which substitutions it could not make', () => {
  const { notApplied } = read(
    '1',
    '第一条の規定の適用については、同条中「十年」とあるのは「一年」と、「書面」とあるのは政令で定める字句とする。',
  );
  expect(notApplied).toEqual([
    { from: '十年', to: '一年', reason: 'words_not_found' },
    { from: '書面', to: undefined, reason: 'replacement_not_quoted' },
  ]);
});
