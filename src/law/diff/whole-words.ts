import { lazy } from '../../cache.ts';
import { isKept, type Segment } from './words.ts';

// Characters on either side of a cut that are enough to find the word around it.
const CONTEXT = 12;
const STEM_AND_ENDING = /^\p{sc=Han}[ぁ-ゖ]$/u;
// The dictionary takes 忌避 and した for two words.
const SURU = /^(?:する|し[たて]?(?!ない)|しない|さ[れせ][るた]?|せず)/;

const segmenter = lazy(() => new Intl.Segmenter('ja', { granularity: 'word' }));

/** Widens each change so that it does not part a stem from its ending, as in 定[める]. */
export function wholeWords(segments: readonly Segment[]): Segment[] {
  const widened = segments.map((segment) => ({ ...segment }));
  widened.forEach((change, index) => {
    if (isKept(change)) return;
    const [left, right] = [widened[index - 1], widened[index + 1]];
    const [head, tail] = [left?.before ?? '', right?.before ?? ''];
    const sides = [change.before, change.after];
    const back = Math.max(...sides.map((text) => wordAround(head, text + tail).back));
    const forward = Math.max(...sides.map((text) => wordAround(head + text, tail).forward));
    const [stem, ending] = [head.slice(head.length - back), tail.slice(0, forward)];
    change.before = stem + change.before + ending;
    change.after = stem + change.after + ending;
    if (left && isKept(left)) left.before = left.after = head.slice(0, head.length - back);
    if (right && isKept(right)) right.before = right.after = tail.slice(forward);
  });
  return widened.filter(({ before, after }) => before || after);
}

/** How far the word that spans the cut between two texts reaches into each. */
function wordAround(head: string, tail: string): { back: number; forward: number } {
  if (!STEM_AND_ENDING.test(head.slice(-1) + tail.slice(0, 1))) return { back: 0, forward: 0 };
  const near = head.slice(-CONTEXT);
  const [suru] = SURU.exec(tail) ?? [];
  if (suru)
    return {
      back:
        segmenter()
          .segment(near)
          .containing(near.length - 1)?.segment.length ?? 0,
      forward: suru.length,
    };
  const word = segmenter()
    .segment(near + tail.slice(0, CONTEXT))
    .containing(near.length);
  const back = near.length - (word?.index ?? near.length);
  return { back, forward: word && back > 0 ? word.segment.length - back : 0 };
}
