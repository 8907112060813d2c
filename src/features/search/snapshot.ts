// A corpus on one day, as a table for ranking: a row for each unit of each law, and a typed array for each column.
import { Cache, memoize } from '../../cache.ts';
import { foldText } from '../../law/fold.ts';
import type { TextIndex } from '../../law/search/text-index.ts';
import { baseNumberOfKey, IN_SUPPL, numberKey, UNIT_INTS } from '../../law/search/traits.ts';
import type { CorpusLaw, SearchCorpus } from '../../source/search.ts';

export interface SnapshotLaw extends Omit<CorpusLaw, 'units' | 'citedBy' | 'otherNames'> {
  /** Position in `SearchSnapshot.laws`. */
  index: number;
  /** The row of its first unit, and the one past its last. */
  first: number;
  end: number;
  /** Its title, number, reading and abbreviations, folded, each between line breaks. */
  names: string;
  /** ln(1 + the laws that cite it). */
  citationScore: number;
  /** An Act or a cabinet order, as against a ministry's or agency's rules. */
  isHigher: boolean;
}

export const NO_ROW = -1;

const snapshots = memoize(
  (_: SearchCorpus) => new Cache<string, SearchSnapshot>(({ traits, laws }) => 28 * traits.length + 500 * laws.length),
);

export const snapshotOn = (corpus: SearchCorpus, day: string): SearchSnapshot =>
  snapshots(corpus).getOrMake(day, () => new SearchSnapshot(corpus, day));

export class SearchSnapshot {
  readonly corpus: SearchCorpus;
  readonly index: TextIndex;
  readonly day: string;
  readonly laws: SnapshotLaw[] = [];
  readonly byId = new Map<string, SnapshotLaw>();
  /** Laws that had been promulgated, but whose text of that day the corpus lacks. */
  readonly uncovered: number;

  // The columns.
  readonly lawIndexes: Int32Array;
  readonly numberKeys: Int32Array;
  readonly traits: Int32Array;
  /** ln(1 + the other laws that cite the article). */
  readonly citationScores: Float32Array;
  /** Rows with the same text form a linked list, which starts at `firstRow[text id]`. */
  readonly nextRow: Int32Array;
  readonly firstRow: Int32Array;

  constructor(corpus: SearchCorpus, day: string) {
    const { laws, uncovered } = corpus.lawsOn(day);
    const rows = laws.reduce((count, { units }) => count + units.length / UNIT_INTS, 0);
    this.corpus = corpus;
    this.index = corpus.index;
    this.day = day;
    this.uncovered = uncovered;
    this.lawIndexes = new Int32Array(rows);
    this.numberKeys = new Int32Array(rows);
    this.traits = new Int32Array(rows);
    this.citationScores = new Float32Array(rows);
    this.nextRow = new Int32Array(rows);
    this.firstRow = new Int32Array(this.index.textCount() + 1).fill(NO_ROW);
    for (const law of laws) this.#add(law);
  }

  lawAt(row: number): SnapshotLaw {
    return this.laws[this.lawIndexes[row] ?? 0] as SnapshotLaw;
  }

  isInSuppl(row: number): boolean {
    return ((this.traits[row] ?? 0) & IN_SUPPL) !== 0;
  }

  /** A text that no law had on the day has no row. */
  rowsWith(texts: readonly number[]): Uint32Array {
    const { firstRow, nextRow } = this;
    const rows: number[] = [];
    for (const text of texts) {
      for (let row = firstRow[text] ?? NO_ROW; row !== NO_ROW; row = nextRow[row] ?? NO_ROW) rows.push(row);
    }
    return new Uint32Array(rows);
  }

  /** The row of an article of a law's main provision. */
  articleRow(lawId: string, num: string): number | undefined {
    const { first = 0, end = 0 } = this.byId.get(lawId) ?? {};
    const found = this.numberKeys.subarray(first, end).indexOf(numberKey(num));
    return found < 0 || this.isInSuppl(first + found) ? undefined : first + found;
  }

  #add(source: CorpusLaw): void {
    const { id, num, type, title, revisionId, repealed, statute, citations, units, citedBy, otherNames } = source;
    const first = this.laws.at(-1)?.end ?? 0;
    // Not a spread: every search reads all these objects, and V8 reads spread ones several times slower.
    const law = {
      id,
      num,
      type,
      title,
      revisionId,
      repealed,
      statute,
      citations,
      index: this.laws.length,
      first,
      end: first + units.length / UNIT_INTS,
      names: foldText(['', title, num, ...otherNames, ''].join('\n')),
      citationScore: Math.log1p(citedBy?.laws ?? 0),
      isHigher: /Constitution|Act|Order/.test(type),
    };
    this.laws.push(law);
    this.byId.set(law.id, law);
    this.lawIndexes.fill(law.index, first, law.end);
    for (let row = first, at = 0; row < law.end; row++, at += UNIT_INTS) {
      const text = units[at] ?? 0;
      const key = units[at + 1] ?? 0;
      this.numberKeys[row] = key;
      this.traits[row] = units[at + 2] ?? 0;
      if (citedBy && key && !this.isInSuppl(row))
        this.citationScores[row] = Math.log1p(citedBy.articles.get(baseNumberOfKey(key)) ?? 0);
      this.nextRow[row] = this.firstRow[text] ?? NO_ROW;
      this.firstRow[text] = row;
    }
  }
}
