// The audit for a terminal. An entry of a text file opens with file:line:column, which editors and CI logs link.

import type { CitationStatus, Result } from '../../../generated/specs/check_document.ts';
import { messages } from '../../../generated/specs/cli_check.ts';
import { groupBy } from '../../collections.ts';
import { shortList } from '../../runtime/reply-size.ts';
import { commandFor } from '../show.ts';
import {
  type Batch,
  type CheckedFile,
  checkedFile,
  needsAttention,
  notedCitations,
  type PlacedCitation,
} from './batch.ts';
import {
  closingLines,
  fileRemarks,
  fileVerdict,
  noticeLines,
  oneLine,
  reasonLines,
  statusName,
  verdictLines,
} from './wording.ts';

const MAX_UNCHECKED = 20;

export function describeBatch(batch: Batch, showsNotices: boolean): string {
  const folded = showsNotices ? 0 : batch.files.flatMap(notedCitations).length;
  const sections = [
    verdictLines(batch),
    batch.refused.map((refusal) => oneLine(messages.refused(refusal))),
    ...batch.files.flatMap((file) => [
      [
        ...(batch.isSingle ? [] : [`■ ${oneLine(file.file)}`, ...fileVerdict(batch, file)]),
        ...describeCounts(file),
        ...fileRemarks(file),
      ],
      ...[...file.citations.filter(needsAttention), ...(showsNotices ? notedCitations(file) : [])].map((citation) =>
        describeCitation(file, citation),
      ),
      describeUnchecked(file),
    ]),
    [...(folded > 0 ? [messages.folded({ count: folded }) + messages.showFolded()] : []), ...closingLines(batch)],
  ];
  return `${sections.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}

/** The tool's own result for a text, with its notices. */
export function describeResult(file: string, text: string, result: Result): string {
  const files = [checkedFile(file, { format: 'text', text, marks: [] }, result)];
  return describeBatch({ at: result.at, isSingle: true, files, refused: [] }, true);
}

function describeCounts({ counts }: CheckedFile): string[] {
  const listed = Object.entries(counts).flatMap(([status, count]) =>
    count > 0 ? messages.count({ status: messages[status as CitationStatus](), count }) : [],
  );
  return listed.length > 0 ? [listed.join('、')] : [];
}

function describeCitation({ file, format }: CheckedFile, citation: PlacedCitation): string[] {
  const { line, column, position, text, meant, call } = citation;
  const place = format === 'text' ? `${file}:${line}:${column}` : `${file} ${position}`;
  const details = [...reasonLines(citation), ...(call ? [oneLine(commandFor(call))] : []), ...noticeLines(citation)];
  return [
    oneLine(messages.entry({ place, status: statusName(citation), text })) + (meant && ` → ${meant}`),
    ...details.map((detail) => `  ${detail}`),
  ];
}

/** One line for each reason. */
function describeUnchecked({ citations }: CheckedFile): string[] {
  const unchecked = citations.filter(({ status }) => status === 'not_checked');
  return [...groupBy(unchecked, ({ reason = '' }) => reason)].map(([reason, listed]) => {
    const list = shortList(listed.map(messages.uncheckedEntry), MAX_UNCHECKED);
    return oneLine(messages.unchecked({ reason, count: listed.length, list }));
  });
}
