// A corpus on one day, as a table for ranking: a row for each unit of each law, and a typed array for each column.
import { Cache, memoize } from '../../cache.ts';
import type { TextIndex } from '../../law/search/text-index.ts';
import { baseNumberOfKey, IN_SUPPL, numberKey, UNIT_INTS } from '../../law/search/traits.ts';
import type { Steps } from '../../law/steps.ts';
import type { CorpusLaw, CorpusLaws, SearchCorpus } from '../../source/search.ts';

export interface SnapshotLaw extends Pick<CorpusLaw, 'id' | 'type' | 'title' | 'repealed'> {
  revision: CorpusLaw;
  /** Position in `SearchSnapshot.laws`. */
  index: number;
  /** The row of its first unit, and the one past its last. */
  first: number;
  end: number;
  /** Its rows outside the 附則. */
  mainRows: number;
  /** Set for a revision that is not yet in force. It has rows only for the units that it changes: these. */
  changedUnits: number[] | undefined;
  /** ln(1 + the laws that cite it). */
  citationScore: number;
  /** An Act or a cabinet order, as against a ministry's or agency's rules. */
  isHigher: boolean;
}

export const NO_ROW = -1;

const snapshots = memoize(
  (_: SearchCorpus) => new Cache<string, SearchSnapshot>(({ traits, laws }) => 46 * traits.length + 500 * laws.length),
);

export function* snapshotOn(corpus: SearchCorpus, day: string): Steps<SearchSnapshot> {
  const known = snapshots(corpus).get(day);
  if (known) return known;
  const laws = yield* corpus.lawsOn(day);
  yield;
  return snapshots(corpus).getOrMake(day, () => new SearchSnapshot(corpus, day, laws));
}

const articleCounts = memoize((law: CorpusLaw) => law.citingLawsByArticle());

export class SearchSnapshot {
  readonly corpus: SearchCorpus;
  readonly index: TextIndex;
  readonly day: string;
  /** Those of the day, then the upcoming revisions. */
  readonly laws: SnapshotLaw[] = [];
  /** Only those of the day. */
  readonly byId = new Map<string, SnapshotLaw>();
  /** Laws that had been promulgated, but whose text of that day the corpus lacks. */
  readonly uncovered: number;

  // The columns.
  readonly lawIndexes: Int32Array;
  readonly numberKeys: Int32Array;
  readonly traits: Int32Array;
  /** Rows with the same text form a linked list, which starts at `firstRow[text id]`. */
  readonly nextRow: Int32Array;
  readonly firstRow: Int32Array;

  constructor(corpus: SearchCorpus, day: string, { laws, upcoming, uncovered }: CorpusLaws) {
    let rows = 0;
    for (const list of [laws, upcoming]) for (const { units } of list) rows += units.length / UNIT_INTS;
    this.corpus = corpus;
    this.index = corpus.index;
    this.day = day;
    this.uncovered = uncovered;
    this.lawIndexes = new Int32Array(rows);
    this.numberKeys = new Int32Array(rows);
    this.traits = new Int32Array(rows);
    this.nextRow = new Int32Array(rows);
    this.firstRow = new Int32Array(this.index.textCount() + 1).fill(NO_ROW);
    for (const law of laws) this.byId.set(law.id, this.#add(law, undefined));
    for (const law of upcoming) this.#add(law, []);
  }

  lawAt(row: number): SnapshotLaw {
    return this.laws[this.lawIndexes[row] ?? 0] as SnapshotLaw;
  }

  /** The index of a row's unit in its statute. */
  unitAt(row: number): number {
    const { first, changedUnits } = this.lawAt(row);
    return changedUnits?.[row - first] ?? row - first;
  }

  isInSuppl(row: number): boolean {
    return ((this.traits[row] ?? 0) & IN_SUPPL) !== 0;
  }

  /** ln(1 + the other laws that cite the article). */
  citationScore(row: number): number {
    const { revision } = this.lawAt(row);
    const key = this.numberKeys[row];
    if (!key || revision.citingLaws === 0 || this.isInSuppl(row)) return 0;
    return Math.log1p(articleCounts(revision).get(baseNumberOfKey(key)) ?? 0);
  }

  /** A text that no law had on the day has no row. */
  rowsWith(texts: readonly number[]): Uint32Array {
    const { firstRow, nextRow } = this;
    const rows: number[] = [];
    for (let at = 0; at < texts.length; at++) {
      for (let row = firstRow[texts[at] ?? 0] ?? NO_ROW; row !== NO_ROW; row = nextRow[row] ?? NO_ROW) rows.push(row);
    }
    return new Uint32Array(rows);
  }

  /** The row of an article of a law's main provision. */
  articleRow(lawId: string, num: string): number | undefined {
    const { first = 0, end = 0 } = this.byId.get(lawId) ?? {};
    const found = this.numberKeys.subarray(first, end).indexOf(numberKey(num));
    return found < 0 || this.isInSuppl(first + found) ? undefined : first + found;
  }

  #add(revision: CorpusLaw, changedUnits: number[] | undefined): SnapshotLaw {
    const { numberKeys, traits, nextRow, firstRow } = this;
    const { id, type, title, repealed, units } = revision;
    const index = this.laws.length;
    const first = this.laws[index - 1]?.end ?? 0;
    let end = first;
    let mainRows = 0;
    for (let at = 0; at < units.length; at += UNIT_INTS) {
      const text = units[at] ?? 0;
      const unitTraits = units[at + 2] ?? 0;
      if (changedUnits) {
        if (unitTraits & IN_SUPPL || firstRow[text] !== NO_ROW) continue;
        changedUnits.push(at / UNIT_INTS);
      }
      if (!(unitTraits & IN_SUPPL)) mainRows++;
      numberKeys[end] = units[at + 1] ?? 0;
      traits[end] = unitTraits;
      nextRow[end] = firstRow[text] ?? NO_ROW;
      firstRow[text] = end++;
    }
    this.lawIndexes.fill(index, first, end);
    const citationScore = Math.log1p(revision.citingLaws);
    const isHigher = /Constitution|Act|Order/.test(type);
    const law = {
      id,
      type,
      title,
      repealed,
      revision,
      index,
      first,
      end,
      mainRows,
      changedUnits,
      citationScore,
      isHigher,
    };
    this.laws.push(law);
    return law;
  }
}
