// How a workbook prints: A4, one page wide, with the headings and a page number on every page.
import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import type { Feature } from 'write-excel-file/node';
import {
  findElement,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
  replaceElement,
  sanitizeTextContent,
} from 'write-excel-file/utility';

const SHEET = 'xl/worksheets/sheet{id}.xml';

/** Puts a child of the root in its place, instead of any of that name. */
function withElement(xml: string, tag: string, markup: string): string {
  const old = findElement(xml, tag);
  if (old) return replaceElement(xml, old, markup);
  const order = getOrderOfSiblings(SHEET, 'worksheet') ?? [];
  return insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet');
}

export const printSetup: Feature<Stream | Buffer | Blob> = {
  files: {
    transform: {
      [SHEET]: {
        transform: (xml, { orientation = 'portrait' }) =>
          Object.entries({
            sheetPr: '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
            pageMargins: '<pageMargins left="0.4" right="0.4" top="0.4" bottom="0.6" header="0.2" footer="0.25"/>',
            pageSetup: `<pageSetup paperSize="9" fitToWidth="1" fitToHeight="0" orientation="${orientation}"/>`,
            headerFooter: '<headerFooter><oddFooter>&amp;C&amp;A &amp;P</oddFooter></headerFooter>',
          }).reduce((sheet, [tag, markup]) => withElement(sheet, tag, markup), xml),
      },
      'xl/workbook.xml': {
        transform(xml, sheets) {
          const titles = sheets.map(
            ({ sheet = '' }, at) =>
              `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">'${sanitizeTextContent(sheet)}'!$1:$1</definedName>`,
          );
          const empty = findElement(xml, 'definedNames');
          return empty ? replaceElement(xml, empty, `<definedNames>${titles.join('')}</definedNames>`) : xml;
        },
      },
    },
  },
};
