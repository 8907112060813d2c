// A PDF printed with its tracked changes showing keeps the deleted words, with a line through them.
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { type Drawing, NEAR } from './drawing.ts';
import { baselineOf, leftOf, rightOf } from './tables.ts';

/** In letter heights above the baseline. Underlines and a table's rules lie outside. */
const [LOWEST, HIGHEST] = [0.15, 0.6];
/** A line that runs on well past the words is part of a table or a chart. */
const MIN_COVERED = 0.8;
/** For a space that pdf.js puts in a gap. */
const GAP_WIDTH = 250;

/** Changes the items' text in place. */
export function dropStruck(items: readonly TextItem[], { level, letterWidths }: Drawing): void {
  const strikes = new Map<TextItem, typeof level>();
  for (const rule of level) {
    // A broad stroke is a highlighter's.
    if (rule.pen >= NEAR) continue;
    const overlap = (item: TextItem): number => Math.min(rule.to, rightOf(item)) - Math.max(rule.from, leftOf(item));
    const crossed = items.filter((item) => {
      const height = (rule.at - baselineOf(item)) / item.height;
      return height > LOWEST && height < HIGHEST && item.transform[1] === 0 && overlap(item) > 0;
    });
    if (crossed.reduce((sum, item) => sum + overlap(item), 0) < MIN_COVERED * (rule.to - rule.from)) continue;
    for (const item of crossed) strikes.set(item, [...(strikes.get(item) ?? []), rule]);
  }
  for (const [item, rules] of strikes) {
    // pdf.js gives a run's width alone, so its letters share that in proportion.
    const letters = [...item.str].map((letter) => ({ letter, width: letterWidths.get(letter) ?? GAP_WIDTH }));
    const scale = item.width / letters.reduce((sum, { width }) => sum + width, 0);
    let right = leftOf(item);
    const live = letters.filter(({ width }) => {
      right += width * scale;
      const middle = right - (width * scale) / 2;
      return !rules.some(({ from, to }) => from < middle && middle < to);
    });
    item.str = live.map(({ letter }) => letter).join('');
  }
}
