import { describe, expect, test } from 'vitest';
import { readPdf } from '../../../src/features/documents/pdf.ts';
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
    ['a rule across the page', '20 703 m 500 703 l S'],
  ])('deletes nothing as %s', async (_, line) => {
    expect(await textOf([`${words} ${line}`])).toBe('架空法第三四条による。');
  });

  test('deletes in a tagged table too', async () => {
    const page = `${textAt(45, 645, '架空法', 0)} ${textAt(135, 645, '第三四条', 1)} 145 648 m 155 648 l S`;
    expect(await textOf([page], [[0, 1]])).toBe('架空法\t第四条');
  });
});
