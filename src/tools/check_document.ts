import {
  type Args,
  type CheckedCitation,
  type CheckedLaw,
  errors,
  messages,
  type Result,
  type StatusCounts,
} from '../../generated/specs/check_document.ts';
import { auditDocument } from '../features/audit/audit-document.ts';
import type { Call } from '../runtime/call.ts';
import { jsonChars, REPLY_CHARS, shorten } from '../runtime/reply-size.ts';
import { argumentError } from '../runtime/tool-error.ts';
import { EARLIEST_DAY, tooEarly } from '../source/source-errors.ts';

const MAX_TEXT = 120;
/** For the note on the cut and `next_offset`. */
const CUT_CHARS = 200;
const FOR_WANT_OF_TEXT = new Set<CheckedCitation['cause']>(['source_error', 'no_history', 'too_many_laws']);

export async function checkDocument(args: Args, call: Call): Promise<Result> {
  const report = await documentReport(args, call);
  const ranked = report.citations.toSorted((a, b) => urgency(a) - urgency(b)).slice(args.offset);
  const empty = { ...report, citations: [], laws: [] };
  const page = pageOf(ranked, report.laws, REPLY_CHARS - CUT_CHARS - jsonChars(empty));
  if (page.citations.length === ranked.length) return { ...report, ...page };
  const last = args.offset + page.citations.length;
  const note = messages.cutShort({ total: report.total, first: args.offset + 1, last }) + report.note;
  return { ...report, ...page, truncated: true, next_offset: last, note };
}

/** Every citation, in the document's order. */
export async function documentReport({ text, at, written_at }: Args, call: Call): Promise<Result> {
  const day = at ?? call.lawSource.today();
  if (day < EARLIEST_DAY) throw tooEarly();
  if (written_at && written_at > day)
    throw argumentError('written_at', errors.writtenLater({ written: written_at, at: day }));
  const isOlder = written_at !== undefined && written_at < EARLIEST_DAY;
  const audited = await auditDocument(call, text, at, isOlder ? EARLIEST_DAY : written_at);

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
  const unread = citations.filter(({ cause }) => FOR_WANT_OF_TEXT.has(cause)).length;
  const lawsInUse = new Set(
    citations.flatMap(({ status, law_id }) => (['ok', 'reworded', 'moved'].includes(status) ? [law_id] : [])),
  );
  const partly = audited.laws.filter(({ law_id, pending_checked }) => !pending_checked && lawsInUse.has(law_id)).length;
  const note = [
    unread > 0 && messages.incomplete({ count: unread }),
    !written_at && messages.movesNotChecked(),
    isOlder && messages.beforeHistory({ day: EARLIEST_DAY }),
    partly > 0 && messages.pendingPartly({ count: partly }),
    !call.lawSource.store() && messages.ownLawOnly(),
    messages.scope(),
  ];
  return {
    at: day,
    written_at: written_at ?? null,
    total: citations.length,
    counts,
    findings: counts.moved + counts.deleted + counts.not_found + counts.mismatch,
    complete: unread === 0,
    citations,
    laws: audited.laws,
    truncated: false,
    note: note.filter(Boolean).join(''),
  };
}

function urgency({ status, notices }: CheckedCitation): number {
  if (status === 'not_checked') return 4;
  if (status === 'ok') return notices ? 2 : 3;
  return status === 'ambiguous' || status === 'reworded' ? 1 : 0;
}

/** As many citations as fit with their laws, and always one. Notices that the page already has are pointed to. */
function pageOf(
  ranked: readonly CheckedCitation[],
  allLaws: readonly CheckedLaw[],
  chars: number,
): Pick<Result, 'citations' | 'laws'> {
  const citations: CheckedCitation[] = [];
  const laws: CheckedLaw[] = [];
  const told = new Map<object, number>();
  let left = chars;
  for (const whole of ranked) {
    const { notices, more_notices: _, ...brief } = whole;
    const notices_at = notices && told.get(notices);
    const citation = notices_at === undefined ? whole : { ...brief, notices_at };
    const law = allLaws.find((one) => one.law_id === whole.law_id && !laws.includes(one));
    left -= jsonChars(citation) + 1 + (law ? jsonChars(law) + 1 : 0);
    if (left < 0 && citations.length > 0) break;
    citations.push(citation);
    if (law) laws.push(law);
    if (notices && notices_at === undefined) told.set(notices, whole.index);
  }
  return { citations, laws };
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
