// A document's verdicts as the reply gives them: counted, located, and the urgent ones first.
import {
  type Args,
  type CheckedCitation,
  messages,
  type Result,
  type StatusCounts,
} from '../../../generated/specs/check_document.ts';
import type { Call } from '../../runtime/call.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { EARLIEST_DAY, tooEarly } from '../../source/source-errors.ts';
import { auditDocument } from './audit-document.ts';

const MAX_TEXT = 120;
const MAX_UNREAD_SHARE = 1 / 5;
const UNREAD_CAUSES = new Set<CheckedCitation['cause']>(['source_error', 'no_history', 'too_many_laws']);

/** Every citation, in the document's order. */
export async function documentReport(call: Call, { text, at, written_at, aliases = [] }: Args): Promise<Result> {
  const day = at ?? call.lawSource.today();
  if (day < EARLIEST_DAY) throw tooEarly();
  const isOlder = written_at !== undefined && written_at < EARLIEST_DAY;
  const audited = await auditDocument(call, text, at, isOlder ? EARLIEST_DAY : written_at, aliases);

  const locate = locator(text);
  const counts: StatusCounts = {
    ok: 0,
    reworded: 0,
    moved: 0,
    deleted: 0,
    not_found: 0,
    mismatch: 0,
    ambiguous: 0,
    not_checked: 0,
  };
  const citations = audited.citations.map(({ start, end, ...verdict }, index): CheckedCitation => {
    counts[verdict.status]++;
    return { index, text: shorten(text.slice(start, end), MAX_TEXT), start, end, ...locate(start), ...verdict };
  });
  const unread = citations.filter(({ cause }) => UNREAD_CAUSES.has(cause)).length;
  const lawsInUse = new Set(
    citations.flatMap(({ status, law_id }) => (['ok', 'reworded', 'moved'].includes(status) ? [law_id] : [])),
  );
  const partly = audited.laws.filter(({ law_id, pending_checked }) => !pending_checked && lawsInUse.has(law_id)).length;
  const { coverage, statedDate } = audited;
  const isMostlyRead = coverage.unread <= MAX_UNREAD_SHARE * coverage.statute;
  const note = [
    !isMostlyRead && messages.muchUnread(coverage),
    unread > 0 && messages.incomplete({ count: unread }),
    !written_at && messages.movesNotChecked(),
    !written_at && statedDate && messages.statedDate({ day: statedDate }),
    isOlder && messages.beforeHistory({ day: EARLIEST_DAY }),
    partly > 0 && messages.pendingPartly({ count: partly }),
    !call.lawSource.knowsCitingLaws() && messages.ownLawOnly(),
    messages.scope(),
  ];
  return {
    at: day,
    written_at: written_at ?? null,
    total: citations.length,
    counts,
    findings: counts.moved + counts.deleted + counts.not_found + counts.mismatch,
    complete: !call.deadline?.hasCut && unread === 0 && isMostlyRead,
    coverage,
    stated_date: statedDate,
    citations,
    laws: audited.laws,
    truncated: false,
    note: note.filter(Boolean).join(''),
  };
}

/** As many citations from `offset` as fit, with their laws. */
export function reportPage(call: Call, report: Result, offset: number): Promise<Result> {
  const ranked = report.citations.toSorted((a, b) => urgency(a) - urgency(b)).slice(offset);
  return fitList(call, ranked, (shown, more) => {
    const lawIds = new Set(shown.map(({ law_id }) => law_id));
    const laws = report.laws.filter(({ law_id }) => lawIds.has(law_id));
    const page = { ...report, citations: call.uncut ? shown : withNoticesOnce(shown), laws };
    if (!more) return page;
    const last = offset + shown.length;
    const note = messages.cutShort({ total: report.total, first: offset + 1, last }) + report.note;
    return { ...page, truncated: true, next_offset: last, note };
  });
}

function urgency({ status, notices }: CheckedCitation): number {
  if (status === 'not_checked') return 4;
  if (status === 'ok') return notices ? 2 : 3;
  return status === 'ambiguous' || status === 'reworded' ? 1 : 0;
}

/** Citations of one place share their notices, so later ones point to the first. */
function withNoticesOnce(citations: readonly CheckedCitation[]): CheckedCitation[] {
  const firsts = new Map<object, number>();
  return citations.map((citation) => {
    const { notices, more_notices: _, ...brief } = citation;
    if (!notices) return citation;
    if (firsts.has(notices)) return { ...brief, notices_at: firsts.get(notices) };
    firsts.set(notices, citation.index);
    return citation;
  });
}

/** Lines and columns of offsets that are asked for in order. A byte order mark takes no column. */
function locator(text: string): (offset: number) => { line: number; column: number } {
  const breaks = text.matchAll(/\r\n?|\n/g);
  let next = breaks.next().value;
  let line = 1;
  let lineStart = text.startsWith('\ufeff') ? 1 : 0;
  return (offset) => {
    for (; next && next.index < offset; next = breaks.next().value) {
      line++;
      lineStart = next.index + next[0].length;
    }
    return { line, column: offset - lineStart + 1 };
  };
}
