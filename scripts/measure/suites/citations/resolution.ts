// How many citations in the main provisions of Acts lead to a provision that exists.
import { findPlace } from '../../../../src/citations/places.ts';
import { readerOf } from '../../../../src/citations/reader.ts';
import type { Citation, Target } from '../../../../src/citations/types.ts';
import { type Book, isAct, type Law } from './book.ts';

export type Group = 'within a law' | 'across laws' | 'relative';

/** `exists`, `absent: …` for a text that the corpus lacks, or why the citation failed. */
export interface Outcome {
  group: Group;
  result: string;
}

export type Watcher = (outcome: Outcome, law: Law, citation: Citation, unitIndex: number) => void;

export async function resolveActs(book: Book, report: Watcher): Promise<void> {
  const waiting = new Map<string, { target: Target; settle: (exists: boolean) => void }[]>();
  for await (const { law, statute } of book.statutes(isAct)) {
    const reader = readerOf(statute, book.known);
    for (const unit of statute.units) {
      if (unit.provision || unit.kind === 'appendix') continue;
      for (const found of reader.read(unit).citations) {
        if (!namesProvision(found)) continue;
        const citation = structuredClone(found);
        const { target } = citation;
        const settle = (result: string): void =>
          report({ group: groupOf(citation), result }, law, citation, unit.index);
        const candidates = target ? book.find(target.law) : [];
        const result = verdictOf(citation, candidates);
        if (result || !target) settle(result ?? '');
        else {
          let left = candidates.length;
          const onChecked = (exists: boolean): void => {
            left = exists && left > 0 ? 0 : left - 1;
            if (left === 0) settle(exists ? 'exists' : 'no_such_provision');
          };
          for (const { revisionId } of candidates) {
            if (!waiting.has(revisionId)) waiting.set(revisionId, []);
            waiting.get(revisionId)?.push({ target, settle: onChecked });
          }
        }
      }
    }
  }
  for await (const { law, statute } of book.statutes(({ revisionId }) => waiting.has(revisionId)))
    for (const { target, settle } of waiting.get(law.revisionId) ?? []) settle(!!findPlace(statute, target));
}

/** A law named without any provision would be too easy a success. */
export function namesProvision({ target }: Citation): boolean {
  return !target || !!(target.article ?? target.paragraph ?? target.item ?? target.appendix ?? target.divisions);
}

function groupOf({ form, target, sought }: Citation): Group {
  if (form === 'relative') return 'relative';
  const law = (target ?? sought)?.law;
  return (law ? law.kind === 'other' : form === 'named') ? 'across laws' : 'within a law';
}

/** Undefined when the other law has to be opened. A title that matches nothing is a failure unless it has a number. */
function verdictOf({ target, unresolved }: Citation, candidates: readonly Law[]): string | undefined {
  if (unresolved === 'not_a_statute') return 'absent: treaty or the like';
  if (!target) return unresolved;
  if (target.version === 'old') return 'absent: former text';
  if (target.law.kind === 'self') return 'exists';
  if (candidates.length > 0) return undefined;
  return target.law.num ? 'absent: law' : 'unknown_title';
}
