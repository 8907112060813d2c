import { describe, expect, test } from 'vitest';
import { readHtml } from '../../../src/features/documents/html.ts';
import { parse } from '../../../src/features/documents/parse.ts';
import { readPdf } from '../../../src/features/documents/pdf.ts';
import { editedSample, wordWithBody } from '../../support/office.ts';
import { pdfOf, textAt } from '../../support/pdf.ts';

const textOf = async (...pdf) => (await readPdf(pdfOf(...pdf))).text;

describe('SPEC-EGOV-DOCUMENTS-107 a line in a PDF', () => {
  // Each letter is 10 points wide, so 三 runs from 80 to 90.
  const words = textAt(40, 700, '架空法第三四条による。');

  test.each([
    ['stroked', '80 703 m 90 703 l S'],
    ['filled', '80 703 10 0.5 re f'],
    ['doubled', '80 702.5 m 90 702.5 l 80 704 m 90 704 l S'],
  ])('through a letter deletes it: %s', async (_, line) => {
    expect(await textOf([`${words} ${line}`])).toBe('架空法第四条による。');
  });

  test.each([
    ['an underline', '80 699 m 90 699 l S'],
    ['a highlighter', '10 w 80 703 m 90 703 l S'],
    ['a shading', '80 698 10 12 re f'],
    ['the bar of a red seal', '1 0 0 RG 80 703 m 100 703 l S'],
    ['a bar that ends inside letters', '75 703 m 104 703 l S'],
    [
      'the bar of a round seal',
      '80 703 m 80 708 85 713 90 713 c 95 713 100 708 100 703 c 100 698 95 693 90 693 c 85 693 80 698 80 703 c S 80 703 m 100 703 l S',
    ],
    ['the edge of a box', '80 673 20 30 re S'],
    ['a rule across the page', '20 703 m 500 703 l S'],
  ])('deletes nothing as %s', async (_, line) => {
    expect(await textOf([`${words} ${line}`])).toBe('架空法第三四条による。');
  });

  test('through a whole page leaves no page unread', async () => {
    const lines = Array.from({ length: 220 }, (_, at) => 700 - (at % 20) * 20).map(
      (y) => `40 ${y + 3} m 150 ${y + 3} l S`,
    );
    const texts = Array.from({ length: 20 }, (_, at) => textAt(40, 700 - at * 20, '架空法第三四条による。'));
    expect((await readPdf(pdfOf([words, [...texts, ...lines].join(' ')]))).unread).toBeUndefined();
  });

  test('deletes in a tagged table too', async () => {
    const page = `${textAt(45, 645, '架空法', 0)} ${textAt(135, 645, '第三四条', 1)} 145 648 m 155 648 l S`;
    expect(await textOf([page], [[0, 1]])).toBe('架空法\t第四条');
  });
});

describe('SPEC-EGOV-DOCUMENTS-107 struck words are left out', () => {
  const parsed = async (bytes) => parse({ path: '-', container: 'office', bytes: await bytes });

  test.each([
    ['<w:strike/>', '第4条'],
    ['<w:dstrike w:val="true"/>', '第4条'],
    ['<w:strike w:val="false"/><w:dstrike w:val="0"/>', '第34条'],
    ['<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>', '第34条'],
  ])('in Word: %s', async (format, expected) => {
    const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
    const { document } = await parsed(wordWithBody(`<w:p>${run('第')}${run(3, format)}${run('4条')}</w:p>`));
    expect(document.text.split('\n')[0]).toBe(expected);
  });

  test.each([
    '<del>3</del>',
    '<s><b>3</b><img>5</s>',
    '<strike>3</strike>',
    '<span style="color: red; text-decoration: underline line-through"><i>3</i></span>',
  ])('in HTML: %s', (struck) => {
    expect(readHtml(`<p>第${struck}<u>4</u>条</p>`).text).toBe('第4条\n');
  });

  test('in Excel, by the run, the cell and the shape', async () => {
    const run = (text, format) => `<r>${format ? `<rPr>${format}</rPr>` : ''}<t>${text}</t></r>`;
    const strings = [
      `${run('第')}${run(3, '<strike/>')}${run('4条', '<strike val="0"/>')}<rPh><t>ダイ</t></rPh>`,
      '<t>架空法</t>',
      `${run('旧')}${run('新', '<b/>')}`,
    ];
    const cells = [
      '<c r="A2" t="s"><v>0</v></c>',
      '<c r="B2" t="s" s="1"><v>1</v></c>',
      '<c r="C2" t="s"><v>1</v></c>',
      '<c r="D2" t="s" s="1"><v>2</v></c>',
      '<c r="E2" s="1"><v>30</v></c>',
      `<c r="F2" t="inlineStr"><is>${run('甲', '<strike/>')}${run('乙')}</is></c>`,
    ];
    const { sheets, document } = await parsed(
      editedSample('rules.xlsx', {
        'xl/styles.xml': () =>
          '<styleSheet><fonts><font/><font><strike/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>',
        'xl/sharedStrings.xml': () => `<sst>${strings.map((string) => `<si>${string}</si>`).join('')}</sst>`,
        'xl/worksheets/sheet1.xml': (xml) =>
          xml.replace(/(?<=<sheetData>).*(?=<\/sheetData>)/s, `<row r="2">${cells.join('')}</row>`),
        'xl/drawings/drawing1.xml': () =>
          '<wsDr><p><r><rPr strike="sngStrike"/><t>丙</t></r><r><rPr strike="noStrike"/><t>丁</t></r></p></wsDr>',
      }),
    );
    expect(sheets[0].rows[1]).toEqual(['第4条', '（取消線）', '架空法', '新', '（取消線）', '乙']);
    expect(document.text).toMatch(/\n丁\n$/);
  });
});
