// How far each group of laws, and each row within its group, shares the words of a question or of its hints.
import { Cache, memoize } from '../../../cache.ts';
import { wordPairs } from '../../../law/search/pairs.ts';
import type { Steps } from '../../../law/steps.ts';
import type { SearchSnapshot } from '../snapshot.ts';
import { lawGroups } from './law-groups.ts';
import type { AskedWord, Wording } from './parse.ts';
import { FULL_DENSITY, type Postings, readPostings } from './postings.ts';
import type { WordKind } from './words.ts';

export interface WeighedWord extends AskedWord {
  postings: Postings;
  /** How far it is a subject of the question; and that times its rarity in the whole corpus. */
  weight: number;
  worth: number;
}

export interface TextMatch {
  /** Those that the corpus has, worthiest first. */
  words: WeighedWord[];
  totalWorth: number;
  /** The share of the nouns that no law uses. */
  unknownShare: number;
  /** By row: BM25, with each word's rarity taken within the group. A word of the caption counts in full. */
  scores: Float32Array;
  /** By law: the best of its rows' scores. */
  bestByLaw: Float32Array;
  /** By group, as a share of the best: how much more it uses the words than the corpus does. */
  groupShares: Float32Array;
  /** The same for the words that the leading group does not explain, since a question often joins two subjects. */
  secondShares: Float32Array;
  /** By group: the worth of the words that it uses anywhere. */
  groupWorth: Float32Array;
  /** By row: the worth of the terms that it defines. */
  defines: Map<number, number>;
}

/** What one row has of the words. All but `captionChars` are sums of worth. */
export interface RowMatch {
  text: number;
  present: number;
  /** Of `text`, what comes from compounds and whole phrases. */
  phrases: number;
  caption: number;
  captionChars: number;
  heading: number;
}

const KIND_WEIGHTS: Record<WordKind, number> = {
  noun: 1,
  compound: 0.6,
  stem: 0.5,
  spoken: 0,
  everyday: 0.7,
  phrase: 1.2,
};
const MAX_WORDS = 60;
/** Stems are vague, and count only where nouns are few. */
const MAX_WORDS_WITH_STEMS = 24;
/** A word that this share of all rows repeat tells nothing, and costs most to read. */
const TOO_COMMON_SHARE = 0.12;
/** So that in a small corpus no word is too common. */
const MIN_TOO_COMMON = 500;
/** A group is judged as if it had this many more rows, of average wording. */
const SMOOTHING = 50;

/** Megabytes each, which cost more to obtain and to collect than to clear. */
const spareScores = memoize((_: SearchSnapshot): Float32Array[] => []);
const MAX_SPARES = 2;

/** Hands a match's `scores` on to the next question, and leaves it none. */
export function releaseScores(snapshot: SearchSnapshot, match: TextMatch): void {
  if (spareScores(snapshot).length < MAX_SPARES) spareScores(snapshot).push(match.scores);
  match.scores = new Float32Array();
}

export function* matchText(snapshot: SearchSnapshot, wording: Wording): Steps<TextMatch> {
  const { totalSize } = lawGroups(snapshot);
  const words: WeighedWord[] = [];
  const chosen = yield* rarestWords(snapshot, wording.words);
  for (const word of chosen) {
    const postings = yield* readPostings(snapshot, word);
    const { rows, captionRows } = postings;
    if (rows.length === 0) continue;
    // Words that drafters put in captions are subjects; the others are mostly the asker's way of speaking.
    const isSubject = Math.min(1, (captionRows.length + 0.5) / (rows.length + 10)) ** 0.2;
    const weight = word.emphasis * KIND_WEIGHTS[word.kind] * isSubject;
    words.push({ ...word, postings, weight, worth: weight * Math.log(1 + totalSize / rows.length) });
  }
  words.sort((a, b) => b.worth - a.worth);

  const scores = spareScores(snapshot).pop()?.fill(0) ?? new Float32Array(snapshot.traits.length);
  const bestByLaw = new Float32Array(snapshot.laws.length);
  for (const word of words) {
    addScores(snapshot, word, scores, bestByLaw);
    yield;
  }
  const defines = new Map<number, number>();
  for (const [term, texts] of snapshot.index.defining(wording.terms)) {
    const worth = Math.log(1 + totalSize / texts.length) * Math.sqrt(Math.min(term.length - 1, 6));
    for (const row of snapshot.rowsWith(texts)) defines.set(row, (defines.get(row) ?? 0) + worth);
  }
  const nouns = (list: readonly AskedWord[]): number => list.filter(({ kind }) => kind === 'noun').length;
  return {
    words,
    totalWorth: words.reduce((sum, { worth }) => sum + worth, 0),
    unknownShare: 1 - (nouns(words) + 1) / (nouns(chosen) + 1),
    scores,
    bestByLaw,
    ...scoreGroups(snapshot, words),
    defines,
  };
}

function addScores(
  snapshot: SearchSnapshot,
  { postings, weight }: WeighedWord,
  scores: Float32Array,
  bestByLaw: Float32Array,
): void {
  const { lawIndexes } = snapshot;
  const { byLaw, sizes } = lawGroups(snapshot);
  const { rows, densities, captionRows, groups, groupCounts } = postings;
  const rarity = new Float32Array(sizes.length);
  for (let at = 0; at < groups.length; at++) {
    const group = groups[at] ?? 0;
    rarity[group] = (weight * Math.log(1 + (sizes[group] ?? 0) / ((groupCounts[at] ?? 0) + 1))) / FULL_DENSITY;
  }
  function add(row: number, density: number): void {
    const law = lawIndexes[row] ?? 0;
    const score = (scores[row] ?? 0) + (rarity[byLaw[law] ?? 0] ?? 0) * density;
    scores[row] = score;
    if (score > (bestByLaw[law] ?? 0)) bestByLaw[law] = score;
  }
  for (let at = 0; at < rows.length; at++) add(rows[at] ?? 0, densities[at] ?? 0);
  for (let at = 0; at < captionRows.length; at++) add(captionRows[at] ?? 0, FULL_DENSITY / 2);
}

function scoreGroups(snapshot: SearchSnapshot, words: readonly WeighedWord[]) {
  const { sizes, totalSize } = lawGroups(snapshot);
  const lifts = words.map(({ postings: { rows, groups, groupCounts }, weight }) => {
    const lift = new Float32Array(groups.length);
    for (let at = 0; at < groups.length; at++) {
      const expected = ((groupCounts[at] ?? 0) * totalSize) / rows.length;
      lift[at] = weight * Math.max(0, Math.log((expected + SMOOTHING) / ((sizes[groups[at] ?? 0] ?? 0) + SMOOTHING)));
    }
    return { groups, lift };
  });

  /** By group, its lifts less those of `leader`, as a share of the best sum. */
  function shares(leader: number): Float32Array {
    const sums = new Float32Array(sizes.length);
    for (const { groups, lift } of lifts) {
      const explained = lift[groups.indexOf(leader)] ?? 0;
      for (let at = 0; at < groups.length; at++) {
        const group = groups[at] ?? 0;
        sums[group] = (sums[group] ?? 0) + Math.max(0, (lift[at] ?? 0) - explained);
      }
    }
    const most = largest(sums) || 1;
    for (let group = 0; group < sums.length; group++) sums[group] = (sums[group] ?? 0) / most;
    return sums;
  }
  const groupShares = shares(-1);
  const leader = groupShares.indexOf(1);
  const secondShares = shares(leader);
  if (leader >= 0) secondShares[leader] = 1;
  const groupWorth = new Float32Array(sizes.length);
  for (const { postings, worth } of words)
    for (const group of postings.groups) groupWorth[group] = (groupWorth[group] ?? 0) + worth;
  return { groupShares, secondShares, groupWorth };
}

/** By row, one more than its position among those being matched. Zero between calls. */
const slotsOf = memoize(({ traits }: SearchSnapshot) => new Uint16Array(traits.length));

/** For each of `rows`, what it has of the words. */
export function matchRows(snapshot: SearchSnapshot, { words }: TextMatch, rows: readonly number[]): RowMatch[] {
  const matches = rows.map(
    (): RowMatch => ({
      text: 0,
      present: 0,
      phrases: 0,
      caption: 0,
      captionChars: 0,
      heading: 0,
    }),
  );
  if (rows.length === 0) return matches;
  const slots = slotsOf(snapshot);
  for (const [at, row] of rows.entries()) slots[row] = at + 1;
  function forEachAmong(found: Uint32Array, visit: (match: RowMatch, at: number) => void): void {
    for (let at = 0; at < found.length; at++) {
      const slot = slots[found[at] ?? 0];
      if (slot) visit(matches[slot - 1] as RowMatch, at);
    }
  }
  for (const { postings, worth, kind, text } of words) {
    forEachAmong(postings.rows, (match, at) => {
      const score = (worth * (postings.densities[at] ?? 0)) / FULL_DENSITY;
      match.text += score;
      match.present += worth;
      if (kind === 'compound' || kind === 'phrase') match.phrases += score;
    });
    forEachAmong(postings.captionRows, (match) => {
      match.caption += worth;
      match.captionChars += kind === 'compound' ? 1 : Math.max(1, text.length - 1);
    });
    forEachAmong(postings.headingRows, (match) => {
      match.heading += worth;
    });
  }
  for (const row of rows) slots[row] = 0;
  return matches;
}

const repeatCounts = memoize((_: SearchSnapshot) => new Cache<string, number>());

/** Rarity is judged by the texts that repeat a word's pairs, which are far cheaper to count than all that have it. */
function* rarestWords(snapshot: SearchSnapshot, words: readonly AskedWord[]): Steps<AskedWord[]> {
  const { totalSize } = lawGroups(snapshot);
  const tooMany = Math.max(MIN_TOO_COMMON, Math.ceil(TOO_COMMON_SHARE * totalSize));
  const countOf = (pair: string): number =>
    repeatCounts(snapshot).getOrMake(pair, () => snapshot.index.countWithField('twice', pair, tooMany));
  const hasFew = words.length <= MAX_WORDS_WITH_STEMS;
  const judged: { word: AskedWord; worth: number }[] = [];
  for (const word of words) {
    if (word.kind === 'spoken' || (word.kind === 'stem' && !hasFew)) continue;
    const pairs = word.text.length === 2 || words.length > MAX_WORDS ? wordPairs(word.text) : [];
    const count = pairs.length > 0 ? Math.min(...pairs.map(countOf)) : 0;
    const worth = word.emphasis * KIND_WEIGHTS[word.kind] * Math.log(1 + totalSize / (count + 1));
    if (count < tooMany) judged.push({ word, worth });
    yield;
  }
  return judged
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MAX_WORDS)
    .map(({ word }) => word);
}

function largest(values: Float32Array): number {
  let most = 0;
  for (let at = 0; at < values.length; at++) if ((values[at] ?? 0) > most) most = values[at] ?? 0;
  return most;
}
