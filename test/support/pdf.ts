// Small PDFs written by hand. The font is not embedded, so its text can be read only through the CMaps.
import { deflateSync } from 'node:zlib';

export const textPage = (text: string): string =>
  `BT /F 10 Tf 14 TL 40 800 Td ${text
    .split('\n')
    .map((line) => `<${Buffer.from(line, 'utf16le').swap16().toString('hex')}> '`)
    .join(' ')} ET`;

/** `tag` numbers it as marked content. */
export const textAt = (x: number, y: number, text: string, tag?: number): string => {
  const shown = textPage(text).replace('40 800', `${x} ${y + 14}`);
  return tag === undefined ? shown : `/TD << /MCID ${tag} >> BDC ${shown} EMC`;
};

export const SCANNED_PAGE = 'q 500 0 0 700 40 40 cm /Scan Do Q';

/** A page for each content stream. One given as bytes is already deflated. `rows` tag a table on the first. */
export function pdfOf(pages: readonly (string | Buffer)[], rows: number[][] = []): Buffer {
  const stream = (entries: string, data: Buffer) =>
    `<< ${entries} /Filter /FlateDecode /Length ${data.length} >>\nstream\n${data.toString('latin1')}\nendstream`;
  const FIRST_PAGE = 7;
  const root = FIRST_PAGE + 2 * pages.length;
  const cells = rows.flatMap((row, at) => row.map((tag) => ({ tag, row: root + 1 + at })));
  const cellRefs = (row?: number): string =>
    cells.flatMap((cell, at) => (row && cell.row !== row ? [] : `${root + 1 + rows.length + at} 0 R`)).join(' ');
  const tags = [
    `<< /Type /StructTreeRoot /K [${rows.map((_, at) => `${root + 1 + at} 0 R`).join(' ')}] /ParentTree << /Nums [0 [${cellRefs()}]] >> >>`,
    ...rows.map((_, at) => `<< /S /TR /P ${root} 0 R /K [${cellRefs(root + 1 + at)}] >>`),
    ...cells.map(({ tag, row }) => `<< /S /TD /P ${row} 0 R /Pg ${FIRST_PAGE} 0 R /K ${tag} >>`),
  ];
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R /StructTreeRoot ${root} 0 R >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${FIRST_PAGE + 2 * at} 0 R`).join(' ')}]
      /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> /XObject << /Scan 6 0 R >> >> >>`,
    '<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [4 0 R] >>',
    `<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /FontDescriptor 5 0 R
      /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>`,
    '<< /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 /FontBBox [0 -200 1000 900] >>',
    stream(
      '/Subtype /Image /Width 8 /Height 8 /BitsPerComponent 8 /ColorSpace /DeviceGray',
      deflateSync(Buffer.alloc(64)),
    ),
    ...pages.flatMap((content, at) => [
      `<< /Type /Page /Parent 2 0 R /StructParents ${at} /Contents ${FIRST_PAGE + 2 * at + 1} 0 R >>`,
      stream('', typeof content === 'string' ? deflateSync(content) : content),
    ]),
    ...tags,
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
