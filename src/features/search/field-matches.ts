// Where a keyword's terms stand in the texts that it matched. The index's fields tell, so no text is read.
import { covering, pairsOf, wordPairs } from '../../law/search/pairs.ts';
import { REPEAT_FIELDS, type TextIndex } from '../../law/search/text-index.ts';
import type { Steps } from '../../law/steps.ts';
import { forEachShared } from './ranking.ts';

export const IN_CAPTION = 1;
export const IN_HEADING = 2;
/** The term is the whole caption, or the whole of the nearest heading. */
export const IS_NAME = 4;
export const IS_DEFINED = 8;

/** Each array runs parallel to the texts. */
export interface FieldMatches {
  /** Which of the flags above hold for any term. */
  flags: Uint8Array;
  /** What the flags are worth, summed over terms. */
  points: Float32Array;
  /** Occurrences beyond the first, summed over terms. */
  repeats: Float32Array;
  /** Word pairs of the caption that the terms account for. */
  captionPairs: Uint8Array;
}

const POINTS = { [IN_CAPTION]: 3, [IN_HEADING]: 2, [IS_NAME]: 2, [IS_DEFINED]: 3 };
/** With more hits than this a field is not read: those in the next field already fill the first pages. */
const MAX_HITS = { twice: 7000, often: 30_000, throughout: Number.POSITIVE_INFINITY };
/** A long phrase is judged by its start. */
const MAX_JUDGED_CHARS = 20;

export function* matchFields(
  index: TextIndex,
  terms: readonly string[],
  texts: readonly number[],
): Steps<FieldMatches> {
  const flags = new Uint8Array(texts.length);
  const points = new Float32Array(texts.length);
  const repeats = new Float32Array(texts.length);
  const captionPairs = new Uint8Array(texts.length);
  if (texts.length === 0) return { flags, points, repeats, captionPairs };

  /** Says whether any of `found` is among the texts. */
  function setFlag(flag: keyof typeof POINTS, found: readonly number[], pairCount = 0): boolean {
    let any = false;
    forEachShared(texts, found, (at) => {
      flags[at] = (flags[at] ?? 0) | flag;
      points[at] = (points[at] ?? 0) + POINTS[flag];
      captionPairs[at] = Math.min((captionPairs[at] ?? 0) + pairCount, 0xff);
      any = true;
    });
    return any;
  }

  function countRepeats(pairs: string[]): void {
    let counted = 1;
    for (const { field, typical } of REPEAT_FIELDS.filter(({ field }) => texts.length < MAX_HITS[field])) {
      const repeating = index.withField(field, covering(pairs));
      if (repeating.length === 0) return;
      forEachShared(texts, repeating, (at) => {
        repeats[at] = (repeats[at] ?? 0) + typical - counted;
      });
      counted = typical;
    }
  }

  const definers = index.defining(terms);
  for (const term of terms) {
    const start = term.slice(0, MAX_JUDGED_CHARS);
    const pairs = term.length === 1 ? [term] : pairsOf(start);
    const words = wordPairs(start);
    const inCaption = setFlag(IN_CAPTION, index.withField('caption', pairs), words.length);
    yield;
    const inHeading = setFlag(IN_HEADING, index.withField('heading', pairs));
    if (inCaption || inHeading) setFlag(IS_NAME, index.withField('name', [term]));
    setFlag(IS_DEFINED, definers.get(term) ?? []);
    // Only word pairs are counted, and they say little about a phrase that is mostly kana.
    if (words.length * 2 >= pairs.length) countRepeats(words);
    yield;
  }
  return { flags, points, repeats, captionPairs };
}
