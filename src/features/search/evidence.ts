// What the small index of marks says about the texts that a keyword matched, without reading any of them.
import { pairsOf, wordPairs } from '../../store/search/fold.ts';
import type { SearchReader } from '../../store/search/reader.ts';
import { REPEATS } from '../../store/search/tokens.ts';
import type { Shelf } from './shelf.ts';

export const IN_CAPTION = 1;
export const IN_HEADING = 2;
/** The term is the whole caption, or the whole of the nearest heading. */
export const IS_NAME = 4;
export const IS_DEFINED = 8;

/** Each array runs parallel to the texts. */
export interface Evidence {
  /** Which of the four held for any term. */
  found: Uint8Array;
  /** What they are worth, summed over terms. */
  points: Float32Array;
  /** Occurrences beyond the first, summed over terms. */
  repeats: Float32Array;
  /** Word pairs of the caption that the terms account for. */
  captioned: Uint8Array;
}

const POINTS = { [IN_CAPTION]: 3, [IN_HEADING]: 2, [IS_NAME]: 2, [IS_DEFINED]: 3 };
/** Among this many hits, enough repeat a term more often to fill the first pages. */
const TOO_MANY_TEXTS = { twice: 7000, often: 30_000, throughout: Number.POSITIVE_INFINITY };
const FEW_TEXTS = 2000;
/** A long phrase is judged by its start. */
const JUDGED_CHARS = 20;

export function evidenceFor(shelf: Shelf, terms: readonly string[], texts: readonly number[]): Evidence {
  const { index } = shelf;
  // Only main provisions have marks, and the fewer the texts the less of the index is read.
  const main = texts.length > FEW_TEXTS ? texts : texts.filter((text) => shelf.isMainText(text));
  const found = new Uint8Array(texts.length);
  const points = new Float32Array(texts.length);
  const repeats = new Float32Array(texts.length);
  const captioned = new Uint8Array(texts.length);
  const evidence = { found, points, repeats, captioned };
  if (main.length === 0) return evidence;
  const definers = index.defining(terms);

  /** Says whether any of the texts was marked. */
  function note(sign: keyof typeof POINTS, marked: readonly number[], captionPairs = 0): boolean {
    let any = false;
    eachShared(texts, marked, (at) => {
      found[at] = (found[at] ?? 0) | sign;
      points[at] = (points[at] ?? 0) + POINTS[sign];
      captioned[at] = Math.min((captioned[at] ?? 0) + captionPairs, 0xff);
      any = true;
    });
    return any;
  }

  for (const term of terms) {
    const start = term.slice(0, JUDGED_CHARS);
    const pairs = term.length === 1 ? [term] : pairsOf(start);
    const words = wordPairs(start);
    const inCaption = note(IN_CAPTION, index.marked('caption', pairs, main), words.length);
    const inHeading = note(IN_HEADING, index.marked('heading', pairs, main));
    if (inCaption || inHeading) note(IS_NAME, index.marked('name', [term], main));
    note(IS_DEFINED, definers.get(term) ?? []);
    // Marks count word pairs, which say little about a phrase that is mostly kana.
    if (words.length * 2 >= pairs.length) addRepeats(repeats, index, endToEnd(words), texts, main);
  }
  return evidence;
}

/** Every other pair still takes in every character. */
const endToEnd = (pairs: string[]): string[] => pairs.filter((_, at) => at % 2 === 0 || at === pairs.length - 1);

/** Each mark is sought only among the texts that have the one before, which for most terms are none. */
function addRepeats(
  repeats: Float32Array,
  index: SearchReader,
  words: string[],
  texts: readonly number[],
  main: readonly number[],
): void {
  let candidates = main;
  let counted = 1;
  for (const { mark, typical } of REPEATS.filter(({ mark }) => texts.length < TOO_MANY_TEXTS[mark])) {
    const repeating: number[] = [];
    eachShared(texts, index.marked(mark, words, candidates), (at) => {
      repeats[at] = (repeats[at] ?? 0) + typical - counted;
      repeating.push(texts[at] ?? 0);
    });
    candidates = repeating;
    counted = typical;
  }
}

/** Calls `visit` with the position in `texts` of each id that is also in `marked`. Both ascend. */
export function eachShared(texts: readonly number[], marked: readonly number[], visit: (at: number) => void): void {
  let at = 0;
  for (const id of marked) {
    while (at < texts.length && (texts[at] ?? 0) < id) at++;
    if (texts[at] === id) visit(at);
  }
}
