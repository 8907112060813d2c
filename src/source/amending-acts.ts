// What the lists of revisions and the store say of amending Acts. e-Gov has no text of one, and no list of them.

import { memoize } from '../cache.ts';
import { addTo } from '../collections.ts';
import { addDays } from '../law/dates.ts';
import { isNumberOf, lawNumberKey, parseLawNumber, parseRevisionId } from '../law/identifiers.ts';
import type { Call } from '../runtime/call.ts';
import { pacer } from '../runtime/pace.ts';
import { isDamage } from '../store/damage.ts';
import { hasWholeHistory, mayHaveGap } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import type { LawSource } from './law-source.ts';
import { type LawRef, refOf } from './names/law-ref.ts';
import { dayOf } from './revision-info.ts';
import type { History, RevisionInfo } from './revisions.ts';

export interface AmendingAct {
  /** As `lawNumberKey` spells it. Its id, where e-Gov gives no number. */
  num: string;
  id?: string | undefined;
  title?: string | undefined;
  promulgated?: string | undefined;
  /** How many articles of its 附則 the law in question prints. */
  articles?: number | undefined;
}

/** Undefined for a text as enacted. */
export function actBehind(revision: RevisionInfo): AmendingAct | undefined {
  const id = parseRevisionId(revision.law_revision_id)?.amendingLawId;
  if (!id) return undefined;
  return {
    num: revision.amendment_law_num ? lawNumberKey(revision.amendment_law_num) : id,
    id,
    title: revision.amendment_law_title || undefined,
    promulgated: revision.amendment_promulgate_date || undefined,
  };
}

/** e-Gov leaves out the number of some amending laws, and then their id tells the year and the serial. */
export function isMadeBy(revision: RevisionInfo, { num }: AmendingAct): boolean {
  const act = actBehind(revision);
  return !!act && (act.num === num || (act.num === act.id && isNumberOf(num, act.id)));
}

/** Whether a history lacks no revision that e-Gov has. */
export function isWhole(lawSource: LawSource, { complete, law }: History): boolean {
  const stored = lawSource.store()?.law(law.id);
  return complete || (!!stored && hasWholeHistory(stored));
}

/** Whether the next revision in the list is known to be the one that this one amended. */
export function followsDirectly(lawSource: LawSource, history: History, index: number): boolean {
  const [revision, previous] = history.revisions.slice(index, index + 2);
  if (!revision || !previous) return false;
  if (isWhole(lawSource, history) || dayOf(revision) === dayOf(previous)) return true;
  const store = lawSource.store();
  const law = store?.law(history.law.id);
  return !!store && !!law && !mayHaveGap(law, store.revisionsOf(law.id), addDays(dayOf(revision), -1));
}

export const storedRevisionIds = (lawSource: LawSource, lawId: string): Set<string> =>
  new Set((lawSource.store()?.revisionsOf(lawId) ?? []).map(({ id }) => id));

/** The Acts behind the stored revisions. Undefined with no store. */
export function storedActs(lawSource: LawSource): AmendingAct[] | undefined {
  const acts = lawSource.store()?.derived(actsOfRevisions);
  return acts && [...acts.values()].map(({ act }) => act);
}

function actsOfRevisions(store: Store): Map<string, { act: AmendingAct; lawIds: Set<string> }> {
  const acts: ReturnType<typeof actsOfRevisions> = new Map();
  for (const { id, lawId, amendLawNum, amendLawTitle, amendPromulgated } of store.everyRevision()) {
    const act = actBehind({
      law_revision_id: id,
      amendment_law_num: amendLawNum,
      amendment_law_title: amendLawTitle,
      amendment_promulgate_date: amendPromulgated,
    } as RevisionInfo);
    if (act) acts.set(act.num, { act, lawIds: (acts.get(act.num)?.lawIds ?? new Set<string>()).add(lawId) });
  }
  return acts;
}

/** The stored laws that have a revision made by the Act, then those that only print its 附則. */
export async function storedLawsAmendedBy(call: Call, num: string): Promise<LawRef[]> {
  const store = call.lawSource.store();
  if (!store) return [];
  const revised = [...(store.derived(actsOfRevisions).get(num)?.lawIds ?? [])].sort();
  const printing = (await printersOf(call, store, rankOf(parseLawNumber(num)?.kind ?? ''))).get(num) ?? [];
  return [...new Set([...revised, ...printing])].flatMap((id) => {
    const law = store.law(id);
    return law ? refOf(law) : [];
  });
}

/** Acts amend Acts, and orders amend orders. */
const rankOf = (kind: string): string => (kind === '法律' ? 'act' : /^[政勅]令$/.test(kind) ? 'order' : 'ordinance');

const printers = memoize((_version: object) => new Map<string, Map<string, string[]>>());

/** By an Act's number, the laws of one rank that print its 附則. It reads the outline of each. */
async function printersOf(call: Call, store: Store, rank: string): Promise<Map<string, string[]>> {
  const known = printers(call.lawSource.version());
  const found = known.get(rank) ?? new Map<string, string[]>();
  if (known.has(rank)) return found;
  const pause = pacer(call.signal);
  for (const law of store.laws().values()) {
    if (rankOf(parseLawNumber(law.num)?.kind ?? '') !== rank) continue;
    await pause();
    try {
      const [newest] = store.revisionsOf(law.id);
      for (const { amendLawNum } of newest ? store.statute(newest).provisions : [])
        if (amendLawNum) addTo(found, lawNumberKey(amendLawNum), law.id);
    } catch (error) {
      // The store has noted it, and one damaged law must not hide the rest.
      if (!isDamage(error)) throw error;
    }
  }
  known.set(rank, found);
  return found;
}
