import type { Notice } from '../../../generated/specs/common_errors.ts';
import { type Args, errors, messages } from '../../../generated/specs/compare_law.ts';
import { parseWrittenDate } from '../../law/dates.ts';
import type { Change } from '../../law/diff/compare.ts';
import { compact } from '../../law/fold.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { argumentError } from '../../runtime/tool-error.ts';
import { resolveLaw } from '../../source/names/resolve.ts';
import { type OpenedLaw, readLaw, readRevision } from '../../source/read.ts';
import { EARLIEST_DAY, tooEarly } from '../../source/source-errors.ts';
import { distinctNotices } from '../../source/status-notices.ts';
import { explainGap } from '../history/gap.ts';
import { type Attribution, attribute, lagsBehind } from './attribution.ts';
import { compareTexts } from './comparisons.ts';
import { changesOf } from './entries.ts';
import { type ChangeFilter, readScope } from './scope.ts';

/** A comparison as it was asked for, before it is given a format. */
export interface Report {
  before: OpenedLaw;
  after: OpenedLaw;
  /** Every change of the law. */
  all: Change[];
  /** Those within `article` or `path`. */
  changes: Change[];
  note: string | undefined;
  /** A day asked about lies in a gap of the stored history, so amendments may be missing or misplaced. */
  incomplete: boolean;
  notices: Notice[];
  attribution: Attribution;
}

/** A day, or a revision with the day on which it takes effect. */
interface Endpoint {
  argument: 'from' | 'to';
  day: string;
  revisionId?: string;
}

const STAGES = 3;

export async function buildReport(args: Args & { from: string }, call: Call): Promise<Report> {
  const from = readPoint('from', args.from);
  const to = args.to?.trim() ? readPoint('to', args.to) : undefined;
  const lastDay = to?.day ?? call.lawSource.today();
  if (from.day > lastDay) {
    const swapped = sameCall(call, messages.swapped(), {
      from: to?.revisionId ?? lastDay,
      to: from.revisionId ?? from.day,
    });
    throw argumentError('from', errors.backwards({ from: from.day, to: lastDay }), [swapped]);
  }
  const scope = readScope(call, args);

  const law = await resolveLaw(call, args.law_name, to?.revisionId ? undefined : to?.day);
  const read = (point: Endpoint | undefined): Promise<OpenedLaw> => {
    if (point?.day && !point.revisionId && point.day < EARLIEST_DAY) throw tooEarly({ argument: point.argument });
    if (!point?.revisionId) return readLaw(call, law, point?.day);
    if (point.revisionId.startsWith(law.id)) return readRevision(call, point.revisionId);
    throw argumentError(
      point.argument,
      errors.otherLaw({ argument: point.argument, value: point.revisionId, law: law.title || law.id }),
    );
  };
  const before = await read(from);
  call.progress(1, STAGES);
  const after = await read(to);
  call.progress(2, STAGES);
  const report = await reportOn(call, before, after, scope);
  const isOneDay = from.day === lastDay && !from.revisionId && !to?.revisionId;
  const incomplete =
    !isOneDay && [before, after].some(({ notices }) => notices.some(({ kind }) => kind === 'history_gap'));
  const attribution = incomplete ? report.attribution : await attribute(call, before, after);
  call.progress(3, STAGES);

  const note = (report.note ?? '') + (report.changes.length > 0 ? (attribution.note ?? '') : '');
  const unchangedNote = before.revision.id === after.revision.id ? messages.sameRevision() : note;
  return { ...report, attribution, incomplete, note: incomplete ? messages.acrossGap() + note : unchangedNote };
}

/** Two texts compared, with no claim about what lies between them. */
export async function reportOn(
  call: Call,
  before: OpenedLaw,
  after: OpenedLaw,
  scope: ChangeFilter | undefined,
): Promise<Report> {
  const comparison = await compareTexts(call, before, after);
  const all = changesOf(comparison);
  const { changes, note } = scope?.(comparison, before, after) ?? { changes: all, note: undefined };
  const notices = [...(await explainGap(call, before, [])), ...(await explainGap(call, after, []))];
  if (lagsBehind(before, after)) notices.push({ kind: 'history_gap', message: messages.outOfStep() });
  return { before, after, all, changes, note, incomplete: false, notices, attribution: { amendments: [] } };
}

export const noteOf = (reports: readonly Report[]): string =>
  [...new Set(reports.map(({ note }) => note ?? ''))].join('');

export const noticesOf = (reports: readonly Report[]): Notice[] =>
  distinctNotices(reports.flatMap(({ notices }) => notices));

function readPoint(argument: Endpoint['argument'], given: string): Endpoint {
  // Nothing longer is a date or an id, and it is echoed.
  const value = shorten(given.trim(), 60);
  const revisionId = compact(value).toUpperCase();
  const revision = parseRevisionId(revisionId);
  if (revision) return { argument, day: revision.enforcementDate, revisionId };
  const day = parseWrittenDate(value);
  if (!day) throw argumentError(argument, errors.unreadablePoint({ argument, value }));
  return { argument, day };
}
