// A PDF printed with its tracked changes showing keeps the deleted words, with a line through them. Seals and borders
// cross words too, and a live word that is dropped goes unseen, so a line in doubt strikes nothing.
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { type Drawing, NEAR, type Rule } from './drawing.ts';
import { baselineOf, leftOf, rightOf } from './tables.ts';

/** In letter heights above the baseline. Underlines and a table's rules lie outside. */
const [LOWEST, HIGHEST] = [0.15, 0.6];
/** A line that runs on well past the words is part of a table or a chart. */
const MIN_COVERED = 0.8;
/** In letter heights: how far from a letter's edge a strike may end. Lines are padded between Japanese and Latin letters. */
const EDGE = 0.3;
/** In points. */
const TOUCHING = 1;
/** For a space that pdf.js puts in a gap. */
const GAP_WIDTH = 250;

/** Changes the items' text in place. */
export function dropStruck(items: readonly TextItem[], drawing: Drawing): void {
  const strikes = new Map<TextItem, Rule[]>();
  for (const rule of drawing.level)
    for (const item of struckBy(rule, items, drawing)) strikes.set(item, [...(strikes.get(item) ?? []), rule]);
  for (const [item, rules] of strikes)
    item.str = lettersOf(item, drawing)
      .filter(({ left, right }) => !rules.some(({ from, to }) => from < (left + right) / 2 && (left + right) / 2 < to))
      .map(({ letter }) => letter)
      .join('');
}

function struckBy({ at, from, to, pen, colour }: Rule, items: readonly TextItem[], drawing: Drawing): TextItem[] {
  // A broad stroke is a highlighter's.
  if (pen >= NEAR) return [];
  const overlap = (item: TextItem): number => Math.min(to, rightOf(item)) - Math.max(from, leftOf(item));
  const crossed = items.filter((item) => {
    const height = (at - baselineOf(item)) / item.height;
    return height > LOWEST && height < HIGHEST && item.transform[1] === 0 && overlap(item) > 0;
  });
  const [first] = crossed;
  if (!first || crossed.reduce((sum, item) => sum + overlap(item), 0) < MIN_COVERED * (to - from)) return [];

  const hasColour = [...(drawing.baselines.get(colour) ?? [])].some((y) => Math.abs(y - baselineOf(first)) < TOUCHING);
  const edges = crossed.flatMap((item) => lettersOf(item, drawing)).flatMap(({ left, right }) => [left, right]);
  const endsAtEdges = [from, to].every((x) => edges.some((edge) => Math.abs(edge - x) < EDGE * first.height));
  const isInFrame = drawing.upright.some(
    (side) =>
      side.from - TOUCHING < at && at < side.to + TOUCHING && from - TOUCHING < side.at && side.at < to + TOUCHING,
  );
  const isInSeal = drawing.rounded.some(
    ({ left, right, bottom, top }) =>
      bottom < at && at < top && left - TOUCHING < from && to < right + TOUCHING && to - from > (right - left) / 2,
  );
  return hasColour && endsAtEdges && !isInFrame && !isInSeal ? crossed : [];
}

/** pdf.js gives a run's width alone, so its letters share that in proportion. */
function lettersOf(item: TextItem, { letterWidths }: Drawing): { letter: string; left: number; right: number }[] {
  const letters = [...item.str].map((letter) => ({ letter, width: letterWidths.get(letter) ?? GAP_WIDTH }));
  const scale = item.width / letters.reduce((sum, { width }) => sum + width, 0);
  let right = leftOf(item);
  return letters.map(({ letter, width }) => {
    const left = right;
    right += width * scale;
    return { letter, left, right };
  });
}
