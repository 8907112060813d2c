import { copyFileSync, linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readExcel } from '../../src/features/documents/excel.ts';
import { readParts } from '../../src/features/documents/office-parts.ts';
import { openWord } from '../../src/features/documents/word/package.ts';
import { readWord } from '../../src/features/documents/word/text.ts';
import { runCommand } from '../support/cli.ts';
import { samplePath } from '../support/office.ts';
import { pdfOf, SCANNED_PAGE, textPage } from '../support/pdf.ts';
import { scratchFolder } from '../support/servers.ts';
import { createWorld } from '../support/world.ts';

const folder = scratchFolder();
let world;
beforeAll(async () => {
  world = await createWorld();
});
afterAll(() => world.close());
const check = (...argv) => runCommand(world, ['check', ...argv]);

async function saved(input, name) {
  expect((await check(input, '--output', join(folder, name))).exit).toBe(1);
  return readFileSync(join(folder, name));
}

async function verdictsOn(format) {
  const { citations } = JSON.parse((await check(samplePath(`rules.${format}`), '--json')).stdout);
  return citations.map(({ target, status }) => `${target?.label} ${status}`);
}

test.each(['docx', 'pdf', 'xlsx', 'csv', 'html'])('SPEC-EGOV-CLI-CHECK-111 the rules as .%s', async (format) => {
  const verdicts = await verdictsOn(format);
  expect(verdicts).toEqual(await verdictsOn('txt'));
  expect(verdicts).toEqual([
    expect.stringContaining('第3条第1項'),
    '第99条 not_found',
    '第3条 ok',
    '第4条 ok',
    '第88条 not_found',
    '第3条第9項 not_found',
  ]);
});

test('SPEC-EGOV-CLI-CHECK-111 a legend in a PDF is read though an entry fills its line', async () => {
  const prose = `${'見本'.repeat(7)}\nの${'見本'.repeat(7)}\nの${'見本'.repeat(7)}\nに法第3条がある。`;
  const page = `【凡例】\n「法」 架空法（平成29年法律第801号）\n「責任法」 製造物責任法\n\n${prose.replaceAll('\n', '見本見本見本\n')}`;
  writeFileSync(join(folder, 'legend.pdf'), pdfOf([textPage(page)]));
  const { citations } = JSON.parse((await check(join(folder, 'legend.pdf'), '--json')).stdout);
  expect(citations).toMatchObject([{ text: '法第3条', law_id: '429AC0000000801', status: 'ok' }]);
});

test('SPEC-EGOV-CLI-CHECK-103 a PDF with a scanned page does not pass', async () => {
  writeFileSync(join(folder, 'part.pdf'), pdfOf([textPage('架空法第1条'), SCANNED_PAGE]));
  expect(await check(join(folder, 'part.pdf'))).toMatchObject({
    exit: 3,
    stdout: expect.stringContaining('【一部未読】'),
  });
});

describe('SPEC-EGOV-CLI-CHECK-112 a saved report', () => {
  test('as Word has a comment on the very words of each finding, after the one it had', async () => {
    const original = readFileSync(samplePath('rules.docx'));
    const [before, after] = await Promise.all(
      [original, await saved(samplePath('rules.docx'), 'a.docx')].map((file) => readParts(file)),
    );
    expect(readWord(openWord(after)).document).toEqual(readWord(openWord(before)).document);
    const ranges = String(after.get('word/document.xml')).matchAll(
      /<w:commentRangeStart w:id="(\d+)"\/>(.*?)<w:commentRangeEnd w:id="\1"\/>/g,
    );
    expect([...ranges].map(([, , xml]) => xml.replace(/<.*?>/g, '')).slice(-3)).toEqual([
      '架空法第99条',
      '',
      '製造物責任法第88条',
    ]);
    expect(String(after.get('word/comments.xml'))).toMatch(
      /元からあるコメント.*6 件のうち 6 件.*第99条.*第88条.*脚注 1/s,
    );
    expect(readFileSync(samplePath('rules.docx'))).toEqual(original);
  });

  test('as Excel has the verdict and a row for each finding', async () => {
    const [summary, , findings, all] = await readExcel(await saved(samplePath('rules.pdf'), 'a.xlsx'));
    expect(summary.rows[1][0]).toContain('指摘は 3 件');
    expect(findings.rows.slice(-3).map((row) => row.slice(1, 3))).toEqual(Array(3).fill(['2 ページ', '不存在']));
    expect(all.rows).toHaveLength(7);
  });
});

describe('SPEC-EGOV-DOCUMENTS-104', () => {
  test('markup and formulas in a document stay text', async () => {
    const input = join(folder, 'odd.txt');
    writeFileSync(input, '=1+1 <img src=x>\x07 架空法第99条');
    const page = String(await saved(input, 'odd.html'));
    expect(page).toContain('&#60;img src=x&#62;');
    expect(page).not.toContain('<img');
    const book = await saved(input, 'odd.xlsx');
    expect((await readExcel(book))[2].rows[1].at(-1)).toMatch(/^=1\+1 <img src=x>\ufffd? 架空法第99条$/);
    expect([...(await readParts(book)).values()].join('')).not.toContain('<f>');
  });

  test('an input is not replaced under another name', async () => {
    copyFileSync(samplePath('rules.docx'), join(folder, 'in.docx'));
    linkSync(join(folder, 'in.docx'), join(folder, 'same.docx'));
    expect((await check(join(folder, 'in.docx'), '--output', join(folder, 'same.docx'))).exit).toBe(2);
  });
});
