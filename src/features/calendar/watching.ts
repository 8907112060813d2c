// Where the articles asked about, and their law's own rules on them, stand in each later text.
import type { Watched } from '../../../generated/specs/get_upcoming_changes.ts';
import { addTo, firstOfEach } from '../../collections.ts';
import { changeOfUnit, unchangedUnit } from '../../law/diff/follow.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { type OpenedLaw, readRevision } from '../../source/read.ts';
import type { History } from '../../source/revisions.ts';
import { compareTexts } from '../amendments/comparisons.ts';
import { rulesOn } from '../notices/rules.ts';
import { changeKey, changesMadeBy, type Pending, revisionOnDay } from './pending.ts';
import type { Target } from './scope.ts';

/** For a revision's id: what each of its units, by index, bears on. */
export type Watcher = (revisionId: string) => Promise<Map<number, Watched[]>>;

export function watcherOf(call: Call, history: History, targets: readonly Target[], at: string): Watcher {
  const baseId = revisionOnDay(history, at)?.law_revision_id;
  async function locate(revisionId: string): Promise<Map<number, Watched[]>> {
    const byUnit = new Map<number, Watched[]>();
    if (!baseId || targets.length === 0) return byUnit;
    const [base, opened] = [await readRevision(call, baseId), await readRevision(call, revisionId)];
    const day = opened.revision.enforcementDate > at ? opened.revision.enforcementDate : at;
    for (const { find, watched } of targets) {
      const start = find(base.statute);
      const unit = start && (revisionId === baseId ? start : await followUnit(call, base, opened, start));
      if (!unit) continue;
      addTo(byUnit, unit.index, watched);
      if (watched.overrides) continue;
      const { rules } = await rulesOn(call, { ...opened, law: history.law, at: day }, [{ unit }]);
      for (const { own, text, term } of rules)
        if (own && text && (term.state !== 'ended' || (term.until ?? '') >= at))
          addTo(byUnit, text.unit.index, { ...watched, overrides: true });
    }
    return byUnit;
  }
  const known = new Map<string, ReturnType<Watcher>>();
  return (revisionId) => {
    const located = known.get(revisionId) ?? locate(revisionId);
    known.set(revisionId, located);
    return located;
  };
}

/** Straight from the first text, since one in between may lag behind an amendment. */
async function followUnit(call: Call, base: OpenedLaw, opened: OpenedLaw, unit: Unit): Promise<Unit | undefined> {
  const same = unchangedUnit(base.statute, opened.statute, unit);
  if (same) return same;
  const change = changeOfUnit(await compareTexts(call, base, opened), 'before', unit);
  return change?.type === 'deleted' ? undefined : change?.after?.unit;
}

export const distinctWatched = (all: readonly Watched[]): Watched[] =>
  firstOfEach(
    all.toSorted((a, b) => Number(!!a.overrides) - Number(!!b.overrides)),
    ({ law_id, article }) => law_id + article,
  );

export async function watchedChanges(call: Call, pending: Pending, watcher: Watcher): Promise<Map<string, Watched[]>> {
  const { changes, previous, opened } = await changesMadeBy(call, pending);
  const [old, now] = [await watcher(previous.revision.id), await watcher(opened.revision.id)];
  const byChange = new Map<string, Watched[]>();
  for (const change of changes) {
    const { before, after } = change;
    // A 附則 that comes whole bears on whatever its articles do.
    const newUnits = after?.provision ? after.children : [after];
    const watched = [
      ...(old.get(before?.unit?.index ?? -1) ?? []),
      ...newUnits.flatMap((block) => now.get(block?.unit?.index ?? -1) ?? []),
    ];
    if (watched.length > 0) byChange.set(changeKey(change), distinctWatched(watched));
  }
  return byChange;
}
