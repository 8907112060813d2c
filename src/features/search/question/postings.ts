// Where a snapshot's laws use a word.
import { Cache, memoize } from '../../../cache.ts';
import { covering, pairsOf, wordPairs } from '../../../law/search/pairs.ts';
import { REPEAT_FIELDS } from '../../../law/search/text-index.ts';
import { IN_SUPPL, IS_RULE, lengthOf } from '../../../law/search/traits.ts';
import type { Steps } from '../../../law/steps.ts';
import { density, forEachShared } from '../ranking.ts';
import { NO_ROW, type SearchSnapshot } from '../snapshot.ts';
import { lawGroups } from './law-groups.ts';
import type { Word, WordKind } from './words.ts';

export interface Postings {
  /** The rows that have it, and its density in each, from 1 to `FULL_DENSITY`. */
  rows: Uint32Array;
  densities: Uint8Array;
  /** The rows that have it in their caption, and in their headings. */
  captionRows: Uint32Array;
  headingRows: Uint32Array;
  /** The groups of laws that use it, and in how many rows of their main provisions each does. */
  groups: Uint32Array;
  groupCounts: Uint32Array;
}

export const FULL_DENSITY = 0xff;
/** A question is about one row of an appendix, so the length of the whole table is not held against it. */
const ROW_CHARS = 1000;
/** A long phrase is judged by its start. */
const MAX_JUDGED_CHARS = 12;
const MAX_HEADING_CHARS = 8;
/**
 * Reading a word's repeats and headings costs as much as finding it. They add nothing for these kinds, for a word so
 * rare that having it is enough, or for one so common that it hardly counts.
 */
const MINOR_KINDS = new Set<WordKind>(['compound', 'stem', 'everyday']);
const RARE_SHARE = 1 / 32_000;
const COMMON_TEXTS = 8000;

const byteSize = (postings: Postings): number =>
  Object.values(postings).reduce((bytes, array) => bytes + array.byteLength + 200, 0);

// The common words cost most to read, and are the ones that every question has.
const cached = memoize((_: SearchSnapshot) => new Cache<string, Postings>(byteSize));

export function* readPostings(snapshot: SearchSnapshot, word: Word): Steps<Postings> {
  const key = [MINOR_KINDS.has(word.kind), ...word.spellings].join('\n');
  const known = cached(snapshot).get(key);
  if (known) return known;
  const found: number[][] = [];
  for (const spelling of word.spellings) found.push(yield* snapshot.index.matching({ all: [[spelling]], none: [] }));
  const texts = found.reduce(union);
  const postings = cached(snapshot).set(key, postingsOf(snapshot, word, texts));
  yield;
  return postings;
}

/** Of ascending lists. */
function union(one: number[], other: number[]): number[] {
  const both: number[] = [];
  for (let [a, b] = [0, 0]; a < one.length || b < other.length; ) {
    const next = a === one.length ? other[b] : b === other.length ? one[a] : Math.min(one[a] ?? 0, other[b] ?? 0);
    both.push(next ?? 0);
    if (one[a] === next) a++;
    if (other[b] === next) b++;
  }
  return both;
}

function postingsOf(snapshot: SearchSnapshot, { text, kind }: Word, texts: readonly number[]): Postings {
  const word = text.slice(0, MAX_JUDGED_CHARS);
  const isRare = texts.length < RARE_SHARE * snapshot.firstRow.length;
  const isBrief = MINOR_KINDS.has(kind) || isRare || texts.length > COMMON_TEXTS;
  const { index } = snapshot;
  const pairs = texts.length === 0 ? [] : word.length === 1 ? [word] : covering(pairsOf(word));
  const times = new Float32Array(texts.length).fill(1);
  // Only word pairs are counted, and they say little about a phrase that is mostly kana.
  const counted = covering(wordPairs(word));
  for (const { field, typical } of pairs.length > 0 && !isBrief && counted.length * 2 >= pairs.length
    ? REPEAT_FIELDS
    : []) {
    const repeating = index.withField(field, counted);
    if (repeating.length === 0) break;
    forEachShared(texts, repeating, (at) => {
      times[at] = typical;
    });
  }
  return {
    ...spread(snapshot, texts, times),
    captionRows: snapshot.rowsWith(index.withField('caption', pairs)),
    headingRows: snapshot.rowsWith(isBrief || word.length > MAX_HEADING_CHARS ? [] : index.withField('heading', pairs)),
  };
}

function spread(snapshot: SearchSnapshot, texts: readonly number[], times: Float32Array) {
  const { firstRow, nextRow, traits, lawIndexes } = snapshot;
  const { byLaw } = lawGroups(snapshot);
  const inForce = snapshot.byId.size;
  // Most texts have one row.
  let rows = new Uint32Array(texts.length + 64);
  let densities = new Uint8Array(rows.length);
  let size = 0;
  const groups: number[] = [];
  // One more than the count, once the group has been met.
  const counts = new Uint32Array(byLaw.length);
  for (let at = 0; at < texts.length; at++) {
    for (let row = firstRow[texts[at] ?? 0] ?? NO_ROW; row !== NO_ROW; row = nextRow[row] ?? NO_ROW) {
      const law = lawIndexes[row] ?? 0;
      const group = byLaw[law] ?? 0;
      const rowTraits = traits[row] ?? 0;
      if (!counts[group]) groups.push(group);
      counts[group] = (counts[group] || 1) + (rowTraits & IN_SUPPL || law >= inForce ? 0 : 1);
      const length = rowTraits & IS_RULE ? lengthOf(rowTraits) : Math.min(lengthOf(rowTraits), ROW_CHARS);
      if (size === rows.length) {
        rows = copiedInto(new Uint32Array(2 * size), rows);
        densities = copiedInto(new Uint8Array(2 * size), densities);
      }
      rows[size] = row;
      densities[size++] = Math.ceil(FULL_DENSITY * density(times[at] ?? 1, length));
    }
  }
  return {
    rows: rows.slice(0, size),
    densities: densities.slice(0, size),
    groups: new Uint32Array(groups),
    groupCounts: new Uint32Array(groups.map((group) => (counts[group] ?? 1) - 1)),
  };
}

function copiedInto<List extends Uint8Array | Uint32Array>(larger: List, list: List): List {
  larger.set(list);
  return larger;
}
