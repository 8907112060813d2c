import { messages } from '../../../generated/specs/cli_check.ts';
import { spreadsheet, type Table } from '../../features/reports/spreadsheet.ts';
import { type Batch, needsAttention, type PlacedCitation } from './batch.ts';
import {
  closingLines,
  FILE_HEADINGS,
  fileRows,
  noticeLines,
  oneLine,
  reasonLines,
  statusName,
  verdictLines,
} from './wording.ts';

const FILE_WIDTHS = [36, 12, 12, 10, 8, 8, 70];

export function sheetReport(batch: Batch, showsNotices: boolean): Promise<Buffer> {
  const citationTable = (name: string, isListed: (citation: PlacedCitation) => boolean): Table => ({
    name,
    columns: [
      { heading: messages.fileHeading(), width: 22 },
      { heading: messages.positionHeading(), width: 20 },
      { heading: messages.statusHeading(), width: 11 },
      { heading: messages.citationHeading(), width: 24 },
      { heading: messages.targetHeading(), width: 26 },
      { heading: messages.detailsHeading(), width: 60 },
      { heading: messages.contextHeading(), width: 44 },
    ],
    rows: batch.files.flatMap(({ file, citations }) =>
      citations.filter(isListed).map((cited) => {
        const citation = showsNotices || needsAttention(cited) ? cited : { ...cited, notices: [], more_notices: 0 };
        const { position, text, meant, around } = citation;
        const details = [...reasonLines(citation), ...noticeLines(citation)].join('\n');
        return [file, position, statusName(citation), oneLine(text), meant, details, oneLine(around.join(text))];
      }),
    ),
  });
  return spreadsheet([
    {
      name: messages.summarySheet(),
      columns: [{ heading: messages.title(), width: 110 }],
      rows: [...verdictLines(batch), ...closingLines(batch)].map((line) => [line]),
    },
    {
      name: messages.fileHeading(),
      columns: FILE_HEADINGS.map((heading, at) => ({ heading, width: FILE_WIDTHS[at] as number })),
      rows: fileRows(batch),
    },
    citationTable(messages.findingsSheet(), needsAttention),
    citationTable(messages.citationsSheet(), () => true),
  ]);
}
