// How far each group of laws, and each row of a main provision within its group, shares a question's words.
import { Cache, memoize } from '../../../cache.ts';
import type { SearchSnapshot } from '../snapshot.ts';
import { lawGroups } from './law-groups.ts';
import type { ParsedQuestion } from './parse.ts';
import { FULL_DENSITY, type Postings, readPostings } from './postings.ts';

export interface WordScores {
  /** By row: BM25, with each word's rarity taken within the group. The same for its headings. */
  text: Float32Array;
  heading: Float32Array;
  /** By row: the word pairs of its caption that the question has. */
  caption: Uint8Array;
  /** By row: the worth of the question's terms that it defines. */
  defines: Float32Array;
  /** For each pair, the groups that use it, and how much more often each does than the whole corpus. */
  groupScores: { groups: Uint32Array; scores: Float32Array }[];
  /** The pairs that were looked up, weightiest first. */
  pairs: string[];
}

const MAX_PAIRS = 100;
/** A pair that this share of all rows repeat tells nothing, and costs most to read. */
const TOO_COMMON_SHARE = 0.15;
/** So that in a small corpus no pair is too common. */
const MIN_TOO_COMMON = 500;
/** A group is judged as if it had this many more rows, of average wording. */
const SMOOTHING = 50;

export function scoreWords(snapshot: SearchSnapshot, question: ParsedQuestion): WordScores {
  const { byRow, sizes, totalSize } = lawGroups(snapshot);
  const text = new Float32Array(byRow.length);
  const heading = new Float32Array(byRow.length);
  const caption = new Uint8Array(byRow.length);
  const rarity = new Float32Array(sizes.length);
  const groupScores: WordScores['groupScores'] = [];
  const weights = new Map<string, number>();

  for (const { pair, emphasis } of rarestPairs(snapshot, question)) {
    const postings = readPostings(snapshot, pair);
    const { rows, captionRows, headingRows, groups, groupCounts } = postings;
    if (rows.length === 0) continue;
    // Words that drafters put in captions are subjects; the others are mostly the asker's way of speaking.
    const weight = emphasis * ((captionRows.length + 0.5) / (rows.length + 10)) ** 0.2;
    weights.set(pair, weight * Math.log(1 + totalSize / rows.length));
    const scores = new Float32Array(groups.length);
    rarity.fill(0);
    groups.forEach((group, at) => {
      const count = groupCounts[at] ?? 0;
      const size = sizes[group] ?? 0;
      scores[at] = weight * Math.max(0, Math.log(((count * totalSize) / rows.length + SMOOTHING) / (size + SMOOTHING)));
      rarity[group] = weight * Math.log(1 + size / (count + 1));
    });
    groupScores.push({ groups, scores });
    addBm25(text, postings, byRow, rarity);
    for (const row of captionRows) caption[row] = (caption[row] ?? 0) + 1;
    for (const row of headingRows) heading[row] = (heading[row] ?? 0) + (rarity[byRow[row] ?? 0] ?? 0);
  }

  const defines = new Float32Array(byRow.length);
  for (const [term, texts] of snapshot.index.defining([...question.terms.keys()])) {
    const emphasis = question.terms.get(term) ?? 1;
    const worth = emphasis * Math.log(1 + totalSize / texts.length) * Math.sqrt(Math.min(term.length - 1, 6));
    for (const row of snapshot.rowsWith(texts)) defines[row] = (defines[row] ?? 0) + worth;
  }
  const pairs = [...weights].sort((a, b) => b[1] - a[1]).map(([pair]) => pair);
  return { text, heading, caption, defines, groupScores, pairs };
}

function addBm25(
  sums: Float32Array,
  { rows, densities }: Postings,
  groupByRow: Int32Array,
  rarity: Float32Array,
): void {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    sums[row] = (sums[row] ?? 0) + ((rarity[groupByRow[row] ?? 0] ?? 0) * (densities[at] ?? 0)) / FULL_DENSITY;
  }
}

const repeatCounts = memoize((_: SearchSnapshot) => new Cache<string, number>());

/** Rarity is judged by the texts that repeat a pair, which are far cheaper to count than all that have it. */
function rarestPairs(snapshot: SearchSnapshot, { pairs }: ParsedQuestion): { pair: string; emphasis: number }[] {
  const { totalSize } = lawGroups(snapshot);
  const tooMany = Math.max(MIN_TOO_COMMON, Math.ceil(TOO_COMMON_SHARE * totalSize));
  return [...pairs]
    .flatMap(([pair, emphasis]) => {
      const count = repeatCounts(snapshot).getOrMake(pair, () => snapshot.index.countWithField('twice', pair, tooMany));
      return count < tooMany ? { pair, emphasis, worth: emphasis * Math.log(1 + totalSize / (count + 1)) } : [];
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MAX_PAIRS);
}
