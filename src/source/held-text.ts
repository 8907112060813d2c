// The stored texts of a law other than the one being read. Makes no request, and confirms nothing.
import { isRepealedOn } from '../law/repeal.ts';
import type { Statute } from '../law/statute.ts';
import { revisionOn } from '../store/history.ts';
import { type RevisionText, storedText } from './future.ts';
import type { LawSource } from './law-source.ts';

/** Undefined when the store has no text for that day. */
export function heldText(lawSource: LawSource, lawId: string, day: string): Statute | 'not_in_force' | undefined {
  const store = lawSource.store();
  const law = store?.law(lawId);
  if (!store || !law) return undefined;
  if (isRepealedOn(law.repeal, day)) return 'not_in_force';
  const revision = revisionOn(store.revisionsOf(lawId), day);
  return revision && store.statute(revision);
}

/** Those that take effect after `day`, soonest first. */
export function laterTexts(lawSource: LawSource, lawId: string, day: string): RevisionText[] {
  const store = lawSource.store();
  if (!store) return [];
  const later = store.revisionsOf(lawId).filter(({ enforcementDate }) => enforcementDate > day);
  return later.map((revision) => storedText(store, revision)).reverse();
}
