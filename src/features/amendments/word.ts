// The 新旧対照表 as a Word file: a real table with real underlines, so that it can be edited.
import {
  AlignmentType,
  Bookmark,
  BorderStyle,
  Document,
  Footer,
  HeadingLevel,
  InternalHyperlink,
  type IParagraphOptions,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { messages } from '../../../generated/specs/cli_compare.ts';
import { xmlSafe } from '../reports/text.ts';
import type { Sheet, SheetPart } from './sheet.ts';
import { cellsOf, depthOf, isCaptionLine, isCaptionRow, opensUnit, shownRuns } from './table-layout.ts';
import type { TextRun as Run, TableLine } from './table-rows.ts';

// Lengths are in twentieths of a point, and type sizes in half points.
const PAGE = { width: 11906, height: 16838 };
const MARGIN = 850;
const WIDTH = PAGE.width - 2 * MARGIN;
const CHAR = 200;
const PADDING = 100;
const [BODY, SMALL, LARGE] = [20, 16, 26];
const FONT = { ascii: 'ＭＳ 明朝', hAnsi: 'ＭＳ 明朝', eastAsia: 'ＭＳ 明朝' };
const NO_LINE = { style: BorderStyle.NONE, size: 0, color: 'auto' };
const LINE = { style: BorderStyle.SINGLE, size: 4, color: 'auto' };

const plain = (text: string, size?: number): TextRun => new TextRun({ text: xmlSafe(text), size });
const marked = ({ text, underlined }: Run): TextRun =>
  new TextRun({ text: xmlSafe(text), underline: underlined ? {} : undefined });
const small = (text: string, options?: IParagraphOptions): Paragraph =>
  new Paragraph({ ...options, children: [plain(text, SMALL)] });

export function wordSheet({ heading, amendments, lawLine, legend, notices, parts, credit }: Sheet): Promise<Buffer> {
  const centred = { alignment: AlignmentType.CENTER };
  const headingStyle = (size: number) => ({
    run: { font: FONT, size, bold: true, color: '000000' },
    paragraph: { keepNext: true, spacing: { before: CHAR, after: PADDING } },
  });
  const pageNumber = new Paragraph({
    ...centred,
    children: [new TextRun({ children: [PageNumber.CURRENT], size: SMALL })],
  });
  const document = new Document({
    title: xmlSafe(heading),
    creator: 'houki',
    lastModifiedBy: 'houki',
    styles: {
      default: {
        document: { run: { font: FONT, size: BODY, language: { value: 'ja-JP', eastAsia: 'ja-JP' } } },
        title: headingStyle(LARGE),
        heading1: headingStyle(BODY),
        heading2: headingStyle(BODY),
      },
    },
    sections: [
      {
        properties: {
          page: { size: PAGE, margin: { top: MARGIN, bottom: MARGIN + CHAR, left: MARGIN, right: MARGIN } },
        },
        footers: { default: new Footer({ children: [pageNumber] }) },
        children: [
          new Paragraph({ ...centred, heading: HeadingLevel.TITLE, children: [plain(heading)] }),
          ...amendments.map((line) => small(line, centred)),
          ...notices.map((notice) => small(`※ ${notice}`)),
          small(`${lawLine}　${legend}`, { spacing: { before: CHAR } }),
          ...parts.flatMap(partOf),
          ...credit.map((line, index) => small(line, { spacing: { before: index ? 0 : CHAR } })),
        ],
      },
    ],
  });
  return Packer.toBuffer(document);
}

function partOf(part: SheetPart): (Paragraph | Table)[] {
  const { heading, substitutions, contents, rows, renumbering, noChanges } = part;
  const titled = (title: string, lines: Paragraph[]): Paragraph[] =>
    lines.length > 0 ? [new Paragraph({ heading: HeadingLevel.HEADING_2, text: title }), ...lines] : [];
  const links = contents.map(
    ({ anchor, text }) =>
      new Paragraph({ children: [new InternalHyperlink({ anchor, children: [plain(text, SMALL)] })] }),
  );
  return [
    ...(heading ? [new Paragraph({ heading: HeadingLevel.HEADING_1, children: [plain(heading)] })] : []),
    ...titled(
      messages.substitutions(),
      substitutions.map((line) => small(line)),
    ),
    ...titled(messages.contents(), links.length > 1 ? links : []),
    small(rows.length > 0 ? '' : `${part.before} → ${part.after}`, { keepNext: true }),
    ...(renumbering
      ? [
          grid(
            renumbering.map((cells) => cells.map((text) => [plain(text)])),
            WIDTH,
            true,
          ),
        ]
      : []),
    ...(rows.length > 0 ? [comparison(part)] : []),
    ...(noChanges ? [new Paragraph({ text: noChanges })] : []),
  ];
}

function table(
  rows: TableRow[],
  columns: number,
  width: number,
  insideHorizontal: typeof LINE | typeof NO_LINE,
): Table {
  return new Table({
    rows,
    layout: TableLayoutType.FIXED,
    width: { size: width, type: WidthType.DXA },
    columnWidths: Array.from({ length: columns }, () => Math.floor(width / columns)),
    margins: { left: PADDING, right: PADDING },
    borders: { top: LINE, bottom: LINE, left: LINE, right: LINE, insideVertical: LINE, insideHorizontal },
  });
}

function grid(rows: TextRun[][][], width: number, hasHeads = false): Table {
  const cell = (children: TextRun[]): TableCell => new TableCell({ children: [new Paragraph({ children })] });
  const row = (cells: TextRun[][], index: number): TableRow =>
    new TableRow({ children: cells.map(cell), ...(hasHeads && index === 0 && { tableHeader: true }) });
  return table(rows.map(row), rows[0]?.length ?? 1, width, LINE);
}

function comparison({ rows, before, after }: SheetPart): Table {
  const centred = { alignment: AlignmentType.CENTER, keepNext: true };
  const head = (name: string, revision: string): TableCell =>
    new TableCell({
      borders: { bottom: LINE },
      children: [new Paragraph({ ...centred, text: name }), small(revision, centred)],
    });
  const heads = new TableRow({
    tableHeader: true,
    cantSplit: true,
    children: [head(messages.afterColumn(), after), head(messages.beforeColumn(), before)],
  });
  const body = rows.map((row, index) => {
    const [space, isCaption] = [opensUnit(row, rows[index - 1]) ? CHAR : 0, isCaptionRow(row)];
    // Word keeps a whole row with the next if its first paragraph asks, so a caption above its own text must not.
    const cell = (lines: TableLine[], anchor?: string): TableCell =>
      new TableCell({
        children: lines.map((line, at) =>
          lineOf(line, at ? 0 : space, isCaption || (at > 0 && isCaptionLine(line)), at ? undefined : anchor),
        ),
      });
    const opensWithCaption = [row.after[0], row.before[0]].some((line) => line && isCaptionLine(line));
    const isShort = Math.max(...[row.after, row.before].map(charsIn)) < MAX_UNSPLIT;
    return new TableRow({
      cantSplit: opensWithCaption && isShort,
      children: [cell(row.after, row.anchor), cell(row.before)],
    });
  });
  return table([heads, ...body], 2, WIDTH, NO_LINE);
}

// Word cuts off a row that may not be split and is taller than the page.
const MAX_UNSPLIT = 700;
const LINE_CHARS = 24;
const charsIn = (lines: TableLine[]): number =>
  lines.reduce((sum, { block }) => sum + (block.kind === 'row' ? MAX_UNSPLIT : block.text.length + LINE_CHARS), 0);

function lineOf(line: TableLine, space: number, keepNext: boolean, anchor: string | undefined): Paragraph | Table {
  const cells = cellsOf(line);
  if (cells) return grid([cells.map((runs) => runs.map(marked))], WIDTH / 2 - 2 * PADDING);
  const runs = shownRuns(line).map(marked);
  return new Paragraph({
    children: anchor ? [new Bookmark({ id: anchor, children: runs })] : runs,
    indent: { left: (depthOf(line.block) + 1) * CHAR, hanging: CHAR },
    spacing: { before: space },
    keepNext,
  });
}
