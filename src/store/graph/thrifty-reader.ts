// Reading citations is most of the graph's cost. Revisions of a law repeat most of its units, which are read once.
import { readerOf } from '../../citations/reader.ts';
import type { Citation, StatuteReader, UnitReferences } from '../../citations/types.ts';
import type { Passage } from '../../law/passages.ts';
import type { Unit } from '../../law/statute.ts';
import type { ParsedRevision } from '../derived.ts';

interface Remembered {
  passages: readonly Passage[];
  references: UnitReferences;
}

export function thriftyReader({ statute, passages: all, known, memo }: ParsedRevision): StatuteReader {
  const reader = readerOf(statute, known);
  const earlier = (memo.get(thriftyReader) ?? new Map()) as Map<string, Remembered>;
  memo.set(thriftyReader, earlier);

  return {
    read(unit, passages = all[unit.index] ?? []) {
      const { index, provision, num, title } = unit;
      const key = `${provision}/${num || title}/${statute.units[index - 1]?.num}/${statute.units[index + 1]?.num}`;
      const before = earlier.get(key);
      if (before && isSameText(before.passages, passages)) return before.references;
      const references = reader.read(unit, passages);
      if (references.citations.every((citation) => standsAlone(citation, unit)))
        earlier.set(key, { passages, references });
      return references;
    },
  };
}

const isSameText = (left: readonly Passage[], right: readonly Passage[]): boolean =>
  left.length === right.length &&
  left.every(
    ({ text, paragraph, item }, at) =>
      text === right[at]?.text && paragraph === right[at].paragraph && item === right[at].item,
  );

/** Whether a citation reads the same in any revision in which its unit and that unit's neighbours' numbers do. */
function standsAlone({ target, unresolved, form }: Citation, unit: Unit): boolean {
  if (!target) return unresolved !== 'no_such_provision';
  if (target.law.kind !== 'self') return true;
  const spansArticles = form === 'relative' && !!target.through && target.through.article !== unit.num;
  return !target.divisions && !spansArticles && (!target.provision || target.provision === unit.provision);
}
