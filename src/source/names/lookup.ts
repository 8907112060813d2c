import type { Entry } from './dictionary.ts';
import { type LawRef, type ListedLaw, refOf } from './law-ref.ts';
import { ranked } from './ranking.ts';

/** What a name turned out to be. Candidates are ranked, best first. */
export type Lookup =
  | { kind: 'found'; law: LawRef; listed: ListedLaw }
  /** Several laws bear the name, it is only part of some titles, or it disagrees with the number after it. */
  | { kind: 'candidates'; reason: 'shared' | 'partial' | 'mismatch'; candidates: ListedLaw[] }
  /** No title contains it. The candidates have names that look like it. */
  | { kind: 'none'; candidates: ListedLaw[] }
  | { kind: 'out_of_scope'; entry: Entry };

export const found = (listed: ListedLaw, resolvedBy: LawRef['resolvedBy'], notices?: LawRef['notices']): Lookup => ({
  kind: 'found',
  law: refOf(listed, resolvedBy, notices),
  listed,
});

/** The one law that bears a name, or all of them as candidates; never a pick among several. */
export function oneOf(laws: readonly ListedLaw[], refer: (law: ListedLaw) => LawRef): Lookup | undefined {
  const [law, another] = laws;
  if (another) return { kind: 'candidates', reason: 'shared', candidates: ranked(laws, []) };
  return law && { kind: 'found', law: refer(law), listed: law };
}
