import type { Statute } from '../law/statute.ts';
import type { LawSource } from './law-source.ts';

/** A revision that can be read without a request. */
export interface LocalText {
  revision: { id: string; lawId: string; enforcementDate: string; note: string; amendLawNum: string };
  statute(): Statute;
}

/** The revisions of a law that are at hand, oldest first. Any may be missing between them, and all without a store. */
export function localTexts(lawSource: LawSource, lawId: string): LocalText[] {
  const store = lawSource.store();
  if (!store) return [];
  return store
    .revisionsOf(lawId)
    .map((revision) => ({ revision, statute: () => store.statute(revision) }))
    .reverse();
}
