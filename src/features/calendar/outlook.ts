import type { Notice } from '../../../generated/specs/common_errors.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { inParallel, LawBatch } from '../../source/law-batch.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { unresolvedError } from '../../source/names/unresolved.ts';
import type { RevisionInfo } from '../../source/revisions.ts';
import { type History, listRevisions } from '../../source/revisions.ts';

/** A revision that takes effect within the span asked about. */
export interface Pending {
  law: LawRef;
  revision: RevisionInfo;
  day: string;
  /** The revisions before it, newest first, back to the one in force when the span begins. */
  earlier: RevisionInfo[];
  /** How many revisions of its law share its day. */
  sameDay: number;
  /** Whether their order is e-Gov's. */
  ordered: boolean;
}

export interface DaySpan {
  at: string;
  until: string | undefined;
}

export interface Outlook {
  /** Soonest first; on one day, by law id and then in the order of taking effect. */
  pending: Pending[];
  unchanged: LawRef[];
  failures: { index: number; name: string; error: ToolError }[];
  notices: Notice[];
  confirmed: boolean;
  /** Of each history. */
  retrievedAt: string[];
}

/** Reads each law's list of revisions, and no text. That is reported as half of the call's progress. */
export async function lookAhead(call: Call, names: readonly string[], span: DaySpan): Promise<Outlook> {
  expectLaws(call, new Set(names).size);
  const batch = new LawBatch(call);
  async function historyOf(name: string): Promise<History | ToolError> {
    const lookup = await batch.lookUp(name);
    if (lookup instanceof Error) return lookup;
    if (lookup.kind !== 'found') return unresolvedError(call, name, lookup, undefined);
    return batch.ask(() => listRevisions(call, lookup.law), lookup.law.id);
  }
  let done = 0;
  const histories = await inParallel(call, names, async (name) => {
    const history = await historyOf(name);
    call.progress(++done, 2 * names.length);
    return { name, history };
  });

  const outlook: Outlook = { pending: [], unchanged: [], failures: [], notices: [], confirmed: true, retrievedAt: [] };
  const seen = new Set<string>();
  for (const [index, { name, history }] of histories.entries()) {
    if (history instanceof Error) outlook.failures.push({ index, name, error: history });
    else if (!seen.has(history.law.id)) {
      seen.add(history.law.id);
      const pending = pendingOf(history, span);
      if (pending.length === 0) outlook.unchanged.push(history.law);
      outlook.pending.push(...pending);
      outlook.notices.push(...history.notices);
      outlook.retrievedAt.push(history.retrievedAt);
      outlook.confirmed &&= history.complete;
    }
  }
  outlook.pending.sort((a, b) => (a.day + a.law.id).localeCompare(b.day + b.law.id));
  return outlook;
}

function pendingOf({ law, revisions: newestFirst, complete }: History, { at, until }: DaySpan): Pending[] {
  const days = newestFirst.map(
    (revision) =>
      revision.amendment_enforcement_date || (parseRevisionId(revision.law_revision_id)?.enforcementDate ?? ''),
  );
  const future = days.findLastIndex((day) => day > at) + 1;
  return newestFirst
    .slice(0, future)
    .map((revision, index) => ({
      law,
      revision,
      day: days[index] ?? '',
      earlier: newestFirst.slice(index + 1, future + 1),
      sameDay: days.filter((day) => day === days[index]).length,
      ordered: complete,
    }))
    .filter(({ day }) => day > at && (!until || day <= until))
    .reverse();
}
