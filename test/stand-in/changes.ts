import { type Amendment, amended, replaced } from '../fixtures/builder.ts';
import { type Law, type Revision, revisionId, revisionOn } from './model.ts';

/** Something that happens to a law while the stand-in runs. Plain data; it shows in that day's zip. */
export interface Change {
  /** Its id. */
  law: string;
  /** New wording under an unchanged revision id: in the revision that holds on `on`, by default today. */
  correct?: Record<string, string>;
  on?: string;
  /** Fixes a provisional date. The revision gets a new id, or vanishes if its amending law has a stage on that day. */
  move?: { from: string; to: string };
  /** The revision of this date vanishes from e-Gov's lists, and no zip says so. */
  withdraw?: string;
  /** Promulgated today unless it says otherwise. With `repeal: Repeal`, a repeal. */
  amend?: Amendment;
}

export function changed(law: Law, { correct, on, move, withdraw, amend }: Change, today: string, updated: string): Law {
  if (amend) return amended(law, { promulgated: today, ...amend });
  const from = move?.from ?? withdraw;
  const old = from ? law.revisions.findLast(({ date }) => date === from) : revisionOn(law, on ?? today);
  if (!old) throw new Error(`${law.id} has no such revision`);
  const revision: Revision = {
    ...old,
    ...(move && { id: revisionId(law.id, move.to, old.by?.id), date: move.to, note: undefined }),
    updated,
    updatedBefore: [...(old.updatedBefore ?? []), old.updated],
    xml: async () => replaced(await old.xml(), correct),
  };
  const others = law.revisions.filter((each) => each !== old);
  if (withdraw || others.some(({ id }) => id === revision.id)) return { ...law, revisions: others };
  const revisions = law.revisions.map((each) => (each === old ? revision : each));
  return { ...law, revisions: revisions.sort((a, b) => a.date.localeCompare(b.date)) };
}
