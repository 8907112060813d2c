// A PDF has words at points, and no tables. Its rows are put together again, as lines of tab-separated cells.
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { groupBy } from '../../../collections.ts';

export interface Cell {
  /** The same for all the cells of a row. */
  row: unknown;
  column: number;
}

export type Cells = Map<TextItem, Cell>;

/** A longer cell is a column of prose. */
const MAX_CELL_LINES = 15;
/** In letters. A full-width space is 1. */
const WIDE_GAP = 1.2;

export const leftOf = ({ transform }: TextItem): number => transform[4];
export const baselineOf = ({ transform }: TextItem): number => transform[5];
export const rightOf = (word: TextItem): number => leftOf(word) + word.width;
export const isApart = (last: TextItem, word: TextItem): boolean =>
  leftOf(word) - rightOf(last) > WIDE_GAP * word.height;
const isBelow = (word: TextItem, last: TextItem): boolean => baselineOf(last) - baselineOf(word) > word.height / 2;

/** Whether some words stand to the right of those before them and do not go on from them. Most pages have none. */
export const mayHaveTable = (words: readonly TextItem[]): boolean =>
  words.some((word, at) => {
    const last = words[at - 1];
    if (!last) return false;
    return (
      isApart(last, word) || (leftOf(word) > rightOf(last) && baselineOf(word) - baselineOf(last) > 0.6 * last.height)
    );
  });

/** A line that fills its cell runs on into the next. A shorter one ends a paragraph. */
function cellText(items: readonly TextItem[]): { text: string; lines: number } {
  const lines: { text: string; last: TextItem }[] = [];
  for (const item of items) {
    const line = lines.at(-1);
    const isWord = !!item.str.trim();
    if (isWord && (!line || isBelow(item, line.last))) lines.push({ text: item.str, last: item });
    else if (line) Object.assign(line, { text: line.text + item.str }, isWord && { last: item });
  }
  const edge = Math.max(...lines.map(({ last }) => rightOf(last)));
  const text = lines.map(({ text, last }) => text.trim() + (edge - rightOf(last) > 3 * last.height ? ' ' : ''));
  return { text: text.join('').trim(), lines: lines.length };
}

/** The page's text, with each row where its first word was. */
export function textWithRows(items: readonly TextItem[], cells: Cells): string {
  // A space or the end of a line belongs with the word before it.
  let current: Cell | undefined;
  const placed = items.map((item) => {
    if (item.str.trim()) current = cells.get(item);
    return { item, cell: current };
  });
  const rows = new Map<unknown, string>();
  for (const [row, all] of groupBy(placed, ({ cell }) => cell?.row)) {
    if (row === undefined) continue;
    const texts: string[] = [];
    let longest = 0;
    for (const [column = 0, own] of groupBy(all, ({ cell }) => cell?.column)) {
      const { text, lines } = cellText(own.map(({ item }) => item));
      texts[column] = text;
      longest = Math.max(longest, lines);
    }
    if (longest <= MAX_CELL_LINES) rows.set(row, `${texts.join('\t')}\n`);
  }
  let text = '';
  for (const { item, cell } of placed) {
    const row = cell && rows.get(cell.row);
    if (row === undefined) text += item.str + (item.hasEOL ? '\n' : '');
    else if (row) text += (/[^\n]$/.test(text.slice(-1)) ? '\n' : '') + row;
    if (row) rows.set(cell?.row, '');
  }
  return text;
}

/** Takes the pages in order, and leaves out the head that a table repeats at the top of each. */
export function withoutRepeatedHeads(): (page: string) => string {
  let head: string | undefined;
  return (page) => {
    const lines = page.split('\n');
    const repeat = lines.slice(0, 3).indexOf(head ?? '\n');
    const last = lines.findLastIndex((line) => line.includes('\t'));
    const first = lines.slice(0, last + 1).findLastIndex((line) => !line.includes('\t')) + 1;
    // A page number may follow the table.
    head = last >= 0 && last >= lines.length - 3 ? lines[first] : undefined;
    return (repeat < 0 ? lines : lines.toSpliced(repeat, 1)).join('\n');
  };
}
