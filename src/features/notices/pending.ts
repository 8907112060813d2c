import { LRUCache } from 'lru-cache';
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/get_upcoming_changes.ts';
import { isDeleted, placeLabel } from '../../law/address/find.ts';
import { type Change, compareStatutes } from '../../law/diff/compare.ts';
import { type Fate, follow, namesakeOf, staysInPlace, unchangedUnit } from '../../law/diff/follow.ts';
import { inStep } from '../../law/diff/in-step.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { numArgument, spanOf } from '../../law/numbering.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { complete } from '../../law/steps.ts';
import type { Call } from '../../runtime/call.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { revisionOn } from '../../store/history.ts';
import type { StoredRevision } from '../../store/types.ts';
import { isProvisionalDay } from '../amendments/provisional.ts';

const MAX_NOTICES = 3;

export interface Text {
  revision: Pick<StoredRevision, 'id' | 'lawId' | 'enforcementDate' | 'note'>;
  statute: Statute;
  /** From the text in force, once a unit has needed it. */
  comparison?: Change;
}

interface Finding {
  unit: Unit;
  next: Text;
  lags: boolean;
}

/** By the revision in force. Whoever reads one article that is to be renumbered tends to read the next. */
const comparedFutures = () => new LRUCache<number, Text[]>({ max: 1, ttl: 600_000 });

/** Tells of the first stored future revision that changes each of these units. Reads only those units where none does. */
export function pendingChangeNotices(call: Call, reading: OpenedLaw, units: readonly Unit[]): Notice[] {
  const store = call.lawSource.store();
  if (!store) return [];
  const today = call.lawSource.today();
  const day = reading.at && reading.at > today ? reading.at : today;
  const revisions = store.revisionsOf(reading.law.id);
  const inForce = revisionOn(revisions, day);
  if (!inForce || inForce === revisions[0]) return [];

  const textOf = (revision: StoredRevision): Text => ({ revision, statute: store.statute(revision) });
  const compared = store.derived(comparedFutures);
  const held = textOf(inForce);
  const future = compared.get(inForce.key) ?? revisions.slice(0, revisions.indexOf(inForce)).reverse().map(textOf);
  const findings = [...new Set(units)].flatMap((unit) => {
    // The store's future says nothing of a unit that it holds in other words than those being read.
    const own = held.statute === reading.statute ? unit : unchangedUnit(reading.statute, held.statute, unit);
    return (own && firstChange(held, future, own)) ?? [];
  });
  findings.sort((a, b) => future.indexOf(a.next) - future.indexOf(b.next));

  const notices = findings.slice(0, MAX_NOTICES).map((finding) => noticeOf(held, finding));
  if (future.some(({ comparison }) => comparison)) compared.set(inForce.key, future);
  const [rest] = findings.slice(MAX_NOTICES);
  if (rest) {
    const message = messages.pendingMany({
      count: findings.length - MAX_NOTICES,
      date: rest.next.revision.enforcementDate,
    });
    const example = { laws: [reading.law.id], at: day };
    notices.push({
      kind: 'pending_change',
      message,
      call: { action: 'get_upcoming_changes', reason: messages.seeAll(), example },
    });
  }
  return notices;
}

/** The first change that `future`, soonest first, makes to a unit of `held`. */
export function pendingChangeNotice(held: Text, future: readonly Text[], unit: Unit): Notice | undefined {
  const finding = firstChange(held, future, unit);
  return finding && noticeOf(held, finding);
}

/** A difference in a text that lacks the last amendment is none, if a later text has the unit as it stands. */
function firstChange(held: Text, future: readonly Text[], unit: Unit): Finding | undefined {
  const kept = new Set<string | Unit>([held.statute.addressOf?.(unit) ?? unit]);
  const keeps = ({ statute }: Text): boolean => {
    const namesake = namesakeOf(held.statute, statute, unit);
    if (!namesake) return false;
    const address = statute.addressOf?.(namesake) ?? namesake;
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

function noticeOf(held: Text, { unit, next, lags }: Finding): Notice {
  const { id, lawId, enforcementDate: date, note } = next.revision;
  const fate = fateOf(held, next, unit);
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
    call: { action: 'compare_law', reason: messages.seeWords(), example },
  };
}

/** Undefined for the usual amendment, which keeps the number and needs no comparison of the laws. */
function fateOf(held: Text, next: Text, unit: Unit): Fate | undefined {
  if (staysInPlace(held.statute, next.statute, unit)) return undefined;
  next.comparison ??= complete(compareStatutes(held.statute, next.statute));
  return follow(next.comparison, unit);
}

/** The arguments that narrow `compare_law` to a unit, where some do. */
function scopeOf(statute: Statute, { kind, num, provision }: Unit): { article?: string; suppl?: string } {
  if (kind !== 'article') return {};
  const article = numArgument(spanOf(num)[0]);
  if (provision === 0) return { article };
  const suppl = statute.provisions[provision]?.amendLawNum;
  return suppl ? { article, suppl } : { article: messages.originalSupplArticle({ article }) };
}
