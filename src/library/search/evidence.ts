// What the small index of marks says about the texts that a keyword matched, without reading any of them.
import { pairsOf, wordPairs } from '../../store/search/fold.ts';
import type { SearchReader } from '../../store/search/reader.ts';
import { REPEATS } from '../../store/search/tokens.ts';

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
/** Once this many texts repeat a term so often, those that repeat it less are not looked up. */
const ENOUGH_TEXTS = 1000;
/** A long phrase is judged by its start. */
const JUDGED_CHARS = 20;

export function evidenceFor(index: SearchReader, terms: readonly string[], texts: readonly number[]): Evidence {
  const found = new Uint8Array(texts.length);
  const points = new Float32Array(texts.length);
  const repeats = new Float32Array(texts.length);
  const captioned = new Uint8Array(texts.length);
  const definers = index.defining(terms);

  function note(sign: keyof typeof POINTS, marked: readonly number[], captionPairs = 0): void {
    eachShared(texts, marked, (at) => {
      found[at] = (found[at] ?? 0) | sign;
      points[at] = (points[at] ?? 0) + POINTS[sign];
      captioned[at] = Math.min((captioned[at] ?? 0) + captionPairs, 0xff);
    });
  }

  for (const term of texts.length > 0 ? terms : []) {
    const start = term.slice(0, JUDGED_CHARS);
    const pairs = term.length === 1 ? [term] : pairsOf(start);
    const words = wordPairs(start);
    note(IN_CAPTION, index.marked('caption', pairs), words.length);
    note(IN_HEADING, index.marked('heading', pairs));
    note(IS_NAME, index.marked('name', [term]));
    note(IS_DEFINED, definers.get(term) ?? []);

    // Marks count word pairs, which say little about a phrase that is mostly kana.
    if (words.length * 2 < pairs.length) continue;
    const counted = new Uint8Array(texts.length);
    for (const { mark, typical } of REPEATS.toReversed()) {
      const marked = index.marked(mark, words);
      eachShared(texts, marked, (at) => {
        if (!counted[at]) repeats[at] = (repeats[at] ?? 0) + typical - 1;
        counted[at] = 1;
      });
      if (marked.length >= ENOUGH_TEXTS) break;
    }
  }
  return { found, points, repeats, captioned };
}

/** Calls `visit` with the position in `texts` of each id that is also in `marked`. Both ascend. */
export function eachShared(texts: readonly number[], marked: readonly number[], visit: (at: number) => void): void {
  let at = 0;
  for (const id of marked) {
    while (at < texts.length && (texts[at] ?? 0) < id) at++;
    if (texts[at] === id) visit(at);
  }
}
