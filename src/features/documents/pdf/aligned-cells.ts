// The cells of a table with neither lines nor tags, as a sheet prints: rows of one line whose words start in columns.
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { baselineOf, type Cells, isApart, leftOf } from './tables.ts';

/** Two would take a numbered paragraph for a row. */
const MIN_COLUMNS = 3;

/** Words in the order given, parted wherever the baseline changes. */
function linesOf(words: readonly TextItem[]): TextItem[][] {
  const lines: TextItem[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line?.[0] && Math.abs(baselineOf(word) - baselineOf(line[0])) < word.height / 2) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

export function alignedCells(words: readonly TextItem[]): Cells {
  const cells: Cells = new Map();
  // A sheet may draw some cells last. Only the head must be drawn in one go, which columns of prose never are.
  const fromTop = linesOf(words.toSorted((a, b) => baselineOf(b) - baselineOf(a)));
  for (const head of linesOf(words)) {
    const [first] = head as [TextItem];
    const starts = head.filter((word, at) => at === 0 || isApart(head[at - 1] as TextItem, word)).map(leftOf);
    if (starts.length < MIN_COLUMNS || cells.has(first)) continue;
    const slack = first.height / 3;
    const columnAt = (x: number): number => starts.slice(1).filter((start) => start <= x).length;
    const columnOf = (word: TextItem): number => columnAt(leftOf(word) + slack);
    const isRow = (line: readonly TextItem[]): boolean =>
      line.some((word) => columnOf(word) > columnAt(leftOf(word) - slack)) &&
      line.every((word) => columnAt(leftOf(word) + word.width - slack) <= columnOf(word));
    const below = fromTop.slice(fromTop.findIndex((line) => line.includes(first)));
    const end = below.findIndex((line) => !isRow(line));
    const rows = end < 0 ? below : below.slice(0, end);
    // The line that ends the table may be the rest of its last row's first cell.
    const inTable = new Set(below.slice(0, rows.length + 1).flat());
    // Going up into a later column shows wrapped cells, whose words are better left in the order drawn.
    const wraps = words
      .filter((word) => inTable.has(word))
      .some((word, at, all) => {
        const last = all[at - 1];
        return last && columnOf(word) > columnOf(last) && baselineOf(word) - baselineOf(last) > slack;
      });
    for (const row of rows.length > 1 && !wraps ? rows : [])
      for (const word of row) cells.set(word, { row, column: columnOf(word) });
  }
  return cells;
}
