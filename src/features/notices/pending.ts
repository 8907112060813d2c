// Tells of the first future revision that changes a unit.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/get_upcoming_changes.ts';
import { isDeleted } from '../../law/address/find.ts';
import { placeLabel } from '../../law/address/label.ts';
import { follow, namesakeOf, staysInPlace, unchangedUnit } from '../../law/diff/follow.ts';
import { inStep } from '../../law/diff/in-step.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { numArgument, spanOf } from '../../law/numbering.ts';
import { isProvisionalDay } from '../../law/provisional.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import type { Future, RevisionText } from '../../source/future.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { compareTexts } from '../amendments/comparisons.ts';

const MAX_NOTICES = 3;

interface Finding {
  unit: Unit;
  next: RevisionText;
  lags: boolean;
}

/** Reads only these units of each future text, unless one of them may have moved. */
export async function pendingChangeNotices(
  call: Call,
  opened: OpenedLaw,
  { day, current, texts }: Future,
  units: readonly Unit[],
): Promise<Notice[]> {
  if (texts.length === 0) return [];
  const findings = units.flatMap((unit) => {
    // The future says nothing of a unit whose words have changed since the text being read.
    const own = current.statute === opened.statute ? unit : unchangedUnit(opened.statute, current.statute, unit);
    return (own && firstChange(current, texts, own)) ?? [];
  });
  findings.sort((a, b) => texts.indexOf(a.next) - texts.indexOf(b.next));

  const notices: Notice[] = [];
  for (const finding of findings.slice(0, MAX_NOTICES))
    notices.push(await describeFinding(call, opened.law.id, current, finding));
  const [rest] = findings.slice(MAX_NOTICES);
  if (rest) {
    const message = messages.pendingMany({
      count: findings.length - MAX_NOTICES,
      date: rest.next.revision.enforcementDate,
    });
    const example = { laws: [opened.law.id], at: day };
    notices.push({
      kind: 'pending_change',
      message,
      call: nextCall('get_upcoming_changes', example, messages.seeAll()),
    });
  }
  return notices;
}

/** A difference in a text that lacks the last amendment is none, if a later text has the unit as it stands. */
function firstChange(held: RevisionText, future: readonly RevisionText[], unit: Unit): Finding | undefined {
  const kept = new Set<string | Unit>([held.statute.textKey?.(unit) ?? unit]);
  const keeps = ({ statute }: RevisionText): boolean => {
    const namesake = namesakeOf(held.statute, statute, unit);
    if (!namesake) return false;
    const address = statute.textKey?.(namesake) ?? namesake;
    if (!kept.has(address) && unchangedUnit(held.statute, statute, unit)) kept.add(address);
    return kept.has(address);
  };
  const amendingLawId = parseRevisionId(held.revision.id)?.amendingLawId;
  for (const [index, next] of future.entries()) {
    if (keeps(next)) continue;
    const lags = amendingLawId !== undefined && !inStep(held.statute, next.statute, [amendingLawId]);
    if (!lags || !future.slice(index + 1).some(keeps)) return { unit, next, lags };
  }
  return undefined;
}

async function describeFinding(
  call: Call,
  lawId: string,
  held: RevisionText,
  { unit, next, lags }: Finding,
): Promise<Notice> {
  const { id, enforcementDate: date, note } = next.revision;
  // The usual amendment keeps the number, and needs no comparison of the whole laws.
  const fate = staysInPlace(held.statute, next.statute, unit)
    ? undefined
    : follow(await compareTexts(call, held, next), unit);
  const facts = {
    place: placeLabel(unit),
    date,
    provisional: isProvisionalDay(date, note) ? messages.dateProvisional() : '',
  };
  const moved = fate?.moved && fate.now && { ...facts, now: placeLabel(fate.now.unit) };
  let message = messages.pendingReworded(facts);
  if (fate?.status === 'deleted' && !isDeleted(held.statute.node(unit))) message = messages.pendingDeleted(facts);
  if (moved && fate.status === 'same') message = messages.pendingMoved(moved);
  if (moved && fate.status === 'reworded') message = messages.pendingMovedReworded(moved);

  const example = { law_name: lawId, from: held.revision.id, to: id, ...scopeOf(held.statute, unit) };
  return {
    kind: 'pending_change',
    message: lags ? message + messages.outOfStep() : message,
    call: nextCall('compare_law', example, messages.seeWords()),
  };
}

/** The arguments that narrow `compare_law` to a unit, where some do. */
export function scopeOf(statute: Statute, { kind, num, provision }: Unit): { article?: string; suppl?: string } {
  if (kind !== 'article') return {};
  const article = numArgument(spanOf(num)[0]);
  if (provision === 0) return { article };
  const suppl = statute.provisions[provision]?.amendLawNum;
  return suppl ? { article, suppl } : { article: messages.originalSupplArticle({ article }) };
}
