// Laws that the store holds, but not as they stood on the day searched.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/history.ts';
import { firstOfEach } from '../../collections.ts';
import type { LawSource } from '../../source/law-source.ts';
import { knownLaw } from '../../source/names/known.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import type { SearchSnapshot } from './snapshot.ts';

/** Those among `names`. A law that is known not to have been in force is none. */
export function uncoveredLaws(lawSource: LawSource, snapshot: SearchSnapshot, names: readonly string[]): LawRef[] {
  if (snapshot.uncovered === 0) return [];
  const named = names.flatMap((name) => knownLaw(lawSource, name) ?? []);
  return firstOfEach(named, ({ id }) => id).filter(
    ({ id }) => lawSource.isLocal(id) && !snapshot.laws.some((law) => law.id === id),
  );
}

export const uncoveredNotice = ({ id, title }: LawRef, day: string): Notice => ({
  kind: 'history_gap',
  message: messages.dayNotHeld({ title: title || id, day }),
});
