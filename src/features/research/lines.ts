// Which lines of a paragraph, or of a row of an appendix, are quoted.
import { memoize } from '../../cache.ts';
import { foldText } from '../../law/fold.ts';
import type { Passage } from '../../law/passages.ts';
import type { LawNode } from '../../law/tree.ts';
import { groupedRows } from './table-groups.ts';

/** Folded words of the question and its hints, each with its worth. Empty without a question. */
export type Words = ReadonlyMap<string, number>;

/** A longer paragraph is quoted with only the items that have most of the words. */
const WHOLE_CHARS = 900;
/** A table this short is quoted whole: the row that applies often goes by a figure, which no word matches. */
export const TABLE_CHARS = 600;

export const worthOf = (words: Words, text: string): number => {
  const folded = foldText(text);
  let sum = 0;
  for (const [word, worth] of words) if (folded.includes(word)) sum += worth;
  return sum;
};

export const sizeOf = (lines: Iterable<Passage>): number => [...lines].reduce((sum, { text }) => sum + text.length, 0);

/**
 * Of `own`, the opening and the best line, each item with the items above it, then the others as far as there is room.
 * A table is never its column heads alone, and a row comes with them. `all` are the lines of `unit`.
 */
export function chooseLines(
  unit: LawNode,
  all: readonly Passage[],
  own: readonly Passage[],
  best: Passage,
  words: Words,
): Passage[] {
  const tableOf = tablesByRow(all);
  const tables = new Set(own.map((line) => tableOf.get(line)).filter((table) => table !== undefined));
  const kept = new Set(sizeOf(own) <= WHOLE_CHARS ? own : likeliestLines(own, best, words));
  for (const rows of tables) {
    const [heads] = rows;
    const intro = own.findLast((line) => line.role === 'body' && isAbove(line, heads));
    if (!rows.some((row) => kept.has(row)) && !(intro && kept.has(intro))) continue;
    const body = own.filter((line) => line !== heads && tableOf.get(line) === rows);
    const grouped = sizeOf(body) > WHOLE_CHARS ? groupedRows(unit, rows, new Set(body), words) : undefined;
    if (grouped) {
      for (const row of body) kept.delete(row);
      for (const row of grouped) kept.add(row);
      continue;
    }
    for (const row of rowsToAdd(body, kept, words)) kept.add(row);
    for (const row of body.filter((one) => kept.has(one))) for (const upper of rowsOver(rows, row)) kept.add(upper);
  }
  return all.filter((line) => kept.has(line));
}

const isAbove = (upper: Passage, lower: Passage): boolean =>
  upper.role === 'body' &&
  upper.paragraph === lower.paragraph &&
  upper.item === lower.item &&
  upper.subitems.every((title, depth) => lower.subitems[depth] === title);

function likeliestLines(own: readonly Passage[], best: Passage, words: Words): Set<Passage> {
  const withContext = (line: Passage): Passage[] => own.filter((one) => one === line || isAbove(one, line));
  const kept = new Set([own.find(({ role }) => role !== 'caption') ?? best, ...withContext(best)]);
  const room = Math.max(WHOLE_CHARS, sizeOf(kept) + WHOLE_CHARS / 2);
  const inBest = (line: Passage): number => Number(!!best.item && line.item === best.item);
  let left = room - sizeOf(kept);
  for (const line of byWorth(own, (one) => inBest(one) + worthOf(words, one.text))) {
    if (line.text.length > left) continue;
    const added = withContext(line).filter((one) => !kept.has(one));
    if (sizeOf(added) > left) continue;
    for (const one of added) kept.add(one);
    left -= sizeOf(added);
  }
  return kept;
}

const byWorth = (lines: readonly Passage[], worth: (line: Passage) => number): Passage[] =>
  lines
    .map((line) => ({ line, worth: worth(line) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ line }) => line);

type Table = [heads: Passage, ...rows: Passage[]];

const tablesByRow = memoize((lines: readonly Passage[]) => {
  const tables = new Map<Passage | undefined, Table>();
  lines.forEach((line, at) => {
    if (line.role !== 'row') return;
    const table = tables.get(lines[at - 1]);
    table?.push(line);
    tables.set(line, table ?? [line]);
  });
  return tables;
});

/** All of a short table. Of a long one, the row with most of the words, however long it is. */
function rowsToAdd(body: readonly Passage[], kept: ReadonlySet<Passage>, words: Words): readonly Passage[] {
  if (sizeOf(body) <= TABLE_CHARS) return body;
  const [best] = byWorth(body, ({ text }) => worthOf(words, text));
  return best && (worthOf(words, best.text) > 0 || !body.some((row) => kept.has(row))) ? [best] : [];
}

/** The column heads, and the rows whose first cells reach down to this one: it has fewer cells, or leaves them blank. */
function rowsOver(table: Table, row: Passage): Passage[] {
  const width = ({ cells = [] }: Passage): number =>
    cells.length -
    Math.max(
      0,
      cells.findIndex((cell) => cell.trim()),
    );
  const over = [table[0]];
  let widest = width(row);
  for (const upper of table.slice(1, table.indexOf(row)).reverse()) {
    if (width(upper) > widest) over.push(upper);
    widest = Math.max(widest, width(upper));
  }
  return over;
}
