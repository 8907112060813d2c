// Reading citations is most of the graph's cost. Revisions of a law repeat most of its units, which are read once.
import { readerOf } from '../../citations/reader.ts';
import type { CitationReader } from '../../citations/relations/links.ts';
import type { Citation } from '../../citations/types.ts';
import type { Passage } from '../../law/passages.ts';
import type { Unit } from '../../law/statute.ts';
import type { ParsedRevision } from '../derived.ts';

interface Remembered {
  passages: readonly Passage[];
  citations: Citation[];
}

export class ThriftyReader implements CitationReader {
  readonly #units: readonly Unit[];
  readonly #reader: CitationReader;
  readonly #earlier: Map<string, Remembered>;

  constructor({ statute, known, memo }: ParsedRevision) {
    this.#units = statute.units;
    this.#reader = readerOf(statute, known);
    this.#earlier = (memo.get(ThriftyReader) ?? new Map()) as Map<string, Remembered>;
    memo.set(ThriftyReader, this.#earlier);
  }

  citations(unit: Unit, passages: readonly Passage[]): Citation[] {
    const { index, provision, num, title } = unit;
    const key = `${provision}/${num || title}/${this.#units[index - 1]?.num}/${this.#units[index + 1]?.num}`;
    const before = this.#earlier.get(key);
    if (before && isSameText(before.passages, passages)) return before.citations;
    const citations = this.#reader.citations(unit, passages);
    if (citations.every((citation) => standsAlone(citation, unit))) this.#earlier.set(key, { passages, citations });
    return citations;
  }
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
