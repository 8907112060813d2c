// How the rows of a 新旧対照表 are set, whatever the file format.
import { messages } from '../../../generated/specs/cli_compare.ts';
import { type Block, CELL_BREAK, lineage } from '../../law/diff/blocks.ts';
import type { TableLine, TableRow, TextRun } from './table-rows.ts';

/** Whether the row begins an article, heading or appendix. */
export function opensUnit(row: TableRow, previous: TableRow | undefined): boolean {
  const unitsOf = ({ before, after }: TableRow) =>
    [after[0], before[0]].map((line) => line && lineage(line.block).slice(0, 3).at(-1));
  return !previous || !unitsOf(previous).some((unit) => unitsOf(row).includes(unit));
}

/** A line that must stay on the page of what follows it. */
export const isCaptionLine = ({ block }: TableLine): boolean =>
  ['caption', 'heading', 'provision', 'appendix'].includes(block.kind);

export const isCaptionRow = ({ before, after }: TableRow): boolean =>
  [...before, ...after].every(isCaptionLine) && before.length + after.length <= 2;

/** Indentation in characters, as statutes are printed. */
export function depthOf(block: Block): number {
  if (block.kind === 'provision') return 3;
  if (block.kind === 'heading') return 2 + (block.headings?.length ?? 0);
  const levels = lineage(block).filter(({ kind }) => kind === 'item' || kind === 'subitem').length;
  return levels + (block.kind === 'caption' ? 1 : 0);
}

/** The line with its number. */
export function shownRuns({ block, style, number, runs }: TableLine): TextRun[] {
  if (block.kind === 'figure' && style === 'text') {
    const file = runs.map(({ text }) => text).join('');
    return [{ text: messages.figure({ file }), underlined: runs.some(({ underlined }) => underlined) }];
  }
  return number ? [number, { text: '　', underlined: false }, ...runs] : runs;
}

/** The cells of a row of one of the law's own tables. Undefined for any other line. */
export function cellsOf({ block, style, runs }: TableLine): TextRun[][] | undefined {
  if (block.kind !== 'row' || style !== 'text') return undefined;
  const cells: TextRun[][] = [[]];
  for (const run of runs) {
    run.text.split(CELL_BREAK).forEach((text, index) => {
      if (index > 0) cells.push([]);
      cells.at(-1)?.push({ ...run, text });
    });
  }
  return cells;
}
