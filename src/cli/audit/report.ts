// A document's audit as a person reads it. Each entry opens with file:line:column, which editors and CI logs link.

import type { CheckedCitation, CitationStatus, Result } from '../../../generated/specs/check_document.ts';
import { messages } from '../../../generated/specs/cli_check.ts';
import { addTo } from '../../collections.ts';
import { shortList } from '../../runtime/reply-size.ts';
import { commandFor } from '../show.ts';

const MAX_UNCHECKED = 20;

export function describeReport(file: string, { at, total, findings, counts, citations, laws, note }: Result): string {
  const titles = new Map(laws.map(({ law_id, title }) => [law_id, title]));
  const told = new Set<object>();
  const ordered = citations.toSorted((a, b) => Number(a.status === 'ok') - Number(b.status === 'ok'));
  const entries = ordered.flatMap((citation) => {
    const { status, notices, law_id = '' } = citation;
    const isNews = notices !== undefined && !told.has(notices);
    if (notices) told.add(notices);
    if (status === 'not_checked' || (status === 'ok' && !isNews)) return [];
    return [
      describeCitation(file, isNews ? citation : { ...citation, notices: [], more_notices: 0 }, titles.get(law_id)),
    ];
  });
  const statuses = Object.entries(counts).filter(([, count]) => count > 0);
  const sections = [
    ...entries,
    describeUnchecked(citations),
    [...new Set(laws.flatMap(({ notices = [] }) => notices.map(({ message }) => `※ ${message}`)))],
    [
      messages.summary({ at, total, findings }),
      statuses
        .map(([status, count]) => messages.count({ status: messages[status as CitationStatus](), count }))
        .join('、'),
      note,
      messages.credit(),
    ].filter(Boolean),
  ];
  return `${sections.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}

function describeCitation(file: string, citation: CheckedCitation, title: string | undefined): string[] {
  const { line, column, status, text, target, reason, candidates, notices = [], more_notices, call } = citation;
  const meant = title && target ? ` → ${title} ${target.label}` : '';
  const details = [
    reason,
    candidates && messages.candidates({ list: candidates.map((law) => `${law.title}（${law.law_num}）`).join('、') }),
    call && commandFor(call),
    ...notices.flatMap(({ message, quote }) => [`※ ${message}`, quote && `   > ${quote}`]),
    more_notices && `※ ${messages.moreNotices({ count: more_notices })}`,
  ];
  return [
    messages.entry({
      file,
      line,
      column,
      status: messages[status === 'ok' ? 'noted' : status](),
      text: oneLine(text),
    }) + meant,
    ...details.flatMap((detail) => (detail ? `  ${oneLine(detail)}` : [])),
  ];
}

/** One line for each reason. */
function describeUnchecked(citations: readonly CheckedCitation[]): string[] {
  const byReason = new Map<string, string[]>();
  for (const { status, reason = '', text, line } of citations)
    if (status === 'not_checked') addTo(byReason, reason, messages.uncheckedEntry({ text, line }));
  return [...byReason].map(([reason, listed]) =>
    oneLine(messages.unchecked({ reason, count: listed.length, list: shortList(listed, MAX_UNCHECKED) })),
  );
}

const oneLine = (text: string): string => text.replaceAll('\n', '');
