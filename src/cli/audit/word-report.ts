import { messages } from '../../../generated/specs/cli_check.ts';
import { withComments } from '../../features/reports/word-comments.ts';
import { type Batch, needsAttention, notedCitations } from './batch.ts';
import { closingLines, fileRemarks, noticeLines, oneLine, reasonLines, statusName, verdictLines } from './wording.ts';

/** The verdict comes first, so that a copy with no other comment does not pass for a clean one. */
export function wordReport(original: Buffer, batch: Batch, showsNotices: boolean): Promise<Buffer> {
  const citations = batch.files.flatMap((file) => [
    ...file.citations.filter(needsAttention),
    ...(showsNotices ? notedCitations(file) : []),
  ]);
  const verdict = [...verdictLines(batch), ...batch.files.flatMap(fileRemarks), ...closingLines(batch)];
  return withComments(original, [
    { start: 0, end: 0, lines: verdict },
    ...citations.map((citation) => {
      const { start, end, text, position } = citation;
      // The position tells a citation in a note or header from the words that the comment hangs on.
      const entry = messages.comment({ status: statusName(citation), text: oneLine(text), position });
      return { start, end, lines: [entry, ...reasonLines(citation), ...noticeLines(citation)] };
    }),
  ]);
}
