import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positionsIn } from '../../../src/features/documents/document.ts';
import { readHtml } from '../../../src/features/documents/html.ts';
import { readFile } from '../../../src/features/documents/read.ts';
import { editedSample, samplePath, wordWithBody } from '../../support/office.ts';
import { pdfOf, SCANNED_PAGE, textPage } from '../../support/pdf.ts';

const sample = (name) => readFileSync(samplePath(name));
const read = async (bytes) => readFile({ path: '-' }, Readable.from([await bytes]));
const textOf = async (bytes) => (await read(bytes)).document.text;
const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const paragraph = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;

describe('SPEC-EGOV-DOCUMENTS-101 a Word file', () => {
  test('has its numbers, table and footnote, and no deleted words or comments', async () => {
    expect((await textOf(sample('rules.docx'))).split('\n').map((line) => line.trim())).toEqual([
      '# 架空の届出規程',
      '第1条 （目的）当社は、架空法第3条第1項に従う。',
      '第2条 （届出）届出は、次による。',
      '① 書面は、架空法第99条及び製造物責任法第3条による。',
      '届出 \t架空法第4条',
      '賠償 \t製造物責任法第88条',
      '',
      '# 脚注',
      '架空法第3条第9項を参照。',
      '',
    ]);
  });

  test('counts lists as Word does: on across lists, afresh under a new article, and past a deleted paragraph', async () => {
    const level = (depth, format, text) =>
      `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const list = (id, more = '') => `<w:num w:numId="${id}"><w:abstractNumId w:val="1"/>${more}</w:num>`;
    const numbering = `<w:abstractNum w:abstractNumId="1">${level(0, 'japaneseCounting', '第%1条')}${level(1, 'iroha', '%2')}</w:abstractNum>
      ${list(1)}${list(2)}${list(3, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="10"/></w:lvlOverride>')}`;
    const item = (id, depth, more = '') =>
      paragraph('', `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr>${more}`);
    const body = [
      item(1, 0),
      item(1, 1),
      item(1, 1),
      item(1, 0, '<w:rPr><w:del/></w:rPr>'),
      item(2, 0),
      item(2, 1),
      item(3, 0),
      item(3, 0),
    ];
    const file = wordWithBody(body.join(''), {
      'word/numbering.xml': (xml) => xml.replace(/<w:abstractNum .*(?=<\/w:numbering>)/s, numbering),
    });
    expect(await textOf(file)).toBe('第一条 \nイ \nロ \n第二条 \nイ \n第十条 \n第十一条 \n');
  });

  test('has a text box once, and no ruby, field code, moved words or deleted row', async () => {
    const box = `<w:txbxContent>${paragraph(run('枠'))}</w:txbxContent>`;
    const body = `${paragraph(
      `<w:r><w:ruby><w:rt>${run('かくう')}</w:rt><w:rubyBase>${run('架空')}</w:rubyBase></w:ruby></w:r>
      <w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>
      <w:r><w:instrText>REF a</w:instrText></w:r><w:moveFrom>${run('旧')}</w:moveFrom><w:moveTo>${run('法')}</w:moveTo>`,
    )}<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph(run('行'))}</w:tc></w:tr></w:tbl>`;
    expect(await textOf(wordWithBody(body))).toBe('架空法\n枠\n');
  });
});

describe('SPEC-EGOV-DOCUMENTS-102 positions', () => {
  test.each([
    ['rules.txt', '4 行', '6 行', '7 行'],
    ['rules.docx', '「第2条 （届出）」', '「第2条 （届出）」表 1 の 2 行目', '脚注 1'],
    ['rules.pdf', '2 ページ', '2 ページ', '2 ページ'],
    ['rules.xlsx', 'rules!A5', 'rules!B7', 'rules!A8'],
    ['rules.csv', 'A5', 'B7', 'A8'],
    ['rules.html', '「第2条 （届出）」', '「第2条 （届出）」', '「第2条 （届出）」'],
  ])('in %s', async (name, ...expected) => {
    const { document } = await readFile({ path: samplePath(name) }, Readable.from([]));
    const offsets = [/99/, /88/, /9\s?項/].map((words) => document.text.search(words));
    expect(offsets.map(positionsIn(document))).toEqual(expected);
  });

  test('a table that starts away from A1 keeps its cells', async () => {
    const rows = '<row r="3"><c r="AB3" t="inlineStr"><is><t>架空法</t></is></c></row>';
    const { document } = await read(
      editedSample('rules.xlsx', {
        'xl/worksheets/sheet1.xml': (xml) => xml.replace(/(?<=<sheetData>).*(?=<\/sheetData>)/s, rows),
      }),
    );
    expect(positionsIn(document)(document.text.indexOf('架空法'))).toBe('rules!AB3');
  });
});

test('Excel gives the words of cells and shapes, past errors and without the readings that it keeps', async () => {
  const rows = `<row r="1"><c r="A1" t="s"><v>0</v></c></row><row r="2"><c r="A2" t="e"><v>#N/A</v></c><c r="B2"><f>A1</f></c></row>
    <row r="3"><c r="A3" t="inlineStr"><is><r><t>架空</t></r><r><t>法_x000D_\n第2条</t></r></is></c></row>`;
  const file = editedSample('rules.xlsx', {
    'xl/worksheets/sheet1.xml': (xml) => xml.replace(/(?<=<sheetData>).*(?=<\/sheetData>)/s, rows),
    'xl/sharedStrings.xml': (xml) => xml.replace('</si>', '<rPh sb="0" eb="2"><t>カクウ</t></rPh></si>'),
    'xl/drawings/drawing1.xml': () =>
      '<wsDr xmlns:a="a"><a:p><a:r><a:t>架空法</a:t></a:r><a:r><a:t>第1条</a:t></a:r></a:p></wsDr>',
  });
  expect(await textOf(file)).toBe('# rules\n架空の届出規程\n架空法\n第2条\n# 図形・テキストボックス\n架空法第1条\n');
});

test('a PDF is read through the CMaps, and radicals become their kanji', async () => {
  expect(await textOf(pdfOf([textPage('架空法\n第1条'), textPage('⾦融')]))).toBe('架空法\n第1条\n\f金融');
});

test('vertical writing that is set a letter at a time reads in columns', async () => {
  const column = (text, x) => textPage([...text].join('\n')).replace('40 800', `${x} 800`);
  expect(await textOf(pdfOf([`${column('架空法第三', 500)} ${column('条による', 480)}`]))).toBe('架空法第三\n条による');
});

test('HTML gives the words that it shows, whatever tags stand among them', () => {
  const page = '<style>p{}</style><h2><span>見出し</span></h2>\n<table><tr><td><p>甲<td>乙<br>丙<tr><td><td>丁</table>';
  expect(readHtml(page).text).toBe('# 見出し\n甲\t乙 丙\n\t丁\n');
  const noise = fc.constantFrom('', '<b>', '</b>', '<!-- 9 -->', '<script>9</script>', '<del>9</del>', '<rt>9</rt>');
  const chars = [...'架空法第3条'].map((char) => fc.tuple(fc.constantFrom(char, `&#${char.codePointAt(0)};`), noise));
  fc.assert(
    fc.property(fc.tuple(...chars), (parts) => readHtml(parts.flat().join('')).text === '架空法第3条'),
    { seed: 1 },
  );
});

describe('SPEC-EGOV-DOCUMENTS-103 refusals', () => {
  test.each([
    ['a scan', () => pdfOf([SCANNED_PAGE]), 'OCR'],
    ['a scan with a stamp on each page', () => pdfOf([`${SCANNED_PAGE} ${textPage('写し')}`]), 'OCR'],
    ['a locked PDF', () => sample('locked/rules.pdf'), 'パスワード'],
    ['a locked or old Office file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'パスワード'],
    ['half a PDF', () => sample('rules.pdf').subarray(0, 9000), '壊れて'],
    ['half a Word file', () => sample('rules.docx').subarray(0, 3000), '壊れて'],
    ['a Word file with broken XML', () => wordWithBody('<w:p>'), '壊れて'],
    ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'テキストではありません'],
    ['too many pages', () => pdfOf(Array(2001).fill(Buffer.alloc(0))), '2001 ページ'],
    ['too much text', () => Buffer.alloc(3_000_001, 'a'), '3,000,000 文字'],
    ['too much XML', () => wordWithBody(' '.repeat(2 ** 26)), '64 MiB'],
  ])('%s', async (_, bytes, cause) => {
    expect((await read(bytes())).refused).toContain(cause);
  });

  test('scanned and damaged pages among others are named, and blank ones are not', async () => {
    const { document } = await read(
      pdfOf([
        textPage('架空法第1条'),
        textPage(' '),
        SCANNED_PAGE,
        Buffer.alloc(80, 7),
        textPage('条').replace('/F', '/Missing'),
      ]),
    );
    expect(document.unread).toContain('3 ページあります（3、4、5）');
  });
});
