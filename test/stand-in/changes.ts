import { type Amendment, amended, replaced } from '../fixtures/builder.ts';
import { type Law, type Revision, revisionId, revisionOn } from './model.ts';

/** Something that happens to a law while the stand-in runs. Plain data; it shows in that day's zip. */
export interface Change {
  /** Its id. */
  law: string;
  /** New wording under an unchanged revision id: in the revision that holds on `on`, by default today. */
  correct?: Record<string, string>;
  on?: string;
  /** Fixes a provisional date, which gives the revision a new id. */
  move?: { from: string; to: string };
  /** Promulgated today unless it says otherwise. With `repeal: Repeal`, a repeal. */
  amend?: Amendment;
}

export function changed(law: Law, { correct, on, move, amend }: Change, today: string, updated: string): Law {
  if (amend) return amended(law, { promulgated: today, ...amend });
  const old = move ? law.revisions.findLast(({ date }) => date === move.from) : revisionOn(law, on ?? today);
  if (!old) throw new Error(`${law.id} has no such revision`);
  const revision: Revision = {
    ...old,
    ...(move && { id: revisionId(law.id, move.to, old.by?.id), date: move.to, note: undefined }),
    updated,
    xml: async () => replaced(await old.xml(), correct),
  };
  const revisions = law.revisions.map((each) => (each === old ? revision : each));
  return { ...law, revisions: revisions.sort((a, b) => a.date.localeCompare(b.date)) };
}
