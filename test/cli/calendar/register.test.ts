import { Readable } from 'node:stream';
import Encoding from 'encoding-japanese';
import { describe, expect, test } from 'vitest';
import { lawsInList } from '../../../src/cli/calendar/register.ts';
import { readText } from '../../../src/cli/read-text.ts';

const LAWS = ['架空灯台法', '架空の浮標、霧笛に関する法律'];
const read = (bytes, most = 1000) => readText('-', Readable.from([bytes]), most);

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
    expect(lawsInList(await read(bytes))).toEqual(LAWS);
  });
});

test('a file past the limit, or one that is not text, is refused', async () => {
  await expect(read(Buffer.alloc(1001, 'a'))).rejects.toThrow('上限');
  await expect(read(Buffer.from('504b03041400060008000000210062ee9d68', 'hex'))).rejects.toThrow(
    'テキストではありません',
  );
});

test.each([
  ['one line', LAWS.join(', ')],
  ['a numbered list with a repeat', `1. ${LAWS[0]}\n\n2. ${LAWS[1]}\n3. ${LAWS[0]}`],
  ['rows with numbers and no heading', `1\t${LAWS[0]}\n2\t${LAWS[1]}`],
  ['a titled table', `一覧;;\n担当;法令名;備考\n総務;"${LAWS[0]}";"灯台;本社"\n;;\n担当;法令名;備考\n法務;${LAWS[1]}`],
])('%s', (_, text) => {
  expect(lawsInList(text)).toEqual(LAWS);
});

test('a row’s id is read before its name', () => {
  expect(lawsInList('法令名,法令ID\n架空灯台法,501AC0000000961\n架空浮標法,')).toEqual([
    '501AC0000000961',
    '架空浮標法',
  ]);
});
