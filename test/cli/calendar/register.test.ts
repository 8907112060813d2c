import { Readable } from 'node:stream';
import Encoding from 'encoding-japanese';
import { describe, expect, test } from 'vitest';
import { readRegister, registerOf, sheetOf } from '../../../src/cli/calendar/register.ts';

const LAWS = ['架空灯台法', '架空の浮標、霧笛に関する法律'];
const read = async (bytes) => (await readRegister('-', Readable.from([bytes]))).rows.map(({ law }) => law);
const rowsIn = (text) => registerOf([sheetOf(text)]).rows;
const lawsIn = (text) => rowsIn(text).map(({ law }) => law);

describe('SPEC-EGOV-CLI-UPCOMING-102 a list reads the same in', () => {
  const text = `法令名\r\n${LAWS.join('\r\n')}\r\n`;
  const encoded = (to) => Buffer.from(Encoding.convert(text, { from: 'UNICODE', to, type: 'array' }));
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['Shift_JIS', encoded('SJIS')],
    ['EUC-JP', encoded('EUCJP')],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s', async (_, bytes) => {
    expect(await read(bytes)).toEqual(LAWS);
  });
});

test('a file that is no list is refused', async () => {
  await expect(read(Buffer.from('<html><p>架空灯台法</p></html>'))).rejects.toThrow('一覧として読めません');
});

test.each([
  ['one line', LAWS.join(', ')],
  ['a numbered list with a repeat', `1. ${LAWS[0]}\n\n2. ${LAWS[1]}\n3. ${LAWS[0]}`],
  ['rows with numbers and no heading', `1\t${LAWS[0]}\n2\t${LAWS[1]}`],
  ['a titled table', `一覧;;\n担当;法令名;備考\n総務;"${LAWS[0]}";"灯台;本社"\n;;\n担当;法令名;備考\n法務;${LAWS[1]}`],
  ['another delimiter inside a heading', `No;\t番号,法令名,備考,担当\n1,${LAWS[0]},甲,乙\n2,${LAWS[1]},甲,乙`],
  ['error values and a comment', `#,法令名\n#N/A,${LAWS[0]}\n# 2,架空法\n#REF!,${LAWS[1]}`],
  ['a cell that reads like a heading', `法令名,備考\n${LAWS[0]},名称\n${LAWS[1]},`],
])('%s', (_, text) => {
  expect(lawsIn(text)).toEqual(LAWS);
});

test('a row’s id is read before its name', () => {
  expect(lawsIn('法令名,法令ID\n架空灯台法,501AC0000000961\n架空浮標法,')).toEqual(['501AC0000000961', '架空浮標法']);
});

test('a comma parts no cell of a tab-separated file, and a merged cell repeats', () => {
  expect(rowsIn('該当条項\t法令名\t担当\n第1条, 第2条\t架空灯台法\t総務\n第5条\t\t')).toMatchObject([
    { law: '架空灯台法', articles: '第1条, 第2条', owner: '総務' },
    { law: '架空灯台法', articles: '第5条', owner: '総務' },
  ]);
});

test('a sheet with no heading is named, not read', () => {
  const sheets = [
    { name: '表紙', rows: [['架空法']] },
    { name: '台帳', rows: [['法令名'], [LAWS[0]]] },
  ];
  expect(registerOf(sheets)).toMatchObject({ rows: [{ law: LAWS[0] }], notes: [expect.stringContaining('表紙')] });
});
