// The cells of a page's tables, by the lines that are drawn around them.
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { type Drawing, NEAR } from './drawing.ts';
import { baselineOf, type Cells, leftOf } from './tables.ts';

export function ruledCells({ upright, level }: Drawing, words: readonly TextItem[]): Cells {
  const cells: Cells = new Map();
  const tops: number[] = [];
  for (const word of words) {
    const [x, y] = [leftOf(word) + Math.min(word.width, word.height) / 2, baselineOf(word) + word.height / 3];
    const walls = upright
      .filter(({ from, to }) => from <= y && y <= to)
      .map(({ at }) => at)
      .filter((at, index, all) => at - (all[index - 1] ?? -Infinity) > 2 * NEAR);
    const column = walls.findLastIndex((at) => at < x);
    const [left, right] = [walls[column], walls[column + 1]];
    // Two walls are a frame around prose.
    if (walls.length < 3 || left === undefined || right === undefined) continue;
    // An underline does not reach them.
    const top = level.find(({ at, from, to }) => at > y && from < left + NEAR && to > right - NEAR)?.at ?? 1e6;
    const row = tops.findIndex((known) => Math.abs(known - top) < NEAR);
    cells.set(word, { row: row < 0 ? tops.push(top) - 1 : row, column });
  }
  return cells;
}
