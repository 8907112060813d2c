import Encoding from 'encoding-japanese';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../src/features/documents/decode.ts';
import { readHtml } from '../../../src/features/documents/html.ts';
import { readPdf } from '../../../src/features/documents/pdf.ts';
import { pdfOf, textAt } from '../../support/pdf.ts';

const textOf = async (...pdf) => (await readPdf(pdfOf(...pdf))).text;

describe('SPEC-EGOV-DOCUMENTS-105 a table', () => {
  // The first column's cell covers the last two rows.
  const lines = [
    ...[40, 110, 200].map((x) => [x, 600, x, 700]),
    ...[700, 680, 600].map((y) => [40, y, 200, y]),
    [110, 640, 200, 640],
  ];
  const stroked = `${lines.map(([x, y, toX, toY]) => `${x} ${y} m ${toX} ${toY} l`).join(' ')} S`;
  const filled = `q 2 0 0 2 0 0 cm ${lines.map(([x, y, toX, toY]) => `${x / 2} ${y / 2} ${(toX - x) / 2 + 0.2} ${(toY - y) / 2 + 0.2} re f`).join(' ')} Q`;
  const words = [
    textAt(45, 686, '法令'),
    textAt(115, 686, '条項'),
    textAt(45, 645, '架空灯台保全\n法'),
    textAt(115, 660, '第三条'),
    textAt(115, 620, '第四条'),
  ].join(' ');
  const rows = '架空灯台保全法\t第三条\n\t第四条';

  test.each([
    ['stroked', stroked],
    ['filled', filled],
    ['stroked, with an underline in a cell', `${stroked} 45 643 m 105 643 l S`],
  ])('in a PDF is read by its lines: %s', async (_, rules) => {
    const page = `${textAt(40, 720, '一覧')} ${words} ${rules} ${textAt(40, 580, '以上')}`;
    expect(await textOf([page])).toBe(`一覧\n法令\t条項\n${rows}\n以上`);
  });

  test('has its head once', async () => {
    expect(await textOf(Array(2).fill(`${words} ${stroked}`))).toBe(`法令\t条項\n${rows}\n\f${rows}`);
  });

  test('with no lines is read by its tags', async () => {
    const page = `${textAt(45, 645, '架空灯台保全\n法', 0)} ${textAt(135, 645, '第三条', 1)}`;
    expect(await textOf([page], [[0, 1]])).toBe('架空灯台保全法\t第三条');
  });

  test('with neither is read by its columns', async () => {
    const table = [
      ['甲', '架空法', '第三条'],
      ['乙', '', '第四条'],
    ];
    const page = table.flatMap((row, line) => row.map((cell, at) => textAt(40 + 80 * at, 700 - 20 * line, cell)));
    expect(await textOf([`${page.join(' ')} ${textAt(40, 600, '以上')}`])).toBe(
      '甲\t架空法\t第三条\n乙\t\t第四条\n以上',
    );
  });

  test('with neither, and with wrapped cells, keeps each cell in one piece', async () => {
    const table = [
      ['法令', '条項', '担当'],
      ['架空灯台\n保全法', '第三条', '総務'],
    ];
    const page = table.flatMap((row, line) => row.map((cell, at) => textAt(40 + 80 * at, 700 - 20 * line, cell)));
    expect(await textOf([page.join(' ')])).toContain('架空灯台\n保全法');
  });

  test('is not made of a frame around prose', async () => {
    const page = `${textAt(45, 686, '甲')} ${textAt(115, 686, '乙\n丙')} 40 600 160 100 re S`;
    expect(await textOf([page])).toBe('甲 乙\n丙');
  });

  test('in HTML has an empty cell under a merged one', () => {
    const table = '<table><tr><td>1<td rowspan=2>架空法<td>第3条<tr><td>2<td>第4条<tr><td>3<td>民法<td>第5条</table>';
    expect(readHtml(table).text).toBe('1\t架空法\t第3条\n2\t\t第4条\n3\t民法\t第5条\n');
  });
});

test.each(['SJIS', 'UTF8', 'EUCJP'])('SPEC-EGOV-DOCUMENTS-106 padded %s is read', (to) => {
  const bytes = Encoding.convert(Encoding.stringToCode('法令名,担当\n架空の灯台法\0\0,総務部\n'), {
    to,
    from: 'UNICODE',
  });
  expect(decodeText(Buffer.from(bytes))).toBe('法令名,担当\n架空の灯台法,総務部\n');
});
